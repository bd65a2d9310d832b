pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// The end of an Age: everyone's shields, who beats whom, and the tokens going to each.
FocusScope {
    id: screen

    required property Session session
    property real topInset: 0
    // Flat on the table, the room left for the board's buttons in two corners.
    property size corner: Qt.size(170, 64)
    // It stays true while the tokens fly, over the next Age.
    readonly property bool active: conflicts.active
    readonly property list<rect> panels: (layout.item as FlatConflicts)?.panels ?? []
    readonly property ConflictsState conflicts: ConflictsState {
        session: screen.session
        onTokensAsked: angle => {
            const sheet = tokens.now() as TokensSheet;
            sheet.angle = angle;
            sheet.open();
        }
        onTold: text => {
            if (!screen.session.watchOnly)
                screen.Accessible.announce(text);
        }
    }
    readonly property Component upright: UprightConflicts {
        conflicts: screen.conflicts
    }
    readonly property Component flat: FlatConflicts {
        conflicts: screen.conflicts
        corner: screen.corner
    }

    // Shows the conflicts just fought again. Changing a city's shields there fights them again.
    function review(): void {
        conflicts.reviewing = true;
    }

    function keepTyping(): void {
        conflicts.entry.keep();
    }

    // True if there was something to take back.
    function undoTyping(): bool {
        return conflicts.entry.drop();
    }

    objectName: "conflicts"
    visible: active
    focus: true
    Keys.onEscapePressed: event => {
        event.accepted = conflicts.fighting || conflicts.reviewing;
        conflicts.leave();
    }

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Theme.night, 0.9)
    }

    LazyLoader {
        id: layout

        anchors.fill: parent
        anchors.topMargin: screen.topInset
        wanted: screen.active
        focus: true
        sourceComponent: screen.session.flat ? screen.flat : screen.upright
    }

    LazyLoader {
        id: tokens

        sourceComponent: TokensSheet {
            session: screen.session
        }
    }

    Loader {
        anchors.fill: layout
        active: screen.conflicts.fighting && !screen.session.watchOnly

        sourceComponent: Skip {
            onClicked: screen.conflicts.leave()
        }
    }
}
