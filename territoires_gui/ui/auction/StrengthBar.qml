pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A contender's strength as a bar, and the coins of their bid falling after it.
// All the bars share one scale, so the one that reaches furthest has won.
Item {
    id: track

    required property Contender contender
    readonly property ShownAuction shown: contender.shown
    readonly property int strength: contender.row.strength
    readonly property int lowest: shown.auction.low
    // Even the lowest bar has room for its number.
    readonly property real stub: Math.max(height * 1.5, 36)
    readonly property real coin: height * 1.06
    readonly property real unit: Math.max(0, Math.min(height * 1.1, (width - stub - coin) / Math.max(1, shown.highest - lowest)))
    // Where the strength ends.
    readonly property real end: stub + (strength - lowest) * unit

    visible: !contender.keyed

    Box {
        anchors.fill: parent
        radius: bar.radius
        color: Qt.tint(track.contender.color, Qt.alpha(Theme.panel, 0.75))
        opacity: track.contender.leads ? 0.75 : 1
    }

    Box {
        id: bar

        property real drawn: track.strength
        property color ink: Theme.pawns[track.contender.player.colour].ink === "ink" ? Theme.ink : "white"
        readonly property bool guess: track.contender.row.guess

        width: track.stub + (drawn - track.lowest) * track.unit
        height: parent.height
        radius: Theme.radius / 2
        color: track.contender.fill
        border.color: "#50f4ead2"
        border.width: guess ? 2 : 1

        // A debt or a guess is only an outline.
        states: State {
            name: "outline"
            when: track.strength < 0 || bar.guess

            PropertyChanges {
                bar.color: Theme.night
                bar.ink: track.strength < 0 ? Theme.alert : Theme.paper
                bar.border.color: track.strength < 0 ? Theme.alert : Qt.tint(track.contender.fill, "#30f4ead2")
            }
        }

        Behavior on drawn {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Label {
            id: words

            x: Theme.gap
            height: parent.height
            text: room.advanceWidth + 2 * x <= track.end ? room.text : track.contender.row.strength_figure
            size: Math.max(Theme.tiny, track.height * 0.58)
            bold: !bar.guess
            color: bar.ink
            Accessible.ignored: true
        }

        TextMetrics {
            id: room

            font.family: Theme.sans
            font.pixelSize: words.size
            font.bold: words.bold
            text: track.contender.row.strength_text
        }
    }

    LazyLoader {
        x: track.end
        height: parent.height
        wanted: track.contender.judged

        sourceComponent: FallingCoins {
            contender: track.contender
            unit: track.unit
            coin: track.coin
        }
    }
}
