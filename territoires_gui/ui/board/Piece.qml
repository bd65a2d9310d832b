import QtQuick
import "../kit"

// A pawn or a marker, to tap or to drag. It can be pressed at its place while it is still on its way there.
Tappable {
    id: piece

    required property string colour
    required property string emblem
    // {key, middle, size, standing, angle}. A new key is a journey; anything else is layout.
    required property var spot
    property bool picked: false
    property bool draggable: true
    property bool flat: false
    property bool marker: false
    // False puts it in place at once.
    property bool lively: true
    readonly property bool dragged: hand.active
    readonly property bool held: dragged || picked || down && draggable
    readonly property bool travelling: progress < 1
    readonly property bool carriedStanding: !flat && !marker
    readonly property real carriedSize: carriedStanding ? 92 : 60

    // The journey's end follows `spot` only once its start has been noted.
    property string endKey
    property point end
    property real endSize: 1
    property bool endStanding
    property point start
    property real startSize: 1
    property bool startStanding
    property real progress: 1
    readonly property point middle: dragged ? parent.mapFromItem(null, hand.centroid.scenePosition) : Qt.point(start.x + (end.x - start.x) * progress, start.y + (end.y - start.y) * progress)

    signal dropped(point where)

    function travel(from: point, size: real, standing: bool): void {
        start = from;
        startSize = size;
        startStanding = standing;
        journey.restart();
    }

    function arrive(): void {
        journey.complete();
    }

    function follow(): void {
        if (endKey !== "" && endKey !== spot.key && lively && !dragged)
            travel(middle, figure.size * figure.scale, figure.standing);
        endKey = spot.key;
        end = spot.middle;
        endSize = spot.size;
        endStanding = spot.standing;
    }

    x: end.x - width / 2
    y: end.y - height / 2
    z: dragged ? 2 : Number(travelling)
    width: Math.max(Theme.target, endStanding ? endSize * 0.66 : endSize)
    height: Math.max(Theme.target, endSize)
    radius: endStanding ? Theme.radius : width / 2
    meaning: endKey.split("/")[0]
    Accessible.checkable: draggable
    Accessible.checked: picked
    Component.onCompleted: follow()
    onSpotChanged: follow()

    DragHandler {
        id: hand

        target: null
        enabled: piece.draggable
        onGrabChanged: (transition, point) => {
            if (transition !== PointerDevice.UngrabExclusive && transition !== PointerDevice.CancelGrabExclusive)
                return;
            const where = piece.parent.mapFromItem(null, point.scenePosition);
            const pressed = piece.parent.mapFromItem(null, point.scenePressPosition);
            piece.travel(where, piece.carriedSize, piece.carriedStanding);
            if (transition !== PointerDevice.UngrabExclusive || point.state !== EventPoint.Released)
                return;
            // A shaky tap is a tap.
            if (Math.hypot(where.x - pressed.x, where.y - pressed.y) < Theme.margin)
                piece.press();
            else
                piece.dropped(where);
        }
    }

    Sign {
        anchors.centerIn: figure
        visible: piece.picked
        name: "glow"
        size: 130
        scale: Math.max(1, figure.size / 70)
        smooth: false
    }

    Pawn {
        id: figure

        property real raised: piece.held ? 1 : 0

        x: piece.middle.x - piece.x - width / 2
        y: piece.middle.y - piece.y - height / 2
        colour: piece.colour
        emblem: piece.emblem
        size: piece.dragged ? piece.carriedSize : piece.endSize
        standing: piece.dragged ? piece.carriedStanding : piece.endStanding || piece.travelling && piece.startStanding
        rotation: piece.spot.angle
        scale: piece.dragged ? 1 : 1 + (piece.startSize / size - 1) * (1 - piece.progress)
        lift: Math.max(raised, Math.sin(piece.progress * Math.PI))

        Behavior on raised {
            NumberAnimation {
                duration: Theme.quick
                easing.type: Easing.OutQuad
            }
        }
    }

    NumberAnimation {
        id: journey

        target: piece
        property: "progress"
        from: 0
        to: 1
        duration: Theme.time(450)
        easing.type: Easing.InOutCubic
    }
}
