pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Every key.
Sheet {
    id: sheet

    // The window's own: [{keys, text}].
    property list<var> actions
    readonly property list<var> atTheBoard: [[qsTr("Tab, arrows"), qsTr("Move the focus")], [qsTr("Enter"), qsTr("Press the gold or focused button")], [qsTr("Esc"), qsTr("Close, or put the pawn down")], ["1 – 8", qsTr("Pick up a player’s pawn")], ["1, 2, 3", qsTr("Then: Europe, Africa, Asia")], [`${qsTr("Enter")}, 2 – 9`, qsTr("Close announcements: cards in hand")], ["0 – 9", qsTr("Type a figure or a secret bid")], ["+  −  x", qsTr("Type a sum")], [qsTr("Backspace"), qsTr("Erase")], [qsTr("Space"), qsTr("Hold to see your bid")]]
    readonly property list<var> lines: [...atTheBoard, ...actions.map(action => [action.keys, action.text])]

    objectName: "shortcuts"
    title: qsTr("Keyboard shortcuts")
    preferredWidth: 980

    GridLayout {
        flow: GridLayout.TopToBottom
        rows: sheet.width > sheet.height ? Math.ceil(sheet.lines.length / 2) : sheet.lines.length
        columnSpacing: Theme.space
        rowSpacing: Theme.unitsPerPixel > 1 ? Theme.tight : Theme.gap
        uniformCellWidths: true

        Repeater {
            model: sheet.opened ? sheet.lines : []

            RowLayout {
                id: line

                required property list<string> modelData

                spacing: Theme.space

                Box {
                    implicitWidth: 140
                    implicitHeight: 32
                    radius: 6
                    color: Theme.paperShade

                    Label {
                        anchors.fill: parent
                        padding: Theme.tight
                        text: line.modelData[0]
                        size: Theme.small
                        bold: true
                        fit: true
                        color: Theme.ink
                        horizontalAlignment: Text.AlignHCenter
                    }
                }

                Paragraph {
                    text: line.modelData[1]
                }
            }
        }
    }
}
