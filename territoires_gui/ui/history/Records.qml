pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The club's figures over finished games: by player, by wonder and by continent.
Layer {
    id: page

    required property var history
    required property var view
    readonly property Session session: history.session
    // Through its text, so that typing a name rebuilds none of it.
    readonly property string figuresJson: JSON.stringify(view.figures)
    readonly property var figures: JSON.parse(figuresJson)
    readonly property bool empty: figures.players.length === 0
    property int tab: 0

    objectName: "recordsPage"
    Accessible.role: Accessible.Dialog
    Accessible.name: folio.title
    onEscaped: close()

    Folio {
        id: folio

        anchors.fill: parent
        title: qsTr("Records")
        onBack: page.close()

        tools: Tabs {
            objectName: "tab"
            texts: [qsTr("Players"), qsTr("Wonders"), qsTr("Continents")]
            current: page.tab
            onChosen: index => page.tab = index
        }

        Label {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.empty || page.tab === 1 && page.figures.wonders.length === 0
            text: page.figures.empty
            size: Theme.large
            serif: true
            color: Theme.mist
            horizontalAlignment: Text.AlignHCenter
        }

        GridLayout {
            visible: !page.empty && page.tab === 0
            columns: folio.upright ? 1 : 2
            columnSpacing: 0

            LongList {
                id: ranking

                objectName: "ranking"
                Layout.fillWidth: folio.upright
                Layout.fillHeight: !folio.upright
                Layout.preferredWidth: page.width * 0.3
                Layout.preferredHeight: 260
                model: page.figures.players.length
                Accessible.name: qsTr("Players")

                delegate: Tappable {
                    id: rank

                    required property int index
                    readonly property var shown: page.figures.players[index] ?? ({
                            title: "",
                            figure: "",
                            note: "",
                            share: 0
                        })

                    objectName: `player.${index}`
                    width: ranking.rowWidth
                    height: bar.implicitHeight + Theme.space
                    activeFocusOnTab: false
                    label: bar.Accessible.name
                    onClicked: page.session.send(shown.choose)

                    Panel {
                        anchors.fill: parent
                        color: rank.shown.chosen || rank.hovered ? Theme.raised : Theme.panel
                        border.color: rank.shown.chosen ? Theme.paleGold : Theme.raised
                    }

                    Bar {
                        id: bar

                        x: Theme.gap + Theme.tight
                        y: Theme.gap
                        width: parent.width - 2 * x
                        modelData: rank.shown
                        Accessible.ignored: true
                    }
                }
            }

            Career {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: 1
                career: page.figures.career
                onRenaming: name => renamer.edit(career, name)
            }
        }

        Scroller {
            objectName: "wonders"
            activeFocusOnTab: true
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.tab === 1 && page.figures.wonders.length > 0

            Heading {
                text: qsTr("Wins by wonder")
            }

            GridLayout {
                columns: folio.upright ? 2 : 3
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap
                uniformCellWidths: true

                Repeater {
                    model: page.figures.wonders

                    Section {
                        id: wonder

                        required property var modelData

                        Layout.fillWidth: true
                        Layout.fillHeight: true

                        Bar {
                            Layout.minimumHeight: 120
                            modelData: wonder.modelData
                            signSize: 104
                        }
                    }
                }
            }
        }

        ColumnLayout {
            visible: !page.empty && page.tab === 2
            spacing: Theme.gap

            Heading {
                text: qsTr("How often the player who held it longest won the game")
            }

            GridLayout {
                columns: folio.upright ? 1 : 3
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Repeater {
                    model: page.tab === 2 ? page.figures.continents : []

                    Reign {
                        wide: folio.upright
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                    }
                }
            }
        }

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "period"
                visible: !page.empty
                icon: "clock"
                text: page.figures.period
                onClicked: years.open()
            }

            Label {
                objectName: "status"
                Layout.fillWidth: true
                text: page.figures.warning || page.figures.status
                color: page.figures.warning ? Theme.alert : Theme.mist
            }

            Button {
                objectName: "export"
                visible: page.figures.export !== null
                look: Button.Outline
                icon: "share"
                text: qsTr("Export all games")
                onClicked: page.session.send(page.figures.export)
            }
        }
    }

    Sheet {
        id: years

        title: qsTr("Period")

        GridLayout {
            columns: 3
            uniformCellWidths: true

            Repeater {
                model: page.figures.periods.length

                Button {
                    required property int index
                    readonly property var period: page.figures.periods[index] ?? page.figures.periods[0]

                    objectName: `year.${period.year}`
                    Layout.fillWidth: true
                    text: period.label
                    selected: period.chosen
                    onClicked: {
                        years.close();
                        page.session.send(period.intent);
                    }
                }
            }
        }
    }

    RenameSheet {
        id: renamer

        session: page.session
        renames: page.figures.renames
        others: page.figures.career?.others ?? []
        draft: page.view.draft
    }
}
