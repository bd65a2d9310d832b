pragma Translator: game
import QtQuick
import "../views" as Views

// A view's Cell between a minus and a plus. A tap on the figure opens the number pad.
Box {
    id: stepper

    required property Session session
    // Null in a stepper that is hidden or about to go.
    required property Views.Cell cell
    // Shown before the figure: a Sign, say.
    default property alias sign: sign.data
    // Which way the number pad faces.
    property int angle: 0
    // No room for the minus: a figure is lowered on the number pad.
    property bool narrow: false
    readonly property int value: cell?.value ?? 0
    readonly property string label: cell?.label ?? ""
    readonly property string oneLess: qsTr("%1: one less")
    readonly property string oneMore: qsTr("%1: one more")
    readonly property bool editable: !session.watchOnly && Boolean(cell?.intent)

    // Far lighter than a Button: a screen may hold fifty.
    component Step: Tappable {
        id: step

        width: visible ? Theme.target : 0
        height: parent.height
        guard: Guard.none
        opacity: enabled ? 1 : 0.45

        Box {
            anchors.fill: parent
            radius: step.radius
            color: step.hovered || step.down ? Theme.lit(Theme.raised, step.down) : Theme.raised
        }

        Stroke {}
    }

    component Stroke: Rectangle {
        anchors.centerIn: parent
        width: Theme.space
        height: 2
        antialiasing: true
        color: Theme.paper
    }

    implicitWidth: Theme.target * (editable ? 2 - narrow : 0) + Math.max(Theme.target, figure.implicitWidth + Theme.gap)
    implicitHeight: Theme.target
    radius: Theme.radius
    color: Theme.panel

    data: [
        Step {
            id: less

            objectName: `${stepper.objectName}.less`
            visible: stepper.editable && !stepper.narrow
            enabled: stepper.value > stepper.cell?.least
            label: stepper.oneLess.arg(stepper.label)
            onClicked: stepper.session.send(stepper.cell.intent.withTyped("+-1"))
        },
        Tappable {
            objectName: `${stepper.objectName}.value`
            anchors.left: less.right
            anchors.right: more.left
            height: parent.height
            enabled: stepper.editable
            meaning: stepper.label
            label: `${stepper.label}, ${number.text}`
            onClicked: stepper.session.edit(stepper.cell, stepper.angle)

            Row {
                id: figure

                anchors.centerIn: parent
                spacing: Theme.tight

                Row {
                    id: sign

                    anchors.verticalCenter: parent.verticalCenter
                }

                Label {
                    id: number

                    width: Math.max(implicitWidth, Theme.margin)
                    horizontalAlignment: Text.AlignHCenter
                    text: stepper.cell?.text ?? ""
                    size: Theme.large
                    lines: 1
                    bold: !stepper.cell?.guess
                    color: bold ? Theme.paper : Theme.mist
                    Accessible.ignored: true
                }
            }
        },
        Step {
            id: more

            objectName: `${stepper.objectName}.more`
            anchors.right: parent.right
            visible: stepper.editable
            enabled: stepper.value < stepper.cell?.most
            label: stepper.oneMore.arg(stepper.label)
            onClicked: stepper.session.send(stepper.cell.intent.withTyped("+1"))

            Stroke {
                width: 2
                height: Theme.space
            }
        }
    ]
}
