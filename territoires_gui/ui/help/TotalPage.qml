pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// What a total is made of, and under each term its part in one auction.
Scroller {
    id: page

    required property Views.ManualPages manual
    readonly property real column: (width - 2 * Theme.space) / 7.5

    inset: 0

    Lead {
        text: page.manual.example_story
    }

    Row {
        Layout.leftMargin: Theme.space + page.column * 1.5
        Layout.topMargin: Theme.space

        Repeater {
            model: page.manual.formula

            Column {
                id: term

                required property Views.FormulaTerm modelData

                Sign {
                    anchors.horizontalCenter: parent.horizontalCenter
                    name: ({
                            holder: "crown",
                            coins: "coin-face"
                        })[term.modelData.name] ?? term.modelData.name
                    size: Theme.huge
                }

                Term {
                    text: term.modelData.worth
                    size: Theme.heading
                    color: Theme.paleGold
                }

                Term {
                    padding: Theme.tight
                    text: term.modelData.text
                    size: page.column > 100 ? Theme.body : Theme.tiny
                    bold: false
                }
            }
        }

        Term {
            y: parent.height - height
            text: qsTr("Total")
            size: Theme.large
            serif: true
            fit: true
        }
    }

    Repeater {
        model: page.manual.example_bids

        Card {
            id: line

            required property Views.ExampleBid modelData
            required property int index

            objectName: `example.${index}`
            Layout.fillWidth: true
            implicitHeight: 104
            columns: 2 + modelData.figures.length
            spacing: 0
            border.color: Theme.gold
            border.width: modelData.wins ? 3 : 0
            Accessible.role: Accessible.StaticText
            Accessible.ignored: !enabled
            Accessible.name: modelData.spoken

            Pawn {
                colour: line.modelData.player.colour
                emblem: line.modelData.player.emblem
                size: 76
            }

            Field {
                Layout.leftMargin: Theme.space
                text: line.modelData.player.name
                size: Theme.heading
                serif: true
                bold: true
            }

            Repeater {
                model: line.modelData.figures

                Term {
                    required property string modelData
                    required property int index
                    readonly property bool total: index === line.modelData.figures.length - 1

                    Layout.preferredWidth: page.column
                    text: modelData
                    size: total ? Theme.title : Theme.heading
                    serif: total
                    color: total && line.modelData.wins ? Theme.paleGold : modelData === "0" ? Theme.mist : Theme.paper
                    Accessible.ignored: true
                }
            }
        }
    }

    Lead {
        Layout.topMargin: Theme.gap
        text: page.manual.example_outcome
        serif: false
    }

    component Term: Label {
        width: page.column
        bold: true
        horizontalAlignment: Text.AlignHCenter
    }
}
