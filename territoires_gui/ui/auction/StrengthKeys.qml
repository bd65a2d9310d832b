pragma ComponentBehavior: Bound

import QtQuick
import "../kit"
import "../views" as Views

// A contender's shields, stages and Defeats, on as few lines as the width allows.
Item {
    id: strength

    required property Session session
    required property Views.Contender row
    readonly property int line: Theme.target + 2
    readonly property real stagesWidth: shields.signRoom + 5 * Theme.target
    // Where real coins would go: after the Defeats, or on a line of their own.
    property rect spare: Qt.rect(0, implicitHeight, width, Theme.target)

    implicitHeight: defeats.y + line
    states: [
        State {
            name: "stages beside the shields"
            when: strength.width >= 14 * Theme.target

            PropertyChanges {
                shields.width: stages.x - Theme.gap
                stages.x: strength.width - strength.stagesWidth
                stages.y: 0
                defeats.y: strength.line
                defeats.width: strength.stagesWidth + Theme.target
                strength.spare: Qt.rect(defeats.width + Theme.space, strength.line, strength.width - defeats.width - Theme.space, Theme.target)
            }
        },
        State {
            name: "stages beside the Defeats"
            when: strength.width >= 2 * strength.stagesWidth + Theme.gap

            PropertyChanges {
                defeats.x: strength.stagesWidth + Theme.gap
                defeats.y: strength.line
            }
        }
    ]

    component Strip: FigureKeys {
        required property int index

        objectName: `${cell.key}.${strength.row.seat}`
        width: strength.width - x
        session: strength.session
        cell: strength.row.steppers[index]
        angle: session.angle(strength.row.seat)
    }

    Strip {
        id: shields

        index: 0
    }

    Strip {
        id: stages

        y: strength.line
        width: strength.stagesWidth
        index: 1
    }

    Strip {
        id: defeats

        y: 2 * strength.line
        index: 2
    }
}
