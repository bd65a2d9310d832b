pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Rule by rule, with each ruling and its reason.
RowLayout {
    id: page

    required property Views.ManualPages manual
    required property string current
    readonly property list<Views.Rule> listed: manual.rules.filter(each => !each.house)
    readonly property Views.Rule rule: manual.rules.find(each => each.key === current)
    readonly property bool deciding: manual.deciding.includes(current)
    // The other rules that bore on the verdict on show, if this one did.
    readonly property list<Views.Rule> related: manual.rules.filter(each => deciding && each.key !== current && manual.deciding.includes(each.key))

    signal chosen(string key)

    function revealCurrent(): void {
        const title = titles.itemAt(listed.indexOf(rule));
        if (title)
            list.reveal(title);
    }

    spacing: Theme.gap
    Keys.forwardTo: [words]
    onCurrentChanged: words.scrollTo(0)

    Scroller {
        id: list

        Layout.preferredWidth: page.width / 4 + Theme.target
        Layout.fillHeight: true
        spacing: Theme.tight
        onHeightChanged: page.revealCurrent()
        onContentHeightChanged: page.revealCurrent()

        Repeater {
            id: titles

            model: page.listed

            Button {
                required property Views.Rule modelData

                objectName: `rule.${modelData.key}`
                Layout.fillWidth: true
                text: modelData.title
                selected: modelData.key === page.current
                color: selected ? Theme.paper : Theme.panel
                onClicked: page.chosen(modelData.key)
            }
        }
    }

    Scroller {
        id: words

        objectName: "rule"
        Layout.fillWidth: true
        Layout.fillHeight: true

        RuleCard {
            rule: page.rule
        }

        Part {
            visible: page.rule.rulings.length > 0
            text: qsTr("Where the authors leave it open, and why")
        }

        Repeater {
            model: page.rule.rulings

            RowLayout {
                id: ruling

                required property Views.Ruling modelData

                spacing: Theme.space

                Box {
                    Layout.fillHeight: true
                    implicitWidth: 3
                    color: Theme.deepGold
                }

                ColumnLayout {
                    spacing: 0

                    Paragraph {
                        text: ruling.modelData.text
                    }

                    Paragraph {
                        text: ruling.modelData.reason
                        color: Theme.mist
                    }
                }
            }
        }

        Part {
            visible: page.deciding
            text: qsTr("This verdict")
        }

        Paragraph {
            visible: page.deciding
            text: page.manual.verdict
        }

        Flow {
            Layout.fillWidth: true
            spacing: Theme.gap

            Repeater {
                model: page.related

                Button {
                    required property Views.Rule modelData

                    objectName: `see.${modelData.key}`
                    look: Button.Outline
                    icon: "book"
                    text: modelData.title
                    label: `${qsTr("See also")}, ${text}`
                    onClicked: page.chosen(modelData.key)
                }
            }
        }
    }

    component Part: Heading {
        Layout.topMargin: Theme.gap
        size: Theme.large
    }
}
