pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The rows that the table adds: an expansion's at one tick, or any by name.
Sheet {
    id: sheet

    required property Session session
    required property Views.Pad pad
    property string refusal
    readonly property list<Views.PadRow> own: pad.rows.filter(row => row.remove)

    // By name; it is the last but tribute.
    signal added

    function add(name: string): void {
        refusal = session.attempt(pad.add_row.withName(name));
        if (refusal === "") {
            added();
            close();
        }
    }

    objectName: "rowsSheet"
    title: qsTr("Added rows")
    preferredWidth: 640 * Theme.unitsPerPixel
    dirty: field.text.trim() !== "" && pad.add_row !== null
    onKeep: add(field.text)
    onOpenedChanged: {
        field.clear();
        refusal = "";
    }

    RowLayout {
        uniformCellSizes: true

        Repeater {
            model: sheet.pad.packs.length

            OfferedTick {
                required property int index

                objectName: `pack.${offer.key}`
                Layout.fillWidth: true
                session: sheet.session
                offer: sheet.pad.packs[index]
            }
        }
    }

    Paragraph {
        objectName: "rows.hint"
        text: sheet.refusal || (sheet.pad.add_row ? qsTr("For another expansion, or anything else that gives or costs points.") : qsTr("The pad has no room for another row."))
        color: sheet.refusal === "" ? Theme.mist : Theme.alert
    }

    RowLayout {
        enabled: sheet.pad.add_row !== null

        TextField {
            id: field

            objectName: "row.name"
            Layout.fillWidth: true
            placeholderText: qsTr("Name of the row")
            wrong: sheet.refusal !== ""
            onTextEdited: sheet.refusal = ""
            Keys.onReturnPressed: sheet.add(text)
            Keys.onEnterPressed: sheet.add(text)
        }

        Button {
            objectName: "row.add"
            look: Button.Gold
            text: qsTr("Add")
            onClicked: sheet.add(field.text)
        }
    }

    RowLayout {
        visible: sheet.pad.add_row !== null

        Repeater {
            model: ["Calamités & Fortune", qsTr("Commerce (expansion)"), qsTr("Other")]

            Button {
                required property string modelData
                required property int index

                objectName: `usual.${index}`
                Layout.fillWidth: true
                visible: !sheet.own.some(row => row.label === modelData)
                look: Button.Outline
                text: modelData
                onClicked: sheet.add(modelData)
            }
        }
    }

    GridLayout {
        columns: 2
        uniformCellWidths: true

        Repeater {
            model: sheet.own.length

            RowColour {
                id: chip

                required property int index
                readonly property Views.PadRow row: sheet.own[index] ?? sheet.pad.rows[0]

                Layout.fillWidth: true
                implicitHeight: Theme.target
                key: row.key

                Label {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.space
                    anchors.rightMargin: Theme.target
                    text: chip.row.label
                    color: chip.ink
                    bold: true
                    fit: true
                }

                Button {
                    objectName: `remove.${chip.index}`
                    anchors.right: parent.right
                    look: Button.Bare
                    ink: chip.ink
                    icon: "trash"
                    label: `${chip.row.remove?.label}, ${chip.row.label}`
                    onClicked: sheet.session.send(chip.row.remove.intent)
                }
            }
        }
    }
}
