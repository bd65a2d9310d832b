pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// The kinds of file that one game, or all the finished ones, can be written as.
Sheet {
    id: sheet

    required property var history
    required property var view

    component Kind: Tappable {
        id: kind

        required property var modelData

        objectName: `export.${modelData.suffix}`
        Layout.fillWidth: true
        implicitHeight: words.implicitHeight + Theme.margin
        label: modelData.label
        Accessible.description: modelData.hint
        onClicked: sheet.history.save(modelData)

        Panel {
            anchors.fill: parent
            color: kind.hovered ? Theme.night : Theme.raised
        }

        Icon {
            x: Theme.space
            anchors.verticalCenter: parent.verticalCenter
            name: ({
                    territoires: "file",
                    png: "screen",
                    csv: "list",
                    bgsplay: "chart"
                })[kind.modelData.suffix]
            size: 32
            color: Theme.paleGold
        }

        Column {
            id: words

            x: Theme.bar
            anchors.verticalCenter: parent.verticalCenter
            width: parent.width - x - Theme.gap

            Label {
                width: parent.width
                text: kind.label
                bold: true
                Accessible.ignored: true
            }

            Label {
                width: parent.width
                text: kind.modelData.hint
                size: Theme.small
                color: Theme.mist
                Accessible.ignored: true
            }
        }
    }

    title: view.title

    Repeater {
        model: sheet.view.kinds

        Kind {}
    }
}
