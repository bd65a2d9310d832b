pragma ComponentBehavior: Bound
import QtQuick
import "help"
import "kit"
import "views" as Views

// The computer's session, and the open game's table. At launch it shows the last board before there is a referee.
Item {
    id: game

    required property Main main
    property alias link: computer.link
    property alias viewText: computer.viewText
    readonly property alias session: computer
    readonly property Views.EveningView evening: computer.view.evening
    // A screen never sees the view of another page or game: it goes just before that comes.
    readonly property string page: link?.moving ? "" : evening.page
    readonly property Table table: tableLoader.item as Table

    parent: main.screens
    // Not by anchors, here and below: they come too late, and the first board would be laid out twice.
    width: parent.width
    height: parent.height

    Session {
        id: computer

        flat: game.evening.settings.tabletop.on
    }

    Binding {
        target: Theme
        property: "largeText"
        value: game.evening.settings.large_text.on
    }

    Binding {
        target: Theme
        property: "reducedMotion"
        value: game.evening.settings.reduced_motion.on
    }

    Binding {
        target: Theme
        property: "flat"
        value: game.main.stage.flat
    }

    Binding {
        target: game.main
        property: "playing"
        value: game.visible && game.evening.page === "game"
    }

    Binding {
        target: game.main.stage
        property: "flat"
        value: computer.flat && game.main.playing
    }

    Loader {
        id: tableLoader

        width: game.width - ((coach.item as Coach)?.roomBeside ?? 0)
        height: game.height - ((coach.item as Coach)?.roomBelow ?? 0)
        active: game.page === "game"
        focus: active

        sourceComponent: Table {
            session: computer
        }
    }

    Loader {
        id: coach

        anchors.fill: parent
        active: game.table !== null

        sourceComponent: Coach {
            session: computer
            table: game.table
            suspense: game.table.suspense
            handling: game.table.handling
        }
    }
}
