pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// For each player, the coins paid for continents beside the tribute earned.
Section {
    id: section

    required property Views.Overview overview
    // The height to fill.
    property real room: 0
    readonly property int headingRoom: 64
    readonly property int column: 60
    readonly property int line: Math.max(44, Math.min(84, (room - headingRoom) / overview.accounts.length - Theme.gap))

    component Sum: Coin {
        Layout.preferredWidth: section.column
        Layout.preferredHeight: size
        size: Math.min(52, section.line)
        opacity: text === "0" ? 0.3 : 1
    }

    RowLayout {
        spacing: 0

        Heading {
            text: qsTr("Accounts")
        }

        Caption {
            Layout.fillWidth: false
            Layout.preferredWidth: section.column
            text: qsTr("Paid")
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }

        Caption {
            Layout.fillWidth: false
            Layout.preferredWidth: 2 * section.column
            text: qsTr("Tribute earned")
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Repeater {
        model: section.overview.accounts

        RowLayout {
            id: account

            required property Views.ToldAccount modelData
            required property int index

            objectName: `account.${index}`
            Layout.minimumHeight: section.line
            spacing: 0
            Accessible.role: Accessible.StaticText
            Accessible.ignored: !enabled
            Accessible.name: modelData.spoken

            Pawn {
                size: section.line - Theme.tight
                colour: account.modelData.colour
                emblem: account.modelData.emblem
            }

            Field {
                Layout.leftMargin: Theme.gap
                text: account.modelData.name
                bold: true
            }

            Sum {
                text: account.modelData.paid
            }

            Sum {
                text: account.modelData.coins
            }

            Sum {
                name: "laurel"
                ink: Theme.paper
                text: account.modelData.points
            }
        }
    }
}
