import QtQuick

// All that a window shows, in layout units: a screen, and the sheets stacked over it.
// Sheets are plain items over a disabled screen, since a modal Popup loses taps under a palm.
FocusScope {
    id: stage

    default property alias content: screen.data
    // Lying flat, an upright window is turned, so that its long sides stay top and bottom.
    property bool flat: false
    // Room kept above the screen and its sheets, for a band.
    property real topInset: 0
    // The window is being dragged to another size.
    property bool stretching: false
    // Over every sheet.
    property alias above: above.data
    readonly property alias sheetLayer: sheetLayer
    readonly property alias topLayer: above
    // Not a list<Item>, which is emptied before each assignment: the screen would wake for a moment.
    property var sheets: []
    readonly property Item topSheet: sheets[sheets.length - 1] ?? null
    readonly property bool turned: flat && parent.height > parent.width

    function stack(sheet: Item): void {
        sheets = [...sheets.filter(other => other !== sheet), sheet];
    }

    function unstack(sheet: Item): void {
        sheets = sheets.filter(other => other && other !== sheet);
    }

    function followSheets(): void {
        (topSheet ?? screen).forceActiveFocus();
        const words = [topSheet?.Accessible.name, topSheet?.Accessible.description].filter(Boolean);
        if (words.length > 0)
            topSheet.Accessible.announce(words.join(". "));
    }

    // Before something that would take the sheets away. True if one of them has edits to ask about.
    function askToKeep(): bool {
        const edited = sheets.filter(sheet => sheet.dirty).pop();
        if (edited)
            edited.askToKeep();
        else
            sheets.filter(sheet => sheet.lasting).forEach(sheet => sheet.close());
        return edited !== undefined;
    }

    function closeSheets(): void {
        for (const sheet of sheets.filter(each => !each.lasting).reverse())
            sheet.close();
    }

    // To the nearest control that lies that way, as the arrow keys do.
    function moveFocus(dx: int, dy: int): void {
        const from = Window.activeFocusItem;
        const first = from.nextItemInFocusChain();
        const centre = item => item.mapToItem(stage, item.width / 2, item.height / 2);
        const start = centre(from);
        const seen = new Set();
        let nearest = from.activeFocusOnTab ? from : first;
        let least = Infinity;
        for (let item = first; from.activeFocusOnTab && !seen.has(item); item = item.nextItemInFocusChain()) {
            seen.add(item);
            const end = centre(item);
            const along = (end.x - start.x) * dx + (end.y - start.y) * dy;
            const distance = along + 3 * Math.abs((end.x - start.x) * dy + (end.y - start.y) * dx);
            const beyond = along + Theme.gap >= (dx ? from.width + item.width : from.height + item.height) / 2;
            if (beyond && distance < least) {
                nearest = item;
                least = distance;
            }
        }
        nearest.forceActiveFocus(Qt.TabFocusReason);
    }

    function primaryIn(item: Item): Tappable {
        if (!item.visible || !item.enabled)
            return null;
        const control = item as Tappable;
        if (control?.primary)
            return control;
        for (let index = item.children.length - 1; index >= 0; index--) {
            const found = primaryIn(item.children[index]);
            if (found)
                return found;
        }
        return null;
    }

    function rest(): void {
        if (Window.window && Theme.restingZooms.get(Window.window) !== scale)
            Theme.restingZooms = new Map([...Theme.restingZooms, [Window.window, scale]]);
    }

    // Not by `centerIn`, which rounds, and so misses an edge of a window of odd size.
    x: (parent.width - width) / 2
    y: (parent.height - height) / 2
    // Not by `scale`, which changes a moment later: everything would be laid out twice.
    width: (turned ? parent.height : parent.width) / Theme.zoom(parent.width, parent.height)
    height: (turned ? parent.width : parent.height) / Theme.zoom(parent.width, parent.height)
    scale: Theme.zoom(parent.width, parent.height)
    rotation: turned ? 90 : 0
    focus: true
    Keys.onPressed: event => {
        const dx = (event.key === Qt.Key_Right) - (event.key === Qt.Key_Left);
        const dy = (event.key === Qt.Key_Down) - (event.key === Qt.Key_Up);
        event.accepted = Keyboard.isEnter(event) || dx + dy !== 0;
        if (dx + dy !== 0)
            moveFocus(dx, dy);
        else if (event.accepted)
            primaryIn(topSheet ?? screen)?.pressByKey(event);
    }
    onTopSheetChanged: Qt.callLater(followSheets)
    onScaleChanged: {
        // A single jump, as when the window is maximised, is followed at once.
        stretching = resizing.running && resizing.interval > 0;
        if (!stretching)
            rest();
        if (!firstFrame.enabled)
            resizing.restart();
    }
    // The software renderer would draw every letter afresh at each new scale. It misplaces a layer on a scaled screen.
    layer.enabled: stretching && GraphicsInfo.api === GraphicsInfo.Software && Screen.devicePixelRatio === 1
    layer.textureSize: Qt.size(width * Theme.sharpness(Window.window), height * Theme.sharpness(Window.window))

    // One focus ring for all the controls.
    Box {
        readonly property Tappable control: stage.Window.activeFocusItem as Tappable

        parent: control
        z: 1
        x: -border.width
        y: -border.width
        width: (control?.width ?? 0) + 2 * border.width
        height: (control?.height ?? 0) + 2 * border.width
        radius: (control?.radius ?? 0) + border.width
        color: "transparent"
        border.color: Theme.focus
        border.width: 3
    }

    // A window passes through several sizes as it opens.
    Connections {
        id: firstFrame

        function onFrameSwapped(): void {
            enabled = false;
        }

        target: stage.Window.window
    }

    Timer {
        id: resizing

        interval: 200 * Theme.pace
        onTriggered: {
            stage.stretching = false;
            stage.rest();
        }
    }

    FocusScope {
        id: screen

        anchors.fill: parent
        anchors.topMargin: stage.topInset
        enabled: stage.topSheet === null
        focus: true
    }

    Item {
        id: sheetLayer

        anchors.fill: screen
    }

    Item {
        id: above

        anchors.fill: parent
    }
}
