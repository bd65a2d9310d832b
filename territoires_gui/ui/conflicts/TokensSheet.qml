pragma ComponentBehavior: Bound
pragma Translator: game

import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Corrects the tokens that the app proposes, for any card that changes them.
Sheet {
    id: sheet

    required property Session session
    readonly property list<Views.Army> armies: session.view.conflicts?.armies.filter(army => !army.free_city) ?? []

    objectName: "tokensSheet"
    title: qsTr("Correct the tokens")
    preferredWidth: armies.length > 4 ? 21 * Theme.target : 12 * Theme.target
    onArmiesChanged: {
        if (!session.view.conflicts)
            close();
    }

    buttons: DoneButton {
        onClicked: sheet.close()
    }

    GridLayout {
        columns: sheet.armies.length > 4 && sheet.width >= 19 * Theme.target ? 2 : 1
        columnSpacing: Theme.space
        uniformCellWidths: true

        Repeater {
            model: sheet.opened ? sheet.armies.length : 0

            RowLayout {
                id: line

                required property int index
                readonly property Views.Army army: sheet.armies[index] ?? null

                Label {
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.preferredHeight: Theme.target
                    Layout.alignment: Qt.AlignBottom
                    text: line.army?.name ?? ""
                    size: Theme.large
                    serif: true
                    bold: true
                    fit: true
                    lines: 2
                }

                FigureSteppers {
                    Layout.fillWidth: false
                    session: sheet.session
                    player: sheet.session.view.seats[line.army?.seat ?? 0]
                    cells: line.army?.spoils ?? []
                    names: `spoils.%1.${player.seat}`
                    angle: sheet.angle
                }
            }
        }
    }
}
