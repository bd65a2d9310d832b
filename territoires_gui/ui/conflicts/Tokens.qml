pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// What one city takes, as tokens and in words. It is faint until the conflicts are fought.
RowLayout {
    id: tokens

    required property War war
    property var army: null
    property int size: Theme.heading
    readonly property int victories: army ? army.victory / war.shown.points : 0

    objectName: `tokens.${army?.seat}`
    spacing: Theme.tight

    Row {
        visible: tokens.victories + tokens.army?.defeats > 0
        spacing: -tokens.size / 6
        opacity: tokens.war.dealt ? 1 : tokens.war.fighting ? 0.2 : tokens.army?.guess ? 0.4 : 0.85

        Repeater {
            model: tokens.victories

            Coin {
                name: "victory"
                size: tokens.size
                text: String(tokens.war.shown?.points)
            }
        }

        Repeater {
            model: tokens.army?.defeats ?? 0

            Sign {
                name: "defeat"
                size: tokens.size
            }
        }
    }

    Label {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        // On a small card the tokens speak for themselves.
        text: !tokens.army || tokens.army.free_city || width < 2.2 * Theme.target ? "" : tokens.army.tokens
        size: Math.min(tokens.size * 0.6, Theme.large)
        bold: tokens.war.dealt
        color: tokens.war.dealt ? Theme.paleGold : Theme.mist
        fit: true
        lines: 2
        Accessible.ignored: true
    }
}
