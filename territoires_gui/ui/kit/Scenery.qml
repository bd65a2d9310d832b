import QtQuick

// The map as scenery: it covers this item, with `middle` (in pixels of the map) near the centre.
Item {
    id: scenery

    // Children are laid on the map, in its pixels.
    default property alias content: world.data
    property point middle: Qt.point(1150, 850)
    // How much of the map's width and height is seen, at most.
    property real span: 1900
    property real depth: 1500
    property bool sharp: true
    // False gives the picture's memory back.
    property bool kept: true
    readonly property real zoom: Math.max(width / span, height / depth, 0.01)

    function at(x: real, y: real): point {
        return Qt.point(world.x + x * zoom, world.y + y * zoom);
    }

    clip: true

    Image {
        id: world

        x: Math.min(0, Math.max(scenery.width - width * scale, scenery.width / 2 - scenery.middle.x * scale))
        y: Math.min(0, Math.max(scenery.height - height * scale, scenery.height / 2 - scenery.middle.y * scale))
        width: 2500
        height: 2000
        scale: scenery.zoom
        transformOrigin: Item.TopLeft
        source: scenery.kept ? Resources.url("map/world.jpg") : ""
        // As the board first reads it, so that it is decoded once.
        sourceSize.width: width / 2
        // A faint ground may be rough, and a moment late.
        asynchronous: scenery.opacity < 1
        smooth: !asynchronous

        Image {
            source: scenery.sharp ? world.source : ""
            asynchronous: true
        }
    }
}
