pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Uncovers a recoloured map outwards from a pawn. It fades in strip by strip, so that a frame repaints only the front.
Item {
    id: spread

    required property Image recoloured
    property rect area
    property real pawnX
    property real progress: 0
    readonly property int strips: 56
    readonly property int stripWidth: Math.ceil(area.width / strips)
    readonly property real softness: 5 * stripWidth
    readonly property real front: progress * (Math.max(pawnX - area.left, area.right - pawnX) + softness)

    signal finished

    function start(over: rect, fromX: real): void {
        area = over;
        pawnX = fromX;
        spreading.start();
    }

    objectName: "colourSpread"

    Repeater {
        model: spread.strips

        Item {
            id: strip

            required property int index

            x: spread.area.x + index * width
            y: spread.area.y
            width: spread.stripWidth
            height: spread.area.height
            opacity: Math.max(0, Math.min(1, (spread.front - Math.abs(x + width / 2 - spread.pawnX)) / spread.softness))
            clip: true

            Image {
                x: spread.recoloured.x - strip.x
                y: spread.recoloured.y - strip.y
                source: spread.recoloured.source
                smooth: false
            }
        }
    }

    NumberAnimation {
        id: spreading

        target: spread
        property: "progress"
        to: 1
        duration: Theme.time(750)
        easing.type: Easing.InSine
        onFinished: spread.finished()
    }
}
