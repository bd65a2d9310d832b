import QtQuick
import Territoires
import "../kit"

// The map, which fills this item, under whatever is laid on it. Map units are pixels of world.jpg.
Item {
    id: map

    default property alias content: sheet.data
    // The lands that matter are fitted into it.
    required property rect room
    // Slides the map and all that is on it, as far as there is map.
    property point wishedPan
    // So much of the bottom is covered, and needs no map.
    property real hiddenBelow: 0
    property alias colours: picture.colours
    property alias lively: picture.lively
    // Screen pixels to one of this item's units.
    property real density: 1

    readonly property size world: Qt.size(2500, 2000)
    readonly property string shape: room.height > room.width * 0.75 ? "tall" : "wide"
    readonly property rect frame: Atlas.frame(shape)
    readonly property real fitted: Math.max(0.01, Math.min(room.width / frame.width, room.height / frame.height), width / world.width, height / world.height)
    // A tile is a whole number of screen pixels, so that tiles meet without a seam.
    readonly property int tilePixels: Math.ceil(fitted * picture.tile * density)
    readonly property real zoom: tilePixels / density / picture.tile
    readonly property real originX: edge(room.x + room.width / 2 - (frame.x + frame.width / 2) * zoom, width - world.width * zoom)
    readonly property real originY: edge(room.y + room.height / 2 - (frame.y + frame.height / 2) * zoom, height - world.height * zoom)
    readonly property point pan: Qt.point(edge(originX + wishedPan.x, width - world.width * zoom) - originX, edge(originY + wishedPan.y, height - hiddenBelow - world.height * zoom) - originY)
    // The pan, on its way.
    readonly property alias glide: sheet.glide
    readonly property bool settled: !resizing.running && !picture.loading
    readonly property string measures: [originX, originY, zoom, width, height, Window.width, Screen.devicePixelRatio].join()

    // On a whole pixel, and never so far that the map would end in sight.
    function edge(wished: real, least: real): real {
        return Math.round(Math.min(0, Math.max(least, wished)) * density) / density;
    }

    function at(place: point): point {
        return Qt.point(originX + place.x * zoom, originY + place.y * zoom);
    }

    function mark(continent: string, name: string): point {
        return at(Atlas.mark(shape, continent, name));
    }

    function continentAt(where: point): string {
        return Atlas.continentAt(Qt.point((where.x - originX) / zoom, (where.y - originY) / zoom));
    }

    onMeasuresChanged: resizing.restart()

    // Meanwhile, the picture is stretched roughly instead of being painted again.
    Timer {
        id: resizing

        interval: picture.blank ? 0 : 200
        running: true
        onTriggered: {
            map.density = map.mapToItem(null, 0, 0, 1000, 1000).width / 1000 * map.Screen.devicePixelRatio;
            picture.measure();
            stop();
        }
    }

    Item {
        id: sheet

        property point glide: map.pan

        x: glide.x
        y: glide.y
        width: map.width
        height: map.height

        Behavior on glide {
            PropertyAnimation {
                duration: Theme.slow
                easing.type: Easing.InOutCubic
            }
        }

        // The Backdrop's own picture, for the first frame and for whatever is not painted yet.
        Image {
            x: map.originX
            y: map.originY
            width: map.world.width * map.zoom
            height: map.world.height * map.zoom
            // What a pan uncovers at the top or the bottom is under a dark band.
            visible: !picture.fills(Qt.rect((-x - sheet.x) * map.density, -y * map.density, map.width * map.density, map.height * map.density))
            source: visible ? Resources.url("map/world.jpg") : ""
            asynchronous: !picture.blank
            sourceSize.width: map.world.width / 2
            smooth: false
        }

        MapPicture {
            id: picture

            x: map.originX
            y: map.originY
            paused: resizing.running
            shape: map.shape
            tilePixels: map.tilePixels
            // Both at rest and panned, with enough to spare that a nudge needs no new picture.
            inSight: Qt.rect((-x - Math.max(0, map.pan.x)) * map.density, (-y - Math.max(0, map.pan.y)) * map.density, (map.width + Math.abs(map.pan.x)) * map.density, (map.height + Math.max(0, map.pan.y) + Math.max(Theme.space, -map.pan.y)) * map.density)
        }
    }
}
