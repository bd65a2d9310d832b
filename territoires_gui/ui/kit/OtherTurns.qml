pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../views" as Views

// For a Sheet: a button for each other turn that the table may really be at.
ColumnLayout {
    id: turns

    required property Session session
    required property Views.Clock clock

    signal taken

    spacing: Theme.gap

    Subheading {
        text: turns.clock.jump_title
    }

    Caption {
        text: turns.clock.jump_hint
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: turns.clock.jumps.length

            Button {
                required property int index
                readonly property Views.OtherTurn turn: turns.clock.jumps[index] ?? null

                objectName: `jump.${turn?.key}`
                text: turn?.offer.label ?? ""
                onClicked: {
                    if (turns.session.send(turn.offer.intent))
                        turns.taken();
                }
            }
        }
    }
}
