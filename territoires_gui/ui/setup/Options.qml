pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Set-up's expansions, turns, house rules and added score rows.
Scroller {
    id: options

    required property Session session
    required property var view

    component Heading: Label {
        Layout.fillWidth: true
        serif: true
        bold: true
        color: Theme.paleGold
        Accessible.role: Accessible.Heading
    }

    component Option: Tick {
        readonly property var tick: options.view.options[objectName] ?? null

        Layout.fillWidth: true
        text: tick?.label ?? ""
        hint: tick?.hint ?? ""
        checked: tick?.on ?? false
        onToggled: options.session.send(tick.intent)
    }

    spacing: Theme.tight

    Heading {
        text: qsTr("Expansions")
    }

    Option {
        objectName: "leaders"
    }

    Option {
        objectName: "cities"
    }

    RowLayout {
        spacing: Theme.tight

        Repeater {
            model: options.view.packs.length

            Button {
                required property int index
                readonly property var pack: options.view.packs[index]

                objectName: pack.key
                Layout.fillWidth: true
                text: pack.label
                icon: selected ? "check" : "plus"
                padding: Theme.gap
                selected: pack.on
                enabled: pack.intent !== null
                Accessible.role: Accessible.CheckBox
                Accessible.description: qsTr("Adds its rows to the score pad.")
                Accessible.checkable: true
                Accessible.checked: selected
                onClicked: options.session.send(pack.intent)
            }
        }
    }

    RowLayout {
        Layout.topMargin: Theme.gap

        Label {
            Layout.fillWidth: true
            text: qsTr("Turns per Age: one fewer than the cards dealt to each hand.")
            size: Theme.small
            color: Theme.mist
        }

        Repeater {
            model: options.view.turns.length

            Button {
                required property int index
                readonly property var tick: options.view.turns[index]

                objectName: `turns.${tick.key}`
                text: tick.key
                selected: tick.on
                Accessible.role: Accessible.RadioButton
                Accessible.checkable: true
                Accessible.checked: selected
                onClicked: options.session.send(tick.intent)
            }
        }
    }

    Heading {
        Layout.topMargin: Theme.gap
        text: qsTr("House rules")
    }

    Option {
        objectName: "holder_defends"
    }

    Option {
        objectName: "bonus_anywhere"
    }

    Heading {
        Layout.topMargin: Theme.gap
        visible: options.view.rows.length > 0
        text: qsTr("Added score rows")
    }

    Flow {
        Layout.fillWidth: true
        visible: options.view.rows.length > 0
        spacing: Theme.tight

        Repeater {
            model: options.view.rows.length

            Button {
                required property int index

                objectName: `row.${index}`
                look: Button.Outline
                icon: "close"
                size: Theme.small
                padding: Theme.gap
                text: options.view.rows[index]?.label ?? ""
                label: `${text}, ${qsTr("Remove")}`
                onClicked: options.session.send(options.view.rows[index].intent)
            }
        }
    }
}
