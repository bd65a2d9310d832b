pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A lane for each player. Lanes change places as the count goes, and a key names the colours.
Item {
    id: race

    required property var view
    required property var counts
    required property real progress
    required property bool counting
    readonly property var ranks: view.podium.ranks
    // How many categories' bars have stopped growing.
    readonly property int landed: Math.min(counts.length, Math.floor(progress + 0.35))
    readonly property var standing: !counting && ranks.length > 0 ? ranks.map(rank => rank.seat) : counts[landed - 1]?.order ?? view.order
    readonly property real pitch: Math.min((height - legend.height - Theme.gap) / view.order.length, 2 * Theme.target)

    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width
        spacing: Theme.gap

        Item {
            width: parent.width
            height: race.pitch * race.view.order.length

            Repeater {
                model: race.view.seats.length

                Lane {
                    id: lane

                    required property int index
                    property real row: race.standing.indexOf(index)

                    y: row * race.pitch
                    z: -row
                    width: race.width
                    height: race.pitch - Theme.tight
                    player: race.view.seats[index] ?? race.view.seats[0]
                    rank: race.counting ? null : race.ranks.find(each => each.seat === index) ?? null
                    counts: race.counts
                    progress: race.progress
                    gains: race.view.podium.gains
                    losses: race.view.podium.losses

                    Behavior on row {
                        enabled: race.counting

                        NumberAnimation {
                            duration: Theme.slow
                            easing.type: Easing.InOutCubic
                        }
                    }
                }
            }
        }

        Flow {
            id: legend

            width: parent.width
            spacing: Theme.tight

            Repeater {
                model: race.counts.length

                RowColour {
                    id: swatch

                    required property int index

                    width: title.implicitWidth + Theme.space
                    height: title.implicitHeight + Theme.tight
                    opacity: race.progress >= index ? 1 : 0.25
                    key: race.counts[index]?.key ?? ""

                    Label {
                        id: title

                        anchors.centerIn: parent
                        text: race.counts[swatch.index]?.label ?? ""
                        size: Theme.small
                        color: swatch.ink
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
}
