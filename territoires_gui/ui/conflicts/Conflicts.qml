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
    readonly property bool active: war.shown !== null
    readonly property list<rect> panels: (layout.item as AtMats)?.panels ?? []
    readonly property War war: War {
        session: screen.session
        onTold: text => {
            if (!screen.session.watchOnly)
                screen.Accessible.announce(text);
        }
    }

    // Shows the conflicts just fought again. Changing a city's shields there fights them again.
    function review(): void {
        war.reviewing = true;
    }

    function keepTyping(): void {
        war.keepTyping();
    }

    // True if there was something to take back.
    function undoTyping(): bool {
        const typing = war.entry !== null;
        war.dropTyping();
        return typing;
    }

    objectName: "conflicts"
    visible: active
    focus: true
    Keys.onEscapePressed: event => {
        event.accepted = war.fighting || war.reviewing;
        war.leave();
    }

    Rectangle {
        anchors.fill: parent
        color: Qt.alpha(Theme.night, 0.9)
    }

    Loader {
        id: layout

        anchors.fill: parent
        anchors.topMargin: screen.topInset
        active: screen.active
        focus: true
        sourceComponent: screen.session.flat ? flat : ring
    }

    Skip {
        anchors.fill: layout
        visible: screen.war.fighting && !screen.session.watchOnly
        onClicked: screen.war.leave()
    }

    Component {
        id: ring

        Ring {
            war: screen.war
        }
    }

    Component {
        id: flat

        AtMats {
            war: screen.war
            corner: screen.corner
        }
    }
}
