pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The whole expansion on one page.
SpacedGrid {
    id: page

    required property Session session
    required property Views.ManualPages manual
    required property bool upright

    signal finished

    columns: upright ? 1 : 2
    spacing: Theme.space

    ColumnLayout {
        Layout.preferredWidth: 8
        Layout.preferredHeight: 9
        spacing: Theme.gap

        TributeMap {
            Layout.fillWidth: true
            Layout.fillHeight: true
            lands: page.manual.lands
        }

        Caption {
            text: qsTr("Either edition of 7 Wonders works. Asia is in play from 5 players.")
        }

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "practice"
                Layout.fillWidth: true
                icon: "play"
                text: qsTr("Practice round")
                onClicked: {
                    page.session.requested("practice");
                    page.finished();
                }
            }

            Button {
                objectName: "hints"
                Layout.fillWidth: true
                visible: page.session.view.evening.hints_gone
                look: Button.Outline
                text: qsTr("Show the hints on the board again")
                onClicked: {
                    page.session.send(page.session.view.evening.show_hints);
                    page.finished();
                }
            }
        }
    }

    ColumnLayout {
        Layout.preferredWidth: 11
        Layout.preferredHeight: 10
        spacing: Theme.gap

        Repeater {
            model: page.manual.steps

            Card {
                id: step

                required property Views.SummaryStep modelData
                // What surprises newcomers most.
                readonly property bool stressed: modelData.name === "defend"

                objectName: `step.${modelData.name}`
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 1
                columns: 2
                spacing: Theme.space
                color: stressed ? Theme.paper : Theme.panel

                Sign {
                    Layout.preferredWidth: size
                    Layout.preferredHeight: size
                    size: 56
                    name: ({
                            announce: "pawn-blue",
                            bid: "seal",
                            compare: "swords",
                            collect: "coin-face",
                            defend: "shield"
                        })[step.modelData.name]
                }

                ColumnLayout {
                    spacing: 0

                    Heading {
                        text: step.modelData.title
                        size: Theme.large
                        color: step.stressed ? Theme.brick : Theme.paleGold
                    }

                    Paragraph {
                        Layout.fillHeight: true
                        Layout.maximumHeight: 4 * Theme.body
                        text: step.modelData.text
                        size: page.width > 1200 ? Theme.large : Theme.body
                        fit: true
                        lines: 4
                        verticalAlignment: Text.AlignTop
                        bold: step.stressed
                        color: step.stressed ? Theme.ink : Theme.paper
                    }
                }
            }
        }
    }
}
