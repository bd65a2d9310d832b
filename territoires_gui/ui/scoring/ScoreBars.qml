pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// A bar for each player. They change places as the count goes, and a key names the colours.
Item {
    id: bars

    required property Views.Podium podium
    required property list<Views.Seat> seats
    required property list<int> order
    required property real progress
    required property bool counting
    // How many categories' bars have stopped growing.
    readonly property int landed: Math.min(podium.counts.length, Math.floor(progress + 0.35))
    readonly property list<int> standing: !counting && podium.ranks.length > 0 ? podium.ranks.map(rank => rank.seat) : podium.counts[landed - 1]?.order ?? order
    readonly property real gapAbove: Math.round((height - pitch * order.length - Theme.gap - legend.height) / 2)
    readonly property real pitch: Math.min((height - legend.height - Theme.gap) / order.length, 2 * Theme.target)

    Repeater {
        model: bars.seats.length

        ScoreBar {
            required property int index
            property real row: bars.standing.indexOf(index)

            y: bars.gapAbove + row * bars.pitch
            z: -row
            width: bars.width
            height: bars.pitch - Theme.tight
            player: bars.seats[index] ?? bars.seats[0]
            rank: bars.counting ? null : bars.podium.ranks.find(each => each.seat === index) ?? null
            podium: bars.podium
            progress: bars.progress

            Behavior on row {
                enabled: bars.counting

                NumberAnimation {
                    duration: Theme.slow
                    easing.type: Easing.InOutCubic
                }
            }
        }
    }

    Flow {
        id: legend

        y: bars.gapAbove + bars.pitch * bars.order.length + Theme.gap
        width: parent.width
        spacing: Theme.tight

        Repeater {
            model: bars.podium.counts

            RowColour {
                id: swatch

                required property int index
                required property Views.Count modelData

                width: title.implicitWidth + Theme.space
                height: title.implicitHeight + Theme.tight
                opacity: bars.progress >= index ? 1 : 0.25
                key: modelData.key

                Unspoken {
                    id: title

                    anchors.centerIn: parent
                    text: swatch.modelData.label
                    size: Theme.small
                    color: swatch.ink
                }
            }
        }
    }
}
