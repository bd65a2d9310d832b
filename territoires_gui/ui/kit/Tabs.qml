pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts

// One of a few. It shows `current`, and asks for another by `chosen`. Each is named `objectName.index`.
RowLayout {
    id: tabs

    property list<string> texts
    property int current: 0

    signal chosen(int index)

    spacing: Theme.tight

    Repeater {
        model: tabs.texts.length

        OptionButton {
            required property int index

            objectName: `${tabs.objectName}.${index}`
            Layout.fillWidth: true
            Layout.minimumWidth: Theme.target
            text: tabs.texts[index] ?? ""
            selected: index === tabs.current
            onClicked: tabs.chosen(index)
        }
    }
}
