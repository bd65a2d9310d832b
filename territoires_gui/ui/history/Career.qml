pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// All that the records say of one player.
Scroller {
    id: page

    // None until a game is finished.
    required property var career

    // With the name to offer.
    signal renaming(string name)

    Section {
        Layout.fillWidth: true
        color: page.career ? Qt.tint(Theme.panel, Qt.alpha(Theme.pawns[page.career.player.colour].fill, 0.16)) : Theme.panel

        RowLayout {
            spacing: Theme.space

            Pawn {
                size: 116
                colour: page.career?.player.colour ?? ""
                emblem: page.career?.player.emblem ?? ""
            }

            ColumnLayout {
                spacing: 0

                RowLayout {
                    Heading {
                        objectName: "career.name"
                        text: page.career?.player.name ?? ""
                        size: Theme.heading
                        fit: true
                        color: Theme.paper
                    }

                    Button {
                        objectName: "rename"
                        look: Button.Outline
                        icon: "edit"
                        text: qsTr("Rename or merge")
                        size: Theme.small
                        onClicked: page.renaming(page.career.player.name)
                    }
                }

                RowLayout {
                    objectName: "figures"
                    uniformCellSizes: true

                    Repeater {
                        model: page.career?.figures ?? []

                        ColumnLayout {
                            id: tile

                            required property var modelData

                            spacing: -Theme.tight
                            Accessible.role: Accessible.StaticText
                            Accessible.ignored: !enabled
                            Accessible.name: `${modelData.title} ${modelData.figure}`

                            Heading {
                                text: tile.modelData.figure
                                size: Theme.heading
                                fit: true
                                Accessible.ignored: true
                            }

                            Label {
                                Layout.fillWidth: true
                                text: tile.modelData.title
                                size: Theme.small
                                fit: true
                                color: Theme.mist
                                Accessible.ignored: true
                            }
                        }
                    }
                }
            }
        }

        Repeater {
            model: page.career?.lookalikes ?? []

            Button {
                required property string modelData

                objectName: "lookalike"
                Layout.fillWidth: true
                icon: "people"
                text: qsTr("The same person as %1?").arg(modelData)
                onClicked: page.renaming(modelData)
            }
        }
    }

    Section {
        Layout.fillWidth: true
        title: qsTr("Scores over time")

        Repeater {
            model: page.career?.chart ? [page.career.chart] : []

            ScoreChart {
                required property var modelData

                objectName: "chart"
                Layout.fillWidth: true
                scores: modelData
            }
        }

        Label {
            Layout.fillWidth: true
            text: `${page.career?.basis ?? ""} ${page.career?.chart?.legend ?? ""}`
            size: Theme.small
            color: Theme.mist
        }
    }

    RowLayout {
        spacing: Theme.gap
        uniformCellSizes: true

        Section {
            objectName: "rivals"
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            title: qsTr("Head to head")

            Repeater {
                model: page.career?.rivals ?? []

                Bar {}
            }
        }

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            visible: page.career?.wonders.length + page.career?.continents.length > 0
            spacing: Theme.gap

            Section {
                objectName: "held"
                Layout.fillWidth: true
                visible: page.career?.continents.length > 0
                title: qsTr("Wins after holding a continent")

                Repeater {
                    model: page.career?.continents ?? []

                    Bar {}
                }
            }

            Section {
                objectName: "built"
                Layout.fillWidth: true
                visible: page.career?.wonders.length > 0
                title: qsTr("Wins by wonder")

                Repeater {
                    model: page.career?.wonders ?? []

                    Bar {}
                }
            }
        }
    }
}
