pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// All that the menu and the shortcuts offer, in the menu's order. On macOS, Qt reads Ctrl as
// Command and Meta as Control, and the function keys belong to the system.
Item {
    id: actions

    required property Session session
    required property Stage stage
    required property var display
    required property bool serving
    readonly property bool playing: session.view.screen !== "none"
    readonly property bool finished: session.view.screen === "podium"
    readonly property var all: Array.from(children)
    readonly property var shortcuts: all.filter(action => action.keys !== "").map(action => ({
                keys: action.keysText,
                text: action.text
            }))

    signal triggered(string name)

    function run(action: Action): void {
        if (action.available && (action.harmless || !stage.askToKeep()))
            triggered(action.name);
    }

    component Line: Action {
        id: line

        onPressed: actions.run(line)
    }

    Line {
        name: "undo"
        text: qsTr("Undo")
        keys: "Ctrl+Z"
        available: actions.playing
    }

    Line {
        name: "redo"
        text: qsTr("Redo")
        keys: Keyboard.mac ? "Ctrl+Shift+Z" : "Ctrl+Y"
        otherKeys: Keyboard.mac ? "" : "Ctrl+Shift+Z"
        available: Boolean(actions.session.view.redo)
    }

    Line {
        name: "menu"
        text: qsTr("Menu")
        keys: Keyboard.mac ? "Ctrl+K" : "F10"
        harmless: true
    }

    Line {
        name: "language"
        text: qsTr("Next language")
        keys: "Ctrl+L"
        harmless: true
    }

    Line {
        name: "correct"
        text: qsTr("Correct the figures")
        icon: "edit"
        group: "game"
        keys: "Ctrl+E"
        available: Boolean(actions.session.view.corrections)
    }

    Line {
        name: "jump"
        text: qsTr("Jump to a later turn")
        icon: "last"
        group: "game"
        keys: "Ctrl+J"
        available: actions.session.view.clock?.jumps.length > 0
    }

    Line {
        name: "chronicle"
        text: qsTr("Chronicle")
        icon: "clock"
        group: "game"
        keys: Keyboard.mac ? "Ctrl+Y" : "F3"
        available: actions.playing
        harmless: true
    }

    Line {
        name: "rules"
        text: qsTr("Rules")
        icon: "book"
        group: "game"
        keys: Keyboard.mac ? "Ctrl+R" : "F2"
        harmless: true
    }

    Line {
        name: "export"
        text: qsTr("Export this game")
        icon: "share"
        group: "game"
        available: actions.playing
    }

    Line {
        name: "picture"
        text: qsTr("Save a picture")
        icon: "file"
        group: "game"
        available: actions.finished
    }

    Line {
        name: "spreadsheet"
        text: qsTr("Save a spreadsheet")
        icon: "list"
        group: "game"
        available: actions.finished
    }

    Line {
        name: "plays"
        text: qsTr("Save for BG Stats")
        icon: "dice"
        group: "game"
        available: actions.finished
    }

    Line {
        name: "phones"
        text: actions.serving ? qsTr("Phones") : qsTr("Use phones")
        icon: "phone"
        group: "screens"
    }

    Line {
        name: "display"
        text: qsTr("Table display")
        icon: "screen"
        group: "screens"
        keys: "Ctrl+D"
        on: actions.display?.shown ?? false
        harmless: true
    }

    Line {
        name: "display_screen"
        text: qsTr("Choose the display’s screen")
        icon: "swap"
        group: "screens"
        available: Application.screens.length > 1
    }

    Line {
        name: "tabletop"
        text: qsTr("Flat on the table")
        icon: "people"
        group: "screens"
        keys: "Ctrl+T"
        on: actions.session.flat
        harmless: true
    }

    Line {
        name: "fullscreen"
        text: qsTr("Full screen")
        icon: "expand"
        group: "screens"
        keys: Keyboard.mac ? "Ctrl+Meta+F" : "F11"
        on: actions.Window.visibility === Window.FullScreen
        harmless: true
    }

    Line {
        name: "print"
        text: qsTr("Print the board")
        icon: "flag"
        group: "screens"
        keys: "Ctrl+P"
        harmless: true
    }

    Line {
        name: "new"
        text: qsTr("New game")
        icon: "plus"
        group: "app"
        keys: "Ctrl+N"
    }

    Line {
        name: "home"
        text: qsTr("Home")
        icon: "home"
        group: "app"
    }

    Line {
        name: "open"
        text: qsTr("Open a game file")
        icon: "folder"
        group: "app"
        keys: "Ctrl+O"
    }

    Line {
        name: "records"
        text: qsTr("Records")
        icon: "chart"
        group: "app"
    }

    Line {
        name: "settings"
        text: qsTr("Settings")
        icon: "settings"
        group: "app"
        keys: "Ctrl+,"
        harmless: true
    }

    Line {
        name: "shortcuts"
        text: qsTr("Keyboard shortcuts")
        icon: "keyboard"
        group: "app"
        keys: Keyboard.mac ? "Ctrl+/" : "F1"
        harmless: true
    }

    Line {
        name: "about"
        text: qsTr("About")
        icon: "info"
        group: "app"
    }

    Line {
        name: "quit"
        text: qsTr("Quit")
        icon: "quit"
        group: "app"
        keys: "Ctrl+Q"
    }
}
