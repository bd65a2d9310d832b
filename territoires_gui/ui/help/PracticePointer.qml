pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A ring round what to press next, and a trail of dots to it from what to drag.
Item {
    id: pointer

    // Either may be empty.
    required property rect source
    required property rect goal
    readonly property bool dragged: source.width > 0
    readonly property int dots: 9

    visible: goal.width > 0

    Repeater {
        model: pointer.dragged ? pointer.dots : 0

        Box {
            required property int index
            readonly property real along: (index + 1.5) / (pointer.dots + 3)

            function between(start: real, end: real): real {
                return start + (end - start) * along - width / 2;
            }

            objectName: "trail"
            x: between(pointer.source.x + pointer.source.width / 2, ring.x + ring.width / 2)
            y: between(pointer.source.y + pointer.source.height / 2, ring.y + ring.height / 2)
            width: Theme.gap + index
            height: width
            radius: width / 2
            color: Theme.focus
            border.color: Theme.night
            border.width: 2
        }
    }

    Box {
        id: ring

        objectName: "pointer"
        x: pointer.goal.x - Theme.gap
        y: pointer.goal.y - Theme.gap
        width: pointer.goal.width + 2 * Theme.gap
        height: pointer.goal.height + 2 * Theme.gap
        radius: pointer.dragged ? height / 2 : Theme.space
        color: "transparent"
        border.color: Theme.night
        border.width: 7

        Box {
            anchors.fill: parent
            anchors.margins: 1.5
            radius: ring.radius - 1.5
            color: "transparent"
            border.color: Theme.focus
            border.width: 4
        }

        NumberAnimation on scale {
            from: 1.25
            to: 1
            duration: Theme.time(600)
            loops: 2
            easing.type: Easing.OutCubic
        }
    }
}
