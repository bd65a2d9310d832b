import QtQuick

// The bare map, about where the board has it: the first frame, and what is behind Home.
Scenery {
    id: backdrop

    // Hidden, it keeps its picture until the first board has found it in Qt's cache.
    property bool lingers: true

    middle: Qt.point(1270, 926)
    span: 2024
    depth: 2000
    sharp: false
    kept: visible || lingers

    Timer {
        interval: 500
        running: !backdrop.visible && backdrop.lingers
        onTriggered: backdrop.lingers = false
    }
}
