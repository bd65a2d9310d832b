pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Territoires

// Asks for a file to open or to write. Ours, since Qt's own is a modal Popup that writes to the registry.
LazyLoader {
    id: chooser

    property string title
    property bool saving: false
    // Without its dot. A name to save under is given it.
    property string suffix
    // What such files are called: "Territoires games".
    property string kind
    // The name first offered for saving.
    property string name
    readonly property bool opened: (item as Layer)?.opened ?? false

    signal chosen(string path)

    // Each time, it makes a new sheet.
    function open(): void {
        if (opened)
            return;
        kept = false;
        (now() as Layer).open();
    }

    visible: false

    sourceComponent: Sheet {
        id: sheet

        property string folder: Folders.start()
        property bool everyFile: false
        readonly property list<string> entries: Folders.entries(folder, everyFile ? "" : chooser.suffix)

        function submit(): void {
            if (field.text.trim() === "")
                return;
            const path = Folders.resolve(folder, field.text, chooser.saving ? chooser.suffix : "");
            if (Folders.isFolder(path)) {
                folder = path;
                field.text = chooser.saving ? chooser.name : "";
            } else if (chooser.saving && Folders.exists(path)) {
                replacing.text = path;
                replacing.open();
            } else {
                finish(path);
            }
        }

        function finish(path: string): void {
            Folders.remember(path);
            close();
            chooser.chosen(path);
        }

        objectName: "fileSheet"
        title: chooser.title
        preferredWidth: 860

        buttons: [
            TextField {
                id: field

                objectName: "file.name"
                Layout.fillWidth: true
                focus: true
                placeholderText: qsTr("File name")
                text: chooser.saving ? chooser.name : ""
                Keys.onReturnPressed: sheet.submit()
                Keys.onEnterPressed: sheet.submit()
                Component.onCompleted: selectAll()
            },
            Label {
                visible: chooser.saving && !field.text.toLowerCase().endsWith(text)
                text: `.${chooser.suffix}`
                color: Theme.mist
            },
            Button {
                objectName: "file.choose"
                enabled: field.text.trim() !== ""
                look: Button.Gold
                text: chooser.saving ? qsTr("Save") : qsTr("Open")
                onClicked: sheet.submit()
            }
        ]

        Flow {
            Layout.fillWidth: true
            spacing: Theme.tight

            Repeater {
                model: Folders.places()

                Button {
                    required property string modelData

                    objectName: `file.place.${text}`
                    text: Folders.nameOf(modelData)
                    selected: modelData === sheet.folder
                    onClicked: sheet.folder = modelData
                }
            }
        }

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "file.up"
                enabled: Folders.above(sheet.folder) !== sheet.folder
                look: Button.Outline
                icon: "up"
                label: qsTr("The folder above")
                onClicked: sheet.folder = Folders.above(sheet.folder)
            }

            Paragraph {
                objectName: "file.folder"
                text: sheet.folder
                color: Theme.mist
                fit: true
                elide: Text.ElideLeft
            }

            Tick {
                objectName: "file.every"
                visible: !chooser.saving
                text: qsTr("All files")
                checked: sheet.everyFile
                onToggled: on => sheet.everyFile = on
            }
        }

        Box {
            Layout.fillWidth: true
            // What the four rows of controls leave, so that only the list scrolls.
            implicitHeight: Math.min(400, sheet.height - 4 * Theme.target - 136)
            radius: Theme.radius
            color: Theme.night

            ListView {
                id: list

                anchors.fill: parent
                anchors.margins: Theme.tight
                clip: true
                model: sheet.entries
                boundsBehavior: Flickable.StopAtBounds
                Accessible.role: Accessible.List
                Accessible.ignored: !enabled
                Accessible.name: chooser.kind

                T.ScrollBar.vertical: ScrollBar {}

                delegate: TappableCard {
                    id: row

                    required property string modelData
                    required property int index
                    readonly property bool isFolder: Folders.isFolder(modelData)

                    objectName: `file.entry.${label}`
                    width: list.width - Theme.space
                    label: Folders.nameOf(modelData)
                    selected: field.text === label
                    ground: "transparent"
                    card.framed: false
                    card.columns: 2
                    card.sidePadding: Theme.gap
                    onActiveFocusChanged: list.positionViewAtIndex(index, ListView.Contain)
                    onClicked: {
                        if (isFolder)
                            sheet.folder = modelData;
                        else
                            field.text = label;
                    }

                    Icon {
                        name: row.isFolder ? "folder" : "file"
                        color: row.isFolder ? Theme.paleGold : Theme.paper
                    }

                    Field {
                        text: row.label
                    }
                }
            }

            Label {
                anchors.centerIn: parent
                visible: list.count === 0
                text: qsTr("Nothing to show in this folder.")
                color: Theme.mist
            }

            Message {
                id: replacing

                title: qsTr("Replace this file?")
                yes: qsTr("Replace")
                no: qsTr("Cancel")
                dangerous: true
                onAccepted: sheet.finish(text)
            }
        }
    }
}
