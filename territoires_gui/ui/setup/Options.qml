pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Set-up's expansions, turns, house rules and added score rows.
Scroller {
    id: options

    required property Session session
    required property Views.SetupView view

    component Option: OfferedTick {
        Layout.fillWidth: true
        session: options.session
    }

    component Toggle: OptionButton {
        required property int index
        required property Views.Tick tick

        selected: tick.on
        enabled: tick.intent !== null
        onClicked: options.session.send(tick.intent)
    }

    spacing: Theme.tight

    Heading {
        text: qsTr("Expansions")
    }

    Option {
        offer: options.view.options.leaders
    }

    Option {
        offer: options.view.options.cities
    }

    RowLayout {
        spacing: Theme.tight

        Repeater {
            model: options.view.packs.length

            Toggle {
                objectName: tick.key
                Layout.fillWidth: true
                tick: options.view.packs[index]
                text: tick.label
                icon: selected ? "check" : "plus"
                padding: Theme.gap
                Accessible.role: Accessible.CheckBox
                Accessible.description: qsTr("Adds its rows to the score pad.")
            }
        }
    }

    RowLayout {
        Layout.topMargin: Theme.gap

        Caption {
            text: qsTr("Turns per Age: one fewer than the cards dealt to each hand.")
        }

        Repeater {
            model: options.view.turns.length

            Toggle {
                objectName: `turns.${tick.key}`
                tick: options.view.turns[index]
                text: tick.key
            }
        }
    }

    Heading {
        Layout.topMargin: Theme.gap
        text: qsTr("House rules")
    }

    Option {
        offer: options.view.options.holder_defends
    }

    Option {
        offer: options.view.options.bonus_anywhere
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
