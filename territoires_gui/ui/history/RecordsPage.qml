pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The club's figures over finished games: by player, by wonder and by continent.
PastPage {
    id: page

    required property Views.RecordsPage view
    readonly property Views.RecordFigures figures: view.figures
    readonly property bool empty: figures.players.length === 0
    // The last that there was: with no game, its tab is only hidden.
    property Views.CareerRecord career
    property int tab: 0

    objectName: "recordsPage"
    onFiguresChanged: career = figures.career ?? career
    title: qsTr("Records")

    tools: Tabs {
        objectName: "tab"
        texts: [qsTr("Players"), qsTr("Wonders"), qsTr("Continents")]
        current: page.tab
        onChosen: index => page.tab = index
    }

    Lead {
        Layout.fillHeight: true
        visible: page.empty || page.tab === 1 && page.figures.wonders.length === 0
        text: page.figures.empty
        color: Theme.mist
    }

    TabContent {
        visible: !page.empty && page.career !== null && page.tab === 0

        sourceComponent: GridLayout {
            columns: page.upright ? 1 : 2
            columnSpacing: 0

            PlayerRanking {
                Layout.fillWidth: page.upright
                Layout.fillHeight: !page.upright
                Layout.preferredWidth: page.width * 0.3
                Layout.preferredHeight: 260
                session: page.session
                figures: page.figures
                Accessible.name: qsTr("Players")
            }

            Career {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: 1
                career: page.career
                onRenaming: name => (renamer.now() as RenameSheet).edit(career, name)
            }
        }
    }

    TabContent {
        visible: page.tab === 1 && page.figures.wonders.length > 0

        sourceComponent: Scroller {
            objectName: "wonders"
            activeFocusOnTab: true

            Heading {
                text: qsTr("Wins by wonder")
            }

            SpacedGrid {
                columns: page.upright ? 2 : 3
                uniformCellWidths: true

                Repeater {
                    model: page.figures.wonders

                    Section {
                        id: wonder

                        required property Views.Bar modelData

                        Layout.fillHeight: true

                        RateBar {
                            Layout.minimumHeight: 120
                            modelData: wonder.modelData
                            signSize: 104
                        }
                    }
                }
            }
        }
    }

    TabContent {
        visible: !page.empty && page.tab === 2

        sourceComponent: ColumnLayout {
            spacing: Theme.gap

            Heading {
                text: qsTr("How often the player who held it longest won the game")
            }

            SpacedGrid {
                columns: page.upright ? 1 : 3

                Repeater {
                    model: page.figures.continents

                    ContinentCard {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredHeight: 1
                        columns: page.upright ? 2 : 1
                    }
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
            onClicked: (periods.now() as Sheet).open()
        }

        Paragraph {
            objectName: "status"
            text: page.figures.warning || page.figures.status
            color: page.figures.warning ? Theme.alert : Theme.mist
        }

        Button {
            objectName: "export"
            visible: page.figures.show_export !== null
            look: Button.Outline
            icon: "share"
            text: qsTr("Export all games")
            onClicked: page.session.send(page.figures.show_export)
        }
    }

    LazyLoader {
        id: periods

        visible: false
        sourceComponent: Sheet {
            id: years

            title: qsTr("Period")

            GridLayout {
                columns: 3
                uniformCellWidths: true

                Repeater {
                    model: page.figures.periods.length

                    Button {
                        required property int index
                        readonly property Views.Period period: page.figures.periods[index] ?? page.figures.periods[0]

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
    }

    LazyLoader {
        id: renamer

        visible: false
        sourceComponent: RenameSheet {
            session: page.session
            figures: page.figures
            draft: page.view.draft
        }
    }
}
