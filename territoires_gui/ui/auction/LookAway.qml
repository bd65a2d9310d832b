pragma Translator: game
import QtQuick
import "../kit"

// Tells the table to look away.
Box {
    id: warning

    readonly property string text: qsTr("Everyone else, look away.")
    property bool spoken: true

    implicitHeight: 2 * Theme.margin
    radius: Theme.radius
    color: Theme.brick

    Sign {
        id: eye

        x: Theme.space
        anchors.verticalCenter: parent.verticalCenter
        name: "eye-off"
    }

    Label {
        anchors.fill: parent
        anchors.leftMargin: eye.x + eye.width + Theme.gap
        anchors.rightMargin: Theme.space
        text: warning.text
        size: Theme.large
        bold: true
        fit: true
        Accessible.ignored: !warning.spoken || !enabled
    }
}
