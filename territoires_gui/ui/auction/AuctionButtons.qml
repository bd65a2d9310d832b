pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The table's own buttons: how to bid, the count, corrections, and going on.
GridLayout {
    id: buttons

    required property ShownAuction shown
    // They share the width given, instead of taking what they need.
    property bool squeezed: false
    readonly property Session session: shown.session
    readonly property Views.Offer countDown: shown.auction.count_down
    readonly property Views.Offer stop: shown.auction.stop
    readonly property Views.Offer goOn: shown.view.go_on
    readonly property string why: qsTr("Why?")

    visible: !session.watchOnly && !shown.playing
    columns: 3
    columnSpacing: Theme.gap
    rowSpacing: Theme.tight

    Button {
        objectName: "realCoins"
        Layout.fillWidth: buttons.squeezed
        visible: !buttons.shown.verdict && !buttons.stop && buttons.shown.auction.real_coins.intent !== null
        look: Button.Outline
        // It takes the place of Wait, which two people may press.
        guard: Guard.turn
        text: buttons.shown.realCoins ? qsTr("Bid on screen") : qsTr("Real coins")
        onClicked: buttons.session.send(buttons.shown.auction.real_coins.intent)
    }

    Button {
        objectName: "countDown"
        Layout.fillWidth: buttons.squeezed
        visible: buttons.countDown !== null
        text: buttons.countDown?.label ?? ""
        onClicked: buttons.session.send(buttons.countDown.intent)
    }

    Button {
        objectName: "stop"
        Layout.fillWidth: buttons.squeezed
        visible: buttons.stop !== null
        text: buttons.stop?.label ?? ""
        implicitWidth: 3 * Theme.target
        onClicked: buttons.session.send(buttons.stop.intent)
    }

    Repeater {
        model: buttons.shown.reviewing ? 2 : 0

        Button {
            required property int index

            objectName: ["why", "correct"][index]
            Layout.fillWidth: buttons.squeezed
            look: Button.Outline
            text: index === 0 ? buttons.why : qsTr("Correct")
            onClicked: index === 0 ? buttons.session.requested("why") : buttons.shown.correctionAsked(-1)
        }
    }

    Button {
        objectName: buttons.shown.reviewing ? "done" : "goOn"
        Layout.columnSpan: buttons.columns === 2 && buttons.shown.decided ? 2 : 1
        Layout.fillWidth: buttons.squeezed
        Layout.preferredWidth: buttons.squeezed ? -1 : Math.max(implicitWidth, 192)
        visible: buttons.shown.reviewing || buttons.goOn !== null
        look: Button.Gold
        text: buttons.shown.reviewing ? qsTr("Back to the map") : buttons.goOn?.label ?? ""
        meaning: `${text}/${buttons.goOn?.intent.moment}`
        onClicked: buttons.shown.reviewing ? buttons.shown.reviewing = false : buttons.session.send(buttons.goOn.intent)
    }
}
