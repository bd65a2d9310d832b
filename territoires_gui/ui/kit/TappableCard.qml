import QtQuick

// A Card to press, which lights up under the pointer.
Tappable {
    id: tappable

    default property alias content: face.content
    property alias card: face
    property color ground: Theme.panel
    property color litGround: Theme.raised
    property bool selected: false

    implicitHeight: Math.max(Theme.target, face.implicitHeight)

    Card {
        id: face

        anchors.fill: parent
        framed: true
        color: tappable.selected || tappable.down || tappable.hovered ? tappable.litGround : tappable.ground
    }
}
