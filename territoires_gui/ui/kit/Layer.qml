import QtQuick

// Covers the whole stage while `opened`, and disables what is under it. A Sheet without the card.
// Declare it anywhere but in a Row, Column, Grid or Flow, which would keep it from being drawn.
FocusScope {
    id: cover

    property bool opened: false
    // Only this screen's own doings close it, and no change of game made on another device.
    property bool lasting: false
    property color veil: Theme.scrim
    property Stage stage: null
    readonly property bool uppermost: stage?.topSheet === cover

    // Escape was pressed. A Sheet answers it by closing.
    signal escaped
    signal closed

    function open(): void {
        // Asked for again from over it, it comes to the front.
        if (opened)
            restack();
        opened = true;
    }

    function close(): void {
        opened = false;
    }

    function restack(): void {
        for (let above = parent; above && !stage; above = above.parent)
            stage = above as Stage;
        if (!stage)
            return;
        if (opened) {
            parent = stage.sheetLayer;
            stage.stack(cover);
        } else {
            stage.unstack(cover);
        }
    }

    width: stage?.sheetLayer.width ?? 0
    height: stage?.sheetLayer.height ?? 0
    z: stage?.sheets.indexOf(cover) ?? 0
    visible: opened && stage !== null
    enabled: uppermost
    Accessible.ignored: !enabled
    Keys.onEscapePressed: escaped()
    // A Loader gives its item a parent only after making it.
    Component.onCompleted: {
        if (opened)
            Qt.callLater(restack);
    }
    Component.onDestruction: stage?.unstack(cover)
    onOpenedChanged: {
        restack();
        if (!opened)
            closed();
    }

    Rectangle {
        anchors.fill: parent
        color: cover.veil
    }
}
