pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The strength that a bid confirms, beside the control that makes the bid. A tap corrects it.
Tappable {
    id: own

    required property Views.Contender row
    readonly property bool wide: width >= 432
    readonly property string action: qsTr("Correct")

    objectName: "strength"
    meaning: action
    label: `${row.strength_spoken}. ${action}`

    Box {
        anchors.fill: parent
        radius: own.radius
        color: own.down ? Theme.edge : Theme.raised
    }

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: own.wide ? Theme.space : Theme.gap
        anchors.rightMargin: anchors.leftMargin
        spacing: own.wide ? Theme.space : Theme.gap

        Label {
            Layout.fillWidth: true
            text: own.row.strength_text
            size: Theme.large
            bold: !own.row.guess
            fit: true
            Accessible.ignored: true
        }

        Repeater {
            model: 3

            Row {
                id: figure

                required property int index
                readonly property Views.Cell cell: own.row.steppers[index]

                spacing: 2

                Sign {
                    anchors.verticalCenter: parent.verticalCenter
                    name: figure.cell.key
                    size: own.wide ? 26 : 20
                }

                Label {
                    text: figure.cell.text
                    size: own.wide ? Theme.large : Theme.small
                    bold: !figure.cell.guess
                    Accessible.ignored: true
                }
            }
        }

        Icon {
            name: "edit"
            size: Theme.large
        }
    }
}
