pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import Territoires
import "../kit"

// The computer's addresses, when there is another to try.
SpacedGrid {
    id: list

    required property Phones phones
    property string current

    signal chosen(string host)

    visible: phones.hosts.some(host => host !== current)
    columns: 2
    spacing: Theme.tight
    uniformCellWidths: true

    Paragraph {
        Layout.columnSpan: 2
        Layout.topMargin: Theme.gap
        text: qsTr("Or try another of this computer’s addresses:")
        color: Theme.mist
    }

    Repeater {
        model: list.phones.hosts

        OptionButton {
            required property int index
            required property string modelData

            objectName: `address.${modelData}`
            Layout.fillWidth: true
            text: `${modelData} · ${list.phones.networks[index]}`
            size: Theme.small
            selected: modelData === list.current
            onClicked: {
                if (!selected)
                    list.chosen(modelData);
            }
        }
    }
}
