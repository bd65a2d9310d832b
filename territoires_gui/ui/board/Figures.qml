pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// A city's six figures, each between a minus and a plus.
GridLayout {
    id: figures

    required property Session session
    required property var player
    property int angle: 0
    readonly property string guessed: qsTr("%1, a guess")

    columns: 2
    columnSpacing: Theme.gap
    rowSpacing: Theme.tight

    Repeater {
        model: ["shields", "stages", "defeats", "coins", "victory", "points"]

        ColumnLayout {
            id: figure

            required property string modelData
            readonly property var cell: figures.player.figures[modelData]

            Layout.preferredWidth: 1
            spacing: 0

            Label {
                readonly property string name: ({
                        shields: qsTr("Shields"),
                        stages: qsTr("Stages"),
                        defeats: qsTr("Defeats"),
                        coins: qsTr("Coins"),
                        victory: qsTr("Victory points"),
                        points: qsTr("Tribute points")
                    })[figure.modelData]

                Layout.fillWidth: true
                text: figure.cell.guess ? figures.guessed.arg(name) : name
                size: Theme.small
                color: Theme.mist
                fit: true
                Accessible.ignored: true
            }

            Stepper {
                objectName: `city.${figures.player.seat}.${figure.modelData}`
                Layout.fillWidth: true
                session: figures.session
                cell: figure.cell
                angle: figures.angle
                color: Theme.night

                Sign {
                    Layout.preferredWidth: size
                    Layout.preferredHeight: size
                    name: figure.modelData
                    size: 22
                }
            }
        }
    }
}
