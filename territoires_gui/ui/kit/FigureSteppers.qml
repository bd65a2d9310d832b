pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../views" as Views

// One player's figures, each under its name, between a minus and a plus.
GridLayout {
    id: figures

    required property Session session
    required property Views.Seat player
    // All six of the city's, unless others are given.
    property list<Views.Cell> cells: [player.figures.shields, player.figures.stages, player.figures.defeats, player.figures.coins, player.figures.victory, player.figures.points]
    // A stepper's objectName, with %1 for its figure.
    property string names: `city.${player.seat}.%1`
    property int angle: 0
    property int captionAlignment: Text.AlignLeft
    readonly property int stepperWidth: 3 * Theme.target + Theme.space
    readonly property string guessed: qsTr("%1, a guess")

    function caption(cell: Views.Cell): string {
        const name = {
            bid: qsTr("Bid"),
            shields: qsTr("Shields"),
            stages: qsTr("Stages"),
            defeats: qsTr("Defeats"),
            coins: qsTr("Coins"),
            victory: qsTr("Victory points"),
            points: qsTr("Tribute points")
        }[cell.key];
        return cell.guess ? guessed.arg(name) : name;
    }

    columns: 2
    columnSpacing: Theme.gap
    rowSpacing: Theme.tight

    Repeater {
        model: figures.cells.length

        Column {
            id: figure

            required property int index
            readonly property Views.Cell cell: figures.cells[index] ?? figures.player.figures.coins

            Layout.fillWidth: true
            Layout.preferredWidth: figures.stepperWidth

            Caption {
                width: figure.width
                text: figures.caption(figure.cell)
                fit: true
                horizontalAlignment: figures.captionAlignment
                Accessible.ignored: true
            }

            Stepper {
                objectName: figures.names.replace("%1", figure.cell.key)
                width: figure.width
                session: figures.session
                cell: figure.cell
                angle: figures.angle
                color: Theme.night

                Sign {
                    name: figure.cell.key === "bid" ? "coin-face" : figure.cell.key
                    size: 22
                }
            }
        }
    }
}
