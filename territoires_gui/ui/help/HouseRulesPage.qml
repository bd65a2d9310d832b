pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The two house rules, and whether this game has them.
Scroller {
    id: page

    required property Views.ManualPages manual

    spacing: Theme.space

    Lead {
        text: qsTr("Two other readings of the rules, chosen when a game is set up.")
    }

    Repeater {
        model: page.manual.rules.filter(rule => rule.house)

        RuleCard {
            id: card

            required property Views.Rule modelData

            objectName: `house.${modelData.key}`
            Layout.maximumWidth: 860
            Layout.alignment: Qt.AlignHCenter
            rule: modelData

            Card {
                visible: page.manual.in_game
                implicitWidth: snugWidth
                radius: height / 2
                color: card.rule.on ? Theme.night : Theme.paperShade

                Label {
                    text: card.rule.on ? qsTr("On in this game") : qsTr("Off in this game")
                    bold: card.rule.on
                    color: card.rule.on ? Theme.paleGold : Theme.sepia
                }
            }
        }
    }
}
