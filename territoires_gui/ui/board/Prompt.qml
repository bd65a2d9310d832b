pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// What to do next. Upright, threats take its place; flat, they are at the mats.
GridLayout {
    id: prompt

    required property Session session
    required property Views.View view
    readonly property list<int> threatened: session.flat || question !== "" ? [] : view.order.filter(seat => view.seats[seat].threat)

    // In place of all else.
    property string question
    property bool narrow: false
    // The threats are one text, with no button.
    property bool merged: false
    // Threats stand side by side, or one above the other in a narrow window.
    readonly property int lines: narrow ? Math.max(1, threatened.length) : 1

    columns: lines > 1 ? 1 : 3
    columnSpacing: Theme.space
    rowSpacing: 0

    Label {
        objectName: "instruction"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        visible: prompt.threatened.length === 0 || prompt.merged
        text: prompt.threatened.map(seat => prompt.view.seats[seat]?.threat?.text).join(" ") || prompt.question || prompt.view.instruction
        color: prompt.threatened.length > 0 ? Theme.alert : Theme.paper
        lineHeight: prompt.threatened.length > 0 ? 0.85 : 1
        size: prompt.session.flat ? Theme.body : Theme.large - 1
        fit: true
        lines: 5
        horizontalAlignment: prompt.session.flat || prompt.session.watchOnly ? Text.AlignHCenter : Text.AlignLeft
    }

    Repeater {
        model: prompt.merged ? 0 : prompt.threatened.length

        RowLayout {
            id: threat

            required property int index
            readonly property Views.Seat player: prompt.view.seats[prompt.threatened[index]] ?? prompt.view.seats[0]

            Layout.preferredWidth: 1
            spacing: Theme.gap

            TextMetrics {
                id: natural

                font: words.font
                text: words.text
            }

            Label {
                id: words

                objectName: `threat.${threat.player.seat}`
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                Layout.preferredWidth: Layout.maximumWidth
                Layout.maximumWidth: natural.advanceWidth + Theme.gap
                text: threat.player.threat?.text ?? ""
                size: Theme.large - 1
                color: Theme.alert
                fit: true
                lines: 4
                lineHeight: 0.9
            }

            DefendButton {
                session: prompt.session
                player: threat.player
            }

            Item {
                Layout.fillWidth: true
            }
        }
    }
}
