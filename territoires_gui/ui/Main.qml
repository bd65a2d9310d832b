import QtQuick
import "kit"

// The window, and the bare map that it shows until window.py adds Game.qml, then App.qml.
Window {
    id: window

    readonly property alias stage: stage
    readonly property alias screens: screens
    property bool playing: false

    // It is closing, and nothing would be lost.
    signal left
    // Sent before the key itself, which a screen that is still being built would miss.
    signal keyComing

    title: "Territoires"
    color: Theme.night
    minimumWidth: 600
    minimumHeight: 480

    // A flat table, or a window narrower than a small laptop's, has no room to spare.
    Binding {
        target: Theme
        property: "unitsPerPixel"
        value: stage.flat || window.width < 900 ? 1 : Math.max(1, Math.min(1 / stage.scale, 640 / 480))
    }

    Stage {
        id: stage

        objectName: "stage"
        Keys.onShortcutOverride: window.keyComing()

        Backdrop {
            anchors.fill: parent
            visible: !window.playing
        }

        Item {
            id: screens

            anchors.fill: parent
        }
    }
}
