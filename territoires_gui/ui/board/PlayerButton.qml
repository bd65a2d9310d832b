import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// One player among the others, by pawn and, if it is given, by name.
Button {
    id: button

    // Null for nobody.
    required property Views.Seat player
    property string name

    Layout.fillWidth: true
    implicitWidth: Theme.target
    implicitHeight: Theme.target + Theme.tight
    label: player?.name ?? name
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: selected

    PlayerDisc {
        id: disc

        x: button.name === "" ? (parent.width - width) / 2 : Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        visible: button.player !== null
        shadow: false
        player: button.player
    }

    Unspoken {
        anchors.fill: parent
        anchors.leftMargin: disc.width + Theme.space
        anchors.rightMargin: Theme.tight
        visible: text !== ""
        text: button.name
        fit: true
        color: button.ink
        bold: true
    }
}
