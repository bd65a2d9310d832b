pragma Translator: game
import QtQuick
import "../kit"

// Where a contender's bid stands: to be made, sealed, or counted into their total.
Item {
    id: standing

    required property Contender contender
    readonly property var row: contender.row
    readonly property Contest contest: contender.contest
    readonly property bool sealed: row?.status === "sealed"
    readonly property real opened: contender.judged ? contender.reveal.opening : 0
    readonly property bool next: contest.auction?.next === contender.seat

    Button {
        id: bid

        objectName: `bid.${standing.contender.seat}`
        anchors.centerIn: parent
        width: parent.width
        height: Math.min(parent.height, Theme.bar)
        visible: standing.row?.status === "awaited" && Boolean(standing.row.pad) && !standing.contender.byFist && !standing.contender.session.watchOnly
        look: standing.next ? Button.Gold : standing.row?.on_phone ? Button.Outline : Button.Plain
        icon: standing.row?.on_phone ? "phone" : ""
        text: qsTr("Bid", "verb")
        label: `${standing.contender.name}, ${text}`
        size: Theme.large
        Accessible.description: standing.row?.status_text ?? ""
        onClicked: standing.contest.padAsked(standing.contender.seat)
    }

    Button {
        id: confirm

        objectName: `confirm.${standing.contender.seat}`
        anchors.fill: bid
        visible: Boolean(standing.row?.confirm) && !standing.contender.session.watchOnly
        padding: Theme.gap
        text: standing.row?.confirm?.label ?? ""
        label: `${standing.contender.name}, ${text}, ${standing.row?.strength_spoken}`
        onClicked: standing.contender.session.send(standing.row.confirm.intent)
    }

    Label {
        objectName: `status.${standing.contender.seat}`
        anchors.fill: parent
        visible: !bid.visible && !confirm.visible && !standing.sealed && !standing.contender.judged && !standing.contender.byFist
        text: standing.row?.status_text ?? ""
        size: standing.contender.session.watchOnly ? Theme.large : Theme.small
        serif: true
        fit: true
        lines: 3
        color: Theme.mist
        horizontalAlignment: Text.AlignHCenter
    }

    Tappable {
        objectName: `seal.${standing.contender.seat}`
        anchors.fill: parent
        visible: standing.sealed
        enabled: Boolean(standing.row?.pad) && !standing.contender.session.watchOnly
        label: `${standing.contender.name}, ${standing.row?.status_text ?? ""}`
        Accessible.description: qsTr("Change my bid")
        onClicked: standing.contest.padAsked(standing.contender.seat)
    }

    Sign {
        id: seal

        // Pressed on as the bid is sealed, and burst as the reveal opens.
        property real pressed: standing.sealed ? 1 : 0

        anchors.centerIn: parent
        name: "seal"
        size: Math.min(standing.height, 84)
        visible: standing.sealed || (standing.contest.suspense && !standing.contest.realCoins && standing.contender.bid > 0 && standing.opened < 1)
        opacity: standing.sealed ? pressed : 1 - standing.opened
        scale: standing.sealed ? 2 - pressed : 1 + standing.opened

        Behavior on pressed {
            NumberAnimation {
                duration: Theme.quick
                easing.type: Easing.InQuad
            }
        }
    }

    Label {
        id: total

        objectName: `total.${standing.contender.seat}`
        anchors.fill: parent
        visible: standing.contender.judged && !standing.contest.alone
        opacity: standing.opened
        text: String(standing.contender.total).replace("-", "−")
        size: Math.min(standing.height * 0.85, 84)
        serif: true
        bold: true
        fit: true
        color: standing.contender.leads ? Theme.paleGold : standing.contest.decided ? Theme.mist : Theme.paper
        horizontalAlignment: Text.AlignHCenter
        onTextChanged: {
            if (standing.contest.suspense)
                bump.restart();
        }

        NumberAnimation on scale {
            id: bump

            running: false
            from: 1.3
            to: 1
            duration: Theme.quick
        }
    }
}
