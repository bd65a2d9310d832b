import QtQuick

// On a Scenery: a continent in a player's colour.
Image {
    required property string continent
    required property string colour
    // As in resources/map/places.json.
    readonly property point corner: ({
            europe: Qt.point(106, 12),
            africa: Qt.point(170, 867),
            asia: Qt.point(1193, 0)
        })[continent]

    x: corner.x
    y: corner.y
    source: colour && Resources.url(`map/washes/${continent}-${colour}.png`)
}
