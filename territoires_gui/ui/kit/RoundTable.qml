pragma ComponentBehavior: Bound
import QtQuick
import "round_table.js" as Geometry

// A card for each of `places`, at the table's edge by that player's mat, and never over another.
Item {
    id: table

    // {x, y (from 0 to 1), angle}, as in Session.places.
    property var places: []
    // The card's possible sizes, best first; `choice` is the one that fits.
    property list<size> sizes
    // Made inside a Place, which has the card's size and its `index`.
    property Component card
    property size leastMiddle: Qt.size(440, 170)
    // The board's own buttons, at the bottom left and the top right.
    property size corner: Qt.size(170, 64)
    readonly property var laid: Geometry.arrangeCards(Qt.rect(0, 0, width, height), sizes, places.map(place => ({
                x: place.x * width,
                y: place.y * height,
                angle: (place.angle + 360) % 360
            })), corner, leastMiddle)
    readonly property int choice: laid.choice
    readonly property size cardSize: sizes[laid.choice]
    readonly property rect middle: laid.middle

    function centre(index: int): point {
        return Qt.point(laid.spots[index]?.x ?? 0, laid.spots[index]?.y ?? 0);
    }

    Repeater {
        model: table.places.length

        Place {
            x: table.centre(index).x - width / 2
            y: table.centre(index).y - height / 2
            width: table.cardSize.width - Theme.gap
            height: table.cardSize.height - Theme.gap
            rotation: table.laid.spots[index]?.angle ?? 0
            scale: table.laid.scale
            sourceComponent: table.card
        }
    }
}
