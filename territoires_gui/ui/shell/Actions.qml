pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import Territoires
import "../kit"

// All that the menu and the shortcuts offer, in the menu's order. On macOS, Qt reads Ctrl as
// Command and Meta as Control, and the function keys belong to the system.
Item {
    id: actions

    required property Session session
    required property Stage stage
    // Null until the display is first asked for.
    required property DisplayPresenter display
    required property bool serving
    readonly property bool playing: session.view.screen !== "none"
    readonly property bool finished: session.view.screen === "podium"
    readonly property list<Group> groups: Array.from(children)
    readonly property list<Action> all: [].concat(...groups.map(group => Array.from(group.children)))
    readonly property list<var> shortcuts: all.filter(action => action.keys !== "").map(action => ({
                keys: action.keysText,
                text: action.text
            }))

    signal triggered(string name)

    function run(action: Action): void {
        if (action.available && (action.harmless || !stage.askToKeep()))
            triggered(action.name);
    }

    component Group: Item {
        property string title
    }

    component Line: Action {
        id: line

        onPressed: actions.run(line)
    }

    // The first is not in the menu.
    Group {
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
            available: actions.session.view.redo !== null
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
    }

    Group {
        title: qsTr("This game")

        Line {
            name: "correct"
            text: qsTr("Correct the figures")
            icon: "edit"
            keys: "Ctrl+E"
            available: actions.session.view.corrections !== null
        }

        Line {
            name: "jump"
            text: qsTr("Jump to a later turn")
            icon: "last"
            keys: "Ctrl+J"
            available: actions.session.view.clock?.jumps.length > 0
        }

        Line {
            name: "chronicle"
            text: qsTr("Chronicle")
            icon: "clock"
            keys: Keyboard.mac ? "Ctrl+Y" : "F3"
            available: actions.playing
            harmless: true
        }

        Line {
            name: "rules"
            text: qsTr("Rules")
            icon: "book"
            keys: Keyboard.mac ? "Ctrl+R" : "F2"
            harmless: true
        }

        Line {
            name: "export"
            text: qsTr("Export this game")
            icon: "share"
            available: actions.playing
        }

        Line {
            name: "picture"
            text: qsTr("Save a picture")
            icon: "file"
            available: actions.finished
        }

        Line {
            name: "spreadsheet"
            text: qsTr("Save a spreadsheet")
            icon: "list"
            available: actions.finished
        }

        Line {
            name: "plays"
            text: qsTr("Save for BG Stats")
            icon: "dice"
            available: actions.finished
        }
    }

    Group {
        title: qsTr("The table’s screens")

        Line {
            name: "phones"
            text: actions.serving ? qsTr("Phones") : qsTr("Use phones")
            icon: "phone"
        }

        Line {
            name: "display"
            text: qsTr("Table display")
            icon: "screen"
            keys: "Ctrl+D"
            context: Qt.ApplicationShortcut
            isSwitch: true
            on: actions.display?.shown ?? false
            harmless: true
        }

        Line {
            name: "display_screen"
            text: qsTr("Choose the display’s screen")
            icon: "swap"
            available: Application.screens.length > 1
        }

        Line {
            name: "tabletop"
            text: qsTr("Flat on the table")
            icon: "people"
            keys: "Ctrl+T"
            isSwitch: true
            on: actions.session.flat
            harmless: true
        }

        Line {
            name: "fullscreen"
            text: qsTr("Full screen")
            icon: "expand"
            keys: Keyboard.mac ? "Ctrl+Meta+F" : "F11"
            isSwitch: true
            on: actions.Window.visibility === Window.FullScreen
            harmless: true
        }

        Line {
            name: "print"
            text: qsTr("Print the board")
            icon: "flag"
            keys: "Ctrl+P"
            harmless: true
        }
    }

    Group {
        title: qsTr("The app")

        Line {
            name: "new"
            text: qsTr("New game")
            icon: "plus"
            keys: "Ctrl+N"
        }

        Line {
            name: "home"
            text: qsTr("Home")
            icon: "home"
        }

        Line {
            name: "open"
            text: qsTr("Open a game file")
            icon: "folder"
            keys: "Ctrl+O"
        }

        Line {
            name: "records"
            text: qsTr("Records")
            icon: "chart"
        }

        Line {
            name: "settings"
            text: qsTr("Settings")
            icon: "settings"
            keys: "Ctrl+,"
            harmless: true
        }

        Line {
            name: "shortcuts"
            text: qsTr("Keyboard shortcuts")
            icon: "keyboard"
            keys: Keyboard.mac ? "Ctrl+/" : "F1"
            harmless: true
        }

        Line {
            name: "about"
            text: qsTr("About")
            icon: "info"
        }

        Line {
            name: "quit"
            text: qsTr("Quit")
            icon: "quit"
            keys: "Ctrl+Q"
        }
    }
}
