pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// Lies over the table, and takes only the taps meant for it: the first game's hints, or the practice round's guide.
Item {
    id: coach

    required property Session session
    required property Item table
    // A verdict is not told before its last coin has dropped.
    required property bool suspense
    // With a pawn in hand, every tap on the map is meant for the map.
    required property bool handling
    // In a low window, the map needs all the height, and an auction all the width. A board needs 1000.
    readonly property bool beside: Theme.unitsPerPixel > 1 && width > 1130 && session.view.screen === "board"
    // To be left free by the table.
    readonly property real roomBeside: band.active && beside ? band.width : 0
    readonly property real roomBelow: band.active && !beside ? band.height : 0
    readonly property Views.Guide guide: session.view.evening.guide
    readonly property Views.Hint hint: session.view.evening.hint

    PiecePositions {
        id: pieces

        anchors.fill: parent
        table: coach.table
        view: coach.session.view
        wanted: (coach.guide !== null || coach.hint !== null) && !coach.suspense && !coach.handling
    }

    Loader {
        anchors.fill: parent
        active: coach.hint !== null && pieces.ready

        sourceComponent: HintBubble {
            text: coach.hint?.text ?? ""
            about: pieces.of(coach.hint?.about ?? "")
            obstacles: pieces.taken
            onDismissed: coach.session.send(coach.hint.no_more)
        }
    }

    Loader {
        anchors.fill: parent
        active: coach.guide !== null && pieces.ready

        sourceComponent: PracticePointer {
            source: pieces.of(coach.guide?.source ?? "")
            goal: pieces.of(coach.guide?.target ?? "")
        }
    }

    Loader {
        id: band

        anchors.right: parent.right
        anchors.bottom: parent.bottom
        active: coach.guide !== null

        sourceComponent: PracticeGuide {
            beside: coach.beside
            implicitWidth: beside ? Math.min(188, coach.width - 1001) : coach.width
            implicitHeight: beside ? coach.height : bandHeight
            held: coach.suspense
            offered: coach.guide
            session: coach.session
        }
    }
}
