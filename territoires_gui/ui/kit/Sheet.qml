pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts

// A card over the screen: a title, a column that scrolls, and a row of buttons.
Layer {
    id: sheet

    default property alias content: body.content
    property alias buttons: buttons.data
    property alias spacing: body.spacing
    property string title
    property real preferredWidth: 560
    property int angle: 0
    // With no title, the content starts level with the cross, and must leave it room.
    property bool bare: false
    // While true, leaving asks whether to keep the edits, and `keep` is sent for yes.
    property bool dirty: false
    property bool asking: false

    signal keep
    // Left by Escape or the cross.
    signal dismissed

    function dismiss(): void {
        if (dirty)
            asking = !asking;
        else
            leave();
    }

    // Before something that would take the sheet away.
    function askToKeep(): void {
        stage.stack(sheet);
        asking = true;
    }

    function leave(): void {
        dismissed();
        close();
    }

    Accessible.role: Accessible.Dialog
    Accessible.name: title
    Keys.forwardTo: [body]
    onEscaped: dismiss()
    onClosed: asking = false
    onDirtyChanged: asking = false

    // Not `content`, which is the card's.
    data: Facing {
        anchors.fill: parent
        angle: sheet.angle

        Card {
            id: card

            anchors.centerIn: parent
            width: Math.min(sheet.preferredWidth, parent.width - 2 * Theme.gap)
            height: Math.min(implicitHeight, parent.height - 2 * Theme.gap)
            padding: Theme.space
            sidePadding: Theme.margin
            radius: Theme.space
            border.width: Theme.hairline

            RowLayout {
                z: 1
                Layout.bottomMargin: sheet.bare ? -Theme.target - Theme.gap : 0

                Title {
                    Layout.fillWidth: true
                    Layout.minimumHeight: Theme.target
                    text: sheet.title
                    size: Theme.heading
                    Accessible.role: Accessible.Heading
                }

                Button {
                    objectName: "close"
                    Layout.alignment: Qt.AlignTop
                    Layout.rightMargin: -Theme.gap
                    look: Button.Bare
                    icon: "close"
                    label: qsTr("Close")
                    onClicked: sheet.dismiss()
                }
            }

            Scroller {
                id: body

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.leftMargin: -inset
                Layout.rightMargin: -inset - Theme.gap
            }

            RowLayout {
                id: buttons

                Layout.alignment: Qt.AlignRight
                Layout.maximumWidth: card.width - 2 * card.sidePadding
                Layout.bottomMargin: Theme.tight
                visible: children.length > 0 && !sheet.asking
                spacing: Theme.gap
            }

            Loader {
                Layout.fillWidth: true
                active: sheet.asking
                visible: active

                sourceComponent: RowLayout {
                    spacing: Theme.gap

                    Paragraph {
                        text: qsTr("Keep your changes?")
                        color: Theme.paleGold
                    }

                    Button {
                        objectName: "discard"
                        look: Button.Outline
                        text: qsTr("Discard")
                        onClicked: sheet.leave()
                    }

                    Button {
                        objectName: "keep"
                        look: Button.Gold
                        text: qsTr("Keep")
                        onClicked: {
                            sheet.asking = false;
                            sheet.keep();
                        }
                    }
                }
            }
        }
    }
}
