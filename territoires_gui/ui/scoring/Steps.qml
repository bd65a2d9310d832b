pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// The first three, on their steps. Players who share a place stand equally high.
Item {
    id: steps

    // From left to right.
    required property var ranks
    required property var seats
    property bool shown: true
    property real rise: shown ? 1 : 0
    readonly property real column: Math.min(width / Math.max(ranks.length, 1), height / 2.6)

    visible: shown

    Behavior on rise {
        NumberAnimation {
            duration: Theme.time(700)
            easing.type: Easing.OutBack
        }
    }

    Sign {
        anchors.centerIn: parent
        visible: steps.ranks.length === 0
        name: "laurel"
        size: Math.min(steps.width, steps.height) * 0.8
    }

    Row {
        anchors.centerIn: parent
        height: Math.min(steps.height, steps.column * 4.2)
        spacing: 2

        Repeater {
            model: steps.ranks.length

            Item {
                id: step

                required property int index
                readonly property var rank: steps.ranks[index] ?? steps.ranks[0]
                readonly property var player: steps.seats[rank?.seat ?? 0]
                readonly property int place: rank?.place ?? 1
                readonly property color metal: [Theme.gold, "#b9c0c4", "#c98f63"][place - 1] ?? Theme.mist

                objectName: `step.${player.seat}`
                width: steps.column - 2
                height: parent?.height ?? 0

                Sign {
                    anchors.centerIn: pawn
                    visible: step.place === 1
                    name: "glow"
                    size: step.width * 2.4
                    opacity: 0.55
                }

                Sign {
                    anchors.horizontalCenter: pawn.horizontalCenter
                    anchors.bottom: pawn.top
                    visible: step.place === 1
                    name: "crown"
                    size: pawn.width * 0.7
                    scale: steps.rise
                }

                Pawn {
                    id: pawn

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: block.top
                    colour: step.player.colour
                    emblem: step.player.emblem
                    size: step.height * 0.3
                }

                Box {
                    id: block

                    anchors.bottom: parent.bottom
                    width: parent.width
                    height: step.height * (0.3 + (3 - step.place) * 0.11 * steps.rise)
                    topLeftRadius: Theme.tight
                    topRightRadius: Theme.tight

                    gradient: Gradient {
                        GradientStop {
                            position: 0
                            color: Qt.lighter(step.metal, 1.2)
                        }

                        GradientStop {
                            position: 1
                            color: Qt.darker(step.metal, 1.2)
                        }
                    }

                    Box {
                        y: Theme.gap
                        width: parent.width
                        height: 2
                        color: Qt.darker(step.metal, 1.3)
                    }

                    Column {
                        x: Theme.tight
                        y: Theme.gap + Theme.tight
                        width: parent.width - Theme.gap

                        Engraving {
                            height: step.height * 0.12
                            text: step.rank?.place_text ?? ""
                            size: Theme.title
                            serif: true
                        }

                        Box {
                            anchors.horizontalCenter: parent.horizontalCenter
                            visible: step.place === 1
                            width: Math.min(step.width * 0.8, step.height * 0.22)
                            height: width
                            radius: width / 2
                            color: Theme.night

                            WonderSign {
                                anchors.centerIn: parent
                                wonder: step.player.wonder_key
                                size: parent.width * 0.68
                            }

                            Sign {
                                anchors.centerIn: parent
                                visible: step.player.wonder_key === ""
                                name: "laurel"
                                size: parent.width * 0.8
                            }
                        }
                    }

                    Engraving {
                        x: Theme.tight
                        anchors.bottom: parent.bottom
                        anchors.bottomMargin: Theme.tight
                        width: parent.width - Theme.gap
                        height: step.height * 0.13
                        text: step.player.name
                        size: Theme.large
                    }
                }
            }
        }
    }

    component Engraving: PlayerName {
        width: parent.width
        color: Theme.ink
        horizontalAlignment: Text.AlignHCenter
    }
}
