import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// What to do next. Upright, threats take its place; flat, they are at the mats.
RowLayout {
    id: prompt

    required property Session session
    required property Views.View view
    // In place of all else.
    property string question
    readonly property list<Views.Seat> threatened: session.flat || question !== "" ? [] : view.order.map(seat => view.seats[seat]).filter(player => player.threat)
    // There is room for one Defend. Several threats are answered at the mats.
    readonly property Views.Seat alone: threatened.length === 1 ? threatened[0] : null

    spacing: Theme.gap

    TextMetrics {
        id: natural

        font: words.font
        text: words.text
    }

    Label {
        id: words

        objectName: prompt.alone ? `threat.${prompt.alone.seat}` : "instruction"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 0
        Layout.preferredWidth: prompt.width
        Layout.maximumWidth: prompt.alone ? natural.advanceWidth + Theme.gap : Infinity
        text: prompt.threatened.map(player => player.threat?.text).join(" ") || prompt.question || prompt.view.instruction
        size: prompt.session.flat ? Theme.body : Theme.large - 1
        color: prompt.threatened.length > 0 ? Theme.alert : Theme.paper
        fit: true
        lines: 5
        lineHeight: prompt.threatened.length > 0 ? 0.85 : 1
        horizontalAlignment: prompt.session.flat || prompt.session.watchOnly ? Text.AlignHCenter : Text.AlignLeft
    }

    DefendButton {
        session: prompt.session
        player: prompt.alone ?? prompt.view.seats[0]
        visible: prompt.alone !== null && offer !== null
        padding: Theme.margin
    }

    Item {
        Layout.fillWidth: true
        visible: prompt.alone !== null
    }
}
