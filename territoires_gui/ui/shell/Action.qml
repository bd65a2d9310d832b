import QtQuick

// One line of Actions.qml.
Item {
    id: action

    required property string name
    required property string text
    property string icon
    property string keys
    property string otherKeys
    property bool available: true
    property bool isSwitch: false
    property bool on: false
    // It leaves the game as it is, and so may be done over a sheet that holds edits.
    property bool harmless: false
    property alias context: shortcut.context
    readonly property alias keysText: shortcut.nativeText

    signal pressed

    Shortcut {
        id: shortcut

        sequences: [action.keys, action.otherKeys]
        autoRepeat: false
        onActivated: action.pressed()
    }
}
