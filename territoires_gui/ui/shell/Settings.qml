pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Each is in force at once, and remembered.
Sheet {
    id: sheet

    required property Session session
    // In the order of the view's languages.
    required property var languageNames
    readonly property var evening: session.view.evening

    objectName: "settingsSheet"
    title: qsTr("Settings")
    preferredWidth: 960

    component Heading: Label {
        Layout.fillWidth: true
        size: Theme.large
        serif: true
        color: Theme.paleGold
        Accessible.role: Accessible.Heading
    }

    component Group: ColumnLayout {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: 1
        spacing: Theme.gap
    }

    component Setting: Tick {
        required property string key
        readonly property var tick: sheet.evening.settings[key]

        objectName: `setting.${key}`
        Layout.fillWidth: true
        text: tick.label
        hint: tick.hint
        checked: tick.on
        onToggled: sheet.session.send(tick.intent)
    }

    Heading {
        text: qsTr("Language")
    }

    Tabs {
        objectName: "setting.language"
        Layout.bottomMargin: Theme.gap
        texts: sheet.languageNames
        current: sheet.evening.languages.findIndex(each => each.on)
        onChosen: index => sheet.session.send(sheet.evening.languages[index].intent)
    }

    GridLayout {
        columns: sheet.width > sheet.height ? 2 : 1
        columnSpacing: Theme.margin
        rowSpacing: Theme.space

        Group {
            Heading {
                text: qsTr("Comfort")
            }

            Setting {
                key: "large_text"
            }

            Setting {
                key: "reduced_motion"
            }

            Setting {
                key: "sound"
            }

            Setting {
                key: "keep_awake"
            }
        }

        Group {
            Heading {
                text: qsTr("At the table")
            }

            Setting {
                key: "tabletop"
            }

            Setting {
                key: "real_coins"
            }

            Setting {
                key: "phones_go_on"
            }
        }
    }
}
