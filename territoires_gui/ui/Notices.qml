pragma ComponentBehavior: Bound
import QtQuick
import "board"
import "kit"
import "views" as Views

// Where the latest notice lies: on the ocean, across the top of another screen, or flat, facing each long side.
Item {
    id: place

    required property Session session
    required property list<Views.Notice> notices
    // Another screen is over the board.
    required property bool covered
    // A verdict lies where it usually does.
    required property bool aside
    required property bool scoring
    // Flat, where that screen has its words, with its buttons under them, for each long side.
    required property list<rect> panels
    // The other screens make room for it.
    readonly property real below: Theme.bar + (notices.length > 0 ? near.height + Theme.tight : 0)

    states: [
        State {
            name: "on the panels"
            when: place.panels.length === 2

            PropertyChanges {
                near.x: place.panels[0].x
                near.y: place.panels[0].y + place.panels[0].height / 2 + Theme.gap - near.height
                near.width: place.panels[0].width
                far.x: place.panels[1].x
                far.y: place.panels[1].y + place.panels[1].height / 2 - Theme.gap
            }
        },
        State {
            name: "above the score pad"
            when: place.session.flat && place.scoring

            PropertyChanges {
                near.y: Theme.tight
                near.width: place.width - 4 * Theme.target - Theme.space
                far.active: false
            }
        },
        State {
            name: "flat"
            when: place.session.flat

            PropertyChanges {
                near.x: (place.width - near.width) / 2
                near.y: place.height / 2 + 2
                near.width: 560
            }
        },
        State {
            name: "across"
            when: place.covered

            PropertyChanges {
                near.width: place.width - 2 * Theme.space
            }
        }
    ]

    component Card: Loader {
        active: place.notices.length > 0

        sourceComponent: Notice {
            session: place.session
            notices: place.notices
        }
    }

    Card {
        id: near

        x: place.aside ? place.width - width - Theme.space : Theme.space
        y: Theme.bar
        width: 330
    }

    Card {
        id: far

        x: near.x
        y: near.y - near.height - Theme.tight
        width: near.width
        active: near.active && place.session.flat
        rotation: 180
    }
}
