import QtQuick
import "../views" as Views

// A view's Cell as a line of keys after its sign: any likely value is one tap away.
Item {
    id: strip

    required property Session session
    required property Views.Cell cell
    // Which way the number pad faces.
    property int angle: 0
    readonly property int signRoom: Theme.icon + Theme.tight

    implicitHeight: Theme.target

    Sign {
        anchors.verticalCenter: parent.verticalCenter
        name: strip.cell.key
        size: Theme.icon
    }

    NumberKeys {
        anchors.fill: parent
        anchors.leftMargin: strip.signRoom
        prefix: strip.objectName
        values: strip.cell.near
        other: values.length > across || values[0] > 0
        value: strip.cell.value
        guess: strip.cell.guess
        label: strip.cell.label
        guard: Guard.brief
        onChosen: value => strip.session.send(strip.cell.intent.withTyped(String(value)))
        onOtherAsked: strip.session.edit(strip.cell, strip.angle)
    }
}
