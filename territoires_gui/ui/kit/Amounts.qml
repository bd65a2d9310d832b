pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick

// As many numbers from `least` to `most` as fit, each one tap, and a last key that asks for any other.
Item {
    id: amounts

    property int least: 0
    required property int most
    // The one that is chosen, or -1.
    property int value: -1
    // What a screen reader says before each number.
    property string label
    property bool coins: false
    readonly property string another: qsTr("Another number")
    readonly property int across: Math.max(1, Math.floor(width / Theme.target))
    readonly property int down: Math.max(1, Math.floor(height / Theme.target))
    readonly property int count: Math.max(0, Math.min(across * down - 1, most - least + 1))

    signal chosen(int value)
    signal otherAsked

    Grid {
        columns: amounts.across

        Repeater {
            model: amounts.visible ? amounts.count + 1 : 0

            Tappable {
                id: key

                required property int index
                readonly property bool other: index === amounts.count
                readonly property int value: amounts.least + index
                readonly property bool on: other ? amounts.value >= value || (amounts.value >= 0 && amounts.value < amounts.least) : amounts.value === value
                readonly property string text: !other ? String(value) : on ? String(amounts.value) : "…"

                objectName: `${amounts.objectName}.${other ? "other" : value}`
                width: amounts.width / amounts.across
                height: amounts.height / amounts.down
                guard: Guard.none
                label: `${amounts.label}, ${other ? amounts.another : value}`
                Accessible.checkable: true
                Accessible.checked: on
                onClicked: other ? amounts.otherAsked() : amounts.chosen(value)

                Box {
                    anchors.centerIn: parent
                    width: (amounts.coins ? Math.min(parent.width, parent.height) : parent.width) - Theme.tight
                    height: amounts.coins ? width : parent.height - Theme.tight
                    radius: amounts.coins ? width / 2 : Theme.radius
                    color: key.on ? Theme.paper : key.down ? Theme.edge : Qt.lighter(key.other ? Theme.panel : Theme.raised, key.hovered ? 1.2 : 1)
                    border.color: amounts.coins ? Theme.deepGold : Theme.edge
                    border.width: amounts.coins || key.other ? 1.5 : 0

                    Sign {
                        anchors.centerIn: parent
                        visible: amounts.coins && key.on
                        name: visible ? "coin" : ""
                        size: parent.width + Theme.tight
                    }

                    Label {
                        anchors.centerIn: parent
                        text: key.text
                        size: Theme.large
                        bold: true
                        color: key.on ? Theme.ink : amounts.coins ? Theme.paleGold : Theme.paper
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
