pragma ComponentBehavior: Bound
import QtQuick
import Territoires
import "../kit"

// The part of the map in sight, with its holders' colours, as map_painter.py paints it. Units are screen pixels.
ScreenPixels {
    id: picture

    required property string shape
    required property int tilePixels
    required property rect inSight
    // Nothing new is asked for meanwhile.
    required property bool paused
    // Such as "europe-red" or "asia-veiled". Free land has none.
    property list<string> colours
    // A change of colour spreads, rather than being there at once.
    property bool lively: false
    property bool spreading: false
    // What is being painted: one picture at a time.
    property string awaited
    readonly property int tile: 500
    readonly property bool blank: next.tilePixels === 0
    readonly property bool loading: awaited !== "" || waiting.running || requesting.asked !== requesting.answered

    function fills(part: rect): bool {
        return shown.covers(part, stretch);
    }

    function request(): void {
        if (paused || spreading || awaited || waiting.running && !blank || next.covers(inSight, 1) && next.tilePixels === tilePixels && String(next.colours) === String(colours))
            return;
        // The software renderer repaints an opaque picture's outline when anything moves over it: keep that out of sight.
        const bleed = 3;
        const area = [inSight.x - bleed, inSight.y - bleed, inSight.width + 2 * bleed, inSight.height + 2 * bleed].map(Math.round);
        next.area = Qt.rect(area[0], area[1], area[2], area[3]);
        next.tilePixels = tilePixels;
        next.colours = colours;
        awaited = [tilePixels, ...area, ...colours].join("/");
        Atlas.paint(awaited);
    }

    function arrive(): void {
        next.source = `image://map/${awaited}`;
        awaited = "";
        if (lively && Theme.slow > 0 && next.tilePixels === shown.tilePixels && recoloured().length > 0)
            spreading = true;
        else
            show();
    }

    function show(): void {
        spreading = false;
        shown.area = next.area;
        shown.tilePixels = next.tilePixels;
        shown.colours = next.colours;
        shown.source = next.source;
        waiting.restart();
    }

    // Continents, those with a new holder first.
    function recoloured(): list<string> {
        const gained = next.colours.filter(name => !shown.colours.includes(name));
        const lost = shown.colours.filter(name => !next.colours.includes(name));
        return [...gained, ...lost].map(name => name.split("-")[0]);
    }

    function holderAt(continent: string): point {
        return Atlas.mark(shape, continent, "holder");
    }

    function spreadOver(continents: list<string>): void {
        const zoom = next.tilePixels / tile;
        const boxes = continents.map(continent => Atlas.box(continent));
        const left = Math.max(next.area.left, Math.floor(zoom * Math.min(...boxes.map(box => box.left))));
        const right = Math.min(next.area.right, Math.ceil(zoom * Math.max(...boxes.map(box => box.right))));
        const top = Math.max(next.area.top, Math.floor(zoom * Math.min(...boxes.map(box => box.top))));
        const bottom = Math.min(next.area.bottom, Math.ceil(zoom * Math.max(...boxes.map(box => box.bottom))));
        (spread.item as ColourSpread).start(Qt.rect(left, top, right - left, bottom - top), zoom * holderAt(continents[0]).x);
    }

    objectName: "mapPicture"
    stretch: shown.tilePixels ? tilePixels / shown.tilePixels : 1
    onPausedChanged: requesting.ask()
    onInSightChanged: waiting.restart()
    onColoursChanged: waiting.restart()
    onLivelyChanged: {
        if (spreading && !lively)
            show();
    }

    component Painting: Image {
        property rect area
        property int tilePixels: 0
        property list<string> colours

        function covers(part: rect, by: real): bool {
            return area.left * by <= part.left && area.top * by <= part.top && area.right * by >= part.right && area.bottom * by >= part.bottom;
        }

        x: area.x
        y: area.y
        smooth: false
    }

    // It finds in Qt's cache what `next` has read.
    Painting {
        id: shown
    }

    Painting {
        id: next

        visible: false
    }

    Connections {
        function onPainted(asked: string): void {
            if (asked === picture.awaited)
                picture.arrive();
        }

        target: Atlas
    }

    Loader {
        id: spread

        active: picture.spreading
        onLoaded: picture.spreadOver(picture.recoloured())

        sourceComponent: ColourSpread {
            recoloured: next
            onFinished: picture.show()
        }
    }

    // Not before the next frame, which painting would delay, and which frees the old picture.
    Timer {
        id: waiting

        interval: 40
        onTriggered: requesting.ask()
    }

    DeferredCall {
        id: requesting

        onTriggered: picture.request()
    }
}
