pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// Diplomacy or Tomyris: a quiet tick, since most cities have neither.
Tappable {
    id: card

    // Null for a moment, as it is taken away.
    required property Views.Tick tick
    readonly property bool on: tick?.on ?? false

    Accessible.role: Accessible.CheckBox
    Accessible.checkable: true
    Accessible.checked: on
    Accessible.onToggleAction: press()

    Box {
        id: box

        readonly property color unticked: card.down || card.hovered ? Theme.edge : "transparent"

        x: Theme.tight
        anchors.verticalCenter: parent.verticalCenter
        width: 20
        height: width
        radius: Theme.tight
        color: card.on ? Theme.paleGold : unticked
        border.color: card.on ? Theme.paleGold : Theme.edge
        border.width: 1.5

        Loader {
            anchors.centerIn: parent
            active: card.on

            sourceComponent: Icon {
                name: "check"
                size: Theme.space
                color: Theme.ink
            }
        }
    }

    Unspoken {
        anchors.fill: parent
        anchors.leftMargin: box.x + box.width + 6
        text: card.tick?.label ?? ""
        size: Theme.small
        bold: card.on
        fit: true
        color: card.on ? Theme.paleGold : Theme.mist
    }
}
