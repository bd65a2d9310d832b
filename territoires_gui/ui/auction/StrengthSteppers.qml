pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A contender's shields, stages and Defeats, each a tap away from one more or one less.
Grid {
    id: steppers

    required property Contender contender
    // No room for the minus.
    property bool narrow: false
    // The width of one, and of a line of three.
    property real each: narrow ? 2 * Theme.target + Theme.tight : 3 * Theme.target + Theme.space
    readonly property real span: 3 * each + 2 * spacing

    columns: 3
    spacing: Theme.tight

    Repeater {
        model: steppers.contender.editable && !steppers.contender.keyed ? 3 : 0

        Stepper {
            id: stepper

            required property int index

            objectName: `${cell.key}.${steppers.contender.seat}`
            width: steppers.each
            narrow: steppers.narrow
            session: steppers.contender.session
            cell: steppers.contender.row.steppers[index]
            angle: session.angle(steppers.contender.seat)

            Sign {
                name: stepper.cell.key
                size: 22
            }
        }
    }
}
