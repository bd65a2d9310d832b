pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Lies over the table, and takes only the taps meant for it: the first game's hints, or the practice round's guide.
Item {
    id: coach

    required property Session session
    required property Item table
    // To be left free under the table.
    readonly property real room: band.active ? band.height : 0
    readonly property var guide: session.view.evening.guide
    readonly property var hint: session.view.evening.hint

    Survey {
        id: survey

        table: coach.table
        wanted: coach.guide !== null || coach.hint !== null
        occasion: [coach.session.view, coach.guide, coach.hint, coach.width, coach.height, coach.session.flat]
    }

    Loader {
        anchors.fill: parent
        active: coach.hint !== null && survey.ready

        sourceComponent: HintBubble {
            hint: coach.hint
            pieces: survey
            onDismissed: coach.session.send(coach.hint.no_more)
        }
    }

    Loader {
        anchors.fill: parent
        active: coach.guide !== null && survey.ready

        sourceComponent: Pointer {
            source: survey.box(coach.guide?.source ?? "")
            goal: survey.box(coach.guide?.target ?? "")
        }
    }

    Loader {
        id: band

        anchors.bottom: parent.bottom
        width: parent.width
        active: coach.guide !== null

        sourceComponent: Guide {
            // A verdict is not told before its last coin has dropped.
            held: survey.suspense
            offered: coach.guide
            onActed: coach.session.send(coach.guide.action.intent)
            onQuit: coach.session.send(coach.guide.leave)
        }
    }
}
