pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Each is in force at once, and remembered.
Sheet {
    id: sheet

    required property Session session
    // In the order of the view's languages.
    required property list<string> languageNames
    readonly property Views.EveningView evening: session.view.evening
    readonly property Views.TickBySetting settings: evening.settings

    objectName: "settingsSheet"
    title: qsTr("Settings")
    preferredWidth: 960

    component Ticks: Section {
        id: section

        required property list<Views.Tick> ticks

        Repeater {
            model: section.ticks.length

            OfferedTick {
                required property int index

                objectName: `setting.${offer.key}`
                Layout.fillWidth: true
                session: sheet.session
                offer: section.ticks[index]
            }
        }
    }

    Section {
        Layout.bottomMargin: Theme.gap
        title: qsTr("Language")

        Tabs {
            objectName: "setting.language"
            texts: sheet.languageNames
            current: sheet.evening.languages.findIndex(each => each.on)
            onChosen: index => sheet.session.send(sheet.evening.languages[index].intent)
        }
    }

    GridLayout {
        columns: sheet.width > sheet.height ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.space

        Ticks {
            title: qsTr("Comfort")
            ticks: [sheet.settings.large_text, sheet.settings.reduced_motion, sheet.settings.sound, sheet.settings.keep_awake]
        }

        Ticks {
            title: qsTr("At the table")
            ticks: [sheet.settings.tabletop, sheet.settings.real_coins, sheet.settings.phones_go_on]
        }
    }
}
