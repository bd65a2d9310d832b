pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Another name for a player across past games, and the way back from each such change.
Sheet {
    id: sheet

    required property Session session
    required property Views.RecordFigures figures
    required property Views.RenameDraft draft
    // As it was when the sheet opened: taking a rename back may choose another.
    property Views.CareerRecord career
    readonly property string old: career?.player.name ?? ""
    property string fault

    function edit(chosen: Views.CareerRecord, offered: string): void {
        career = chosen;
        field.text = offered;
        tryName();
        open();
    }

    function tryName(): void {
        fault = "";
        session.send(career.draft.withName(field.text));
    }

    title: old
    preferredWidth: 680
    dirty: field.text !== old
    onKeep: {
        fault = dirty ? session.attempt(career.rename.withName(field.text)) : "";
        if (fault === "")
            close();
    }

    buttons: Button {
        objectName: "confirm"
        Layout.fillWidth: true
        look: Button.Gold
        text: sheet.dirty && sheet.draft ? sheet.draft.label : qsTr("Done")
        onClicked: sheet.keep()
    }

    Paragraph {
        text: qsTr("Type a new name, or tap the player who is the same person. The games’ files do not change, and you can take it back here.")
        color: Theme.mist
    }

    TextField {
        id: field

        objectName: "newName"
        Layout.fillWidth: true
        label: qsTr("Name")
        wrong: sheet.fault !== ""
        onTextChanged: sheet.tryName()
    }

    Paragraph {
        objectName: "remark"
        Layout.minimumHeight: Theme.heading
        text: sheet.fault || (sheet.draft?.remark ?? "")
        color: sheet.fault ? Theme.alert : Theme.paleGold
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        Repeater {
            model: sheet.figures.career?.others.filter(name => name !== sheet.old) ?? []

            Button {
                required property string modelData

                objectName: `merge.${modelData}`
                radius: height / 2
                text: modelData
                selected: field.text === modelData
                onClicked: field.text = modelData
            }
        }
    }

    Repeater {
        model: sheet.figures.renames.length

        RowLayout {
            id: made

            required property int index
            readonly property string text: sheet.figures.renames[index]?.text ?? ""

            Paragraph {
                text: made.text
            }

            Button {
                objectName: `takeBack.${made.index}`
                look: Button.Outline
                icon: "undo"
                text: qsTr("Take back")
                label: `${text}, ${made.text}`
                onClicked: {
                    const owner = sheet;
                    owner.fault = owner.session.attempt(owner.figures.renames[made.index].take_back);
                    if (owner.fault === "" && !owner.dirty)
                        owner.close();
                }
            }
        }
    }
}
