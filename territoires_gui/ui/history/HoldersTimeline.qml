pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Who held each continent as each turn ended: a band of their colour, Age by Age.
Section {
    id: timeline

    required property Views.Overview overview
    // The height to fill, if the bands can stay large enough.
    property real room: 0
    readonly property int band: Math.max(28, Math.min(68, (room - 170) / (3 * overview.continents.length)))

    signal chosen(int moment)

    title: qsTr("Holders at the end of each turn")

    Repeater {
        model: timeline.overview.ages

        RowLayout {
            id: age

            required property Views.ToldAge modelData
            required property int index

            spacing: 0

            Column {
                Layout.preferredWidth: 84

                Title {
                    height: 28
                    text: age.modelData.title
                }

                Repeater {
                    model: timeline.overview.continents

                    Caption {
                        required property string modelData

                        height: timeline.band
                        text: modelData
                    }
                }
            }

            Repeater {
                model: age.modelData.length

                Tappable {
                    id: turn

                    required property int index
                    readonly property Views.ToldTurn told: age.modelData.turns[index] ?? null

                    objectName: `turn.${age.index + 1}.${index + 1}`
                    Layout.fillWidth: true
                    implicitHeight: bands.implicitHeight
                    enabled: told !== null
                    opacity: enabled ? 1 : 0.35
                    label: told?.spoken ?? ""
                    Accessible.ignored: !enabled
                    onClicked: timeline.chosen(told.moment)

                    Column {
                        id: bands

                        spacing: 2

                        Unspoken {
                            width: turn.width
                            height: 28
                            text: turn.index + 1
                            size: Theme.small
                            color: turn.hovered ? Theme.gold : Theme.mist
                            horizontalAlignment: Text.AlignHCenter
                        }

                        Repeater {
                            model: timeline.overview.continents.length

                            Box {
                                id: cell

                                required property int index
                                readonly property Views.Person holder: turn.told?.holders[index] ?? null

                                x: 1
                                width: turn.width - 2
                                height: timeline.band - bands.spacing
                                radius: Theme.tight
                                color: holder ? Theme.pawns[holder.colour].fill : Qt.alpha(Theme.paper, 0.1)

                                Repeater {
                                    model: cell.holder ? [cell.holder] : []

                                    Pawn {
                                        anchors.centerIn: parent
                                        standing: false
                                        size: Math.max(20, Math.min(timeline.band, turn.width) - Theme.gap)
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}
