pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// Where a contender's bid stands: to be made, sealed, or counted into their total.
Item {
    id: bid

    required property Contender contender
    readonly property Views.Contender row: contender.row
    readonly property ShownAuction shown: contender.shown
    readonly property bool watching: contender.session.watchOnly
    readonly property bool sealed: row.status === "sealed"
    readonly property real opened: contender.judged ? contender.reveal.opening : 0

    visible: !contender.byFist

    Loader {
        anchors.fill: parent
        sourceComponent: {
            if (bid.contender.judged)
                return total;
            if (bid.sealed)
                return reopen;
            if (bid.contender.byFist)
                return null;
            return !bid.watching && (bid.row.confirm || bid.row.status === "awaited" && bid.row.pad) ? button : words;
        }
    }

    Sign {
        // Pressed on as the bid is sealed, and burst as the reveal opens.
        property real pressed: bid.sealed ? 1 : 0

        anchors.centerIn: parent
        name: "seal"
        size: Math.min(bid.height, 84)
        visible: bid.sealed || (bid.shown.suspense && !bid.shown.realCoins && bid.contender.bid > 0 && bid.opened < 1)
        opacity: bid.sealed ? pressed : 1 - bid.opened
        scale: bid.sealed ? 2 - pressed : 1 + bid.opened

        Behavior on pressed {
            NumberAnimation {
                duration: Theme.quick
                easing.type: Easing.InQuad
            }
        }
    }

    Component {
        id: button

        Item {
            Button {
                // One who defends with no bid confirms their strength instead.
                readonly property Views.Offer confirm: bid.row.confirm
                readonly property bool onPhone: bid.row.on_phone && !confirm
                readonly property int usualLook: onPhone ? Button.Outline : Button.Plain

                objectName: `${confirm ? "confirm" : "bid"}.${bid.row.seat}`
                anchors.verticalCenter: parent.verticalCenter
                width: bid.width
                height: Math.min(bid.height, Theme.bar)
                look: bid.shown.auction.next === bid.row.seat ? Button.Gold : usualLook
                icon: onPhone ? "phone" : ""
                text: confirm?.label ?? qsTr("Bid", "verb")
                label: `${bid.contender.player.name}, ${text}` + (confirm ? `, ${bid.row.strength_spoken}` : "")
                size: confirm ? Theme.body : Theme.large
                Accessible.description: bid.row.status_text
                onClicked: confirm ? bid.contender.session.send(confirm.intent) : bid.shown.padAsked(bid.row.seat)
            }
        }
    }

    Component {
        id: words

        Label {
            objectName: `status.${bid.row.seat}`
            text: bid.row.status_text
            size: bid.watching ? Theme.large : Theme.small
            serif: true
            fit: true
            lines: 3
            leftPadding: Theme.gap
            rightPadding: Theme.gap
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Component {
        id: reopen

        Tappable {
            objectName: `seal.${bid.row.seat}`
            enabled: bid.row.pad !== null && !bid.watching
            label: `${bid.contender.player.name}, ${bid.row.status_text}`
            Accessible.description: qsTr("Change my bid")
            onClicked: bid.shown.padAsked(bid.row.seat)
        }
    }

    Component {
        id: total

        Label {
            readonly property color usual: bid.shown.decided ? Theme.mist : Theme.paper

            objectName: `total.${bid.row.seat}`
            opacity: bid.opened
            text: String(bid.contender.total).replace("-", "−")
            size: Math.min(bid.height * 0.85, 84)
            serif: true
            bold: true
            fit: true
            color: bid.contender.leads ? Theme.paleGold : usual
            horizontalAlignment: Text.AlignHCenter
            onTextChanged: {
                if (bid.shown.suspense && bid.opened > 0)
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
}
