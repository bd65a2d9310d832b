import QtQuick

// The wait before a turn can be ended, as a shade that draws back over a button's face.
Box {
    id: shade

    property real part: 0

    function restart(): void {
        waiting.restart();
    }

    anchors.right: parent.right
    width: parent.width * part
    height: parent.height
    visible: part > 0
    radius: (parent as Rectangle).radius
    color: Theme.haze

    NumberAnimation {
        id: waiting

        target: shade
        property: "part"
        from: 1
        to: 0
        duration: Guard.turn * Theme.pace
    }
}
