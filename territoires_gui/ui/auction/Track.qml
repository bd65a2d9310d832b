pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A contender's strength as a bar, and the coins of their bid falling after it.
// All the tracks share one scale, so the one that reaches furthest has won.
Item {
    id: track

    required property Contender contender
    readonly property Contest contest: contender.contest
    readonly property Reveal reveal: contest.reveal
    // Coins outlive a discarded track by a moment, so they follow only what is its own.
    readonly property real beat: reveal.beat
    readonly property var beats: reveal.beats
    readonly property int strength: contender.row?.strength ?? 0
    readonly property int bid: contender.bid
    readonly property int coins: beats.filter(each => each.coins < bid).length
    readonly property int lowest: contest.auction?.low ?? 0
    // Even the lowest bar has room for its number.
    readonly property real stub: Math.max(height * 1.5, 36)
    readonly property real unit: contest.alone ? height * 1.1 : Math.max(0, Math.min(height * 1.1, (width - stub - coin) / Math.max(1, contest.highest - lowest)))
    readonly property real coin: height * 1.06
    // Where the scale is tight, the coins overlap like a roll, and the last one sticks out by this much.
    readonly property real overhang: Math.max(0, coin - unit)
    readonly property var paint: Theme.pawns[contender.player?.colour]

    function reach(total: real): real {
        return contest.alone ? (total - strength) * unit : stub + (total - lowest) * unit;
    }

    Box {
        anchors.fill: parent
        visible: bar.visible
        radius: bar.radius
        color: Qt.alpha(Theme.panel, 0.75)
    }

    Box {
        id: bar

        property real shown: track.strength
        // A guess is only an outline.
        readonly property bool guess: Boolean(track.contender.row?.guess)

        width: track.reach(shown)
        visible: !track.contest.alone
        height: parent.height
        radius: Theme.radius / 2
        color: guess || track.strength < 0 ? Theme.night : track.paint?.fill ?? Theme.raised
        border.color: track.strength < 0 ? Theme.alert : guess ? Qt.tint(track.paint?.fill ?? Theme.edge, "#30f4ead2") : "#50f4ead2"
        border.width: guess ? 2 : 1

        Behavior on shown {
            NumberAnimation {
                duration: Theme.quick
            }
        }

        Label {
            id: words

            readonly property string number: track.contender.row?.strength_figure ?? ""

            x: Theme.gap
            height: parent.height
            text: room.advanceWidth + 2 * x <= track.reach(track.strength) ? room.text : number
            size: Math.max(Theme.tiny, parent.height * 0.58)
            bold: !bar.guess
            color: track.strength < 0 ? Theme.alert : bar.guess ? Theme.paper : track.paint?.ink === "ink" ? Theme.ink : "white"
            Accessible.ignored: true
        }

        TextMetrics {
            id: room

            font: words.font
            text: track.contender.row?.strength_text ?? ""
        }
    }

    Repeater {
        model: track.coins

        Sign {
            required property int index
            // In a quick shower several coins are in the air at once.
            readonly property real fallen: Math.max(0, Math.min(1, 1 + (track.beat - index - 1) / Math.max(0.8, (track.beats.length - 1) / 7)))

            objectName: "falling"
            name: "coin-face"
            size: track.coin
            x: track.reach(track.strength + Math.min(track.bid, track.beats[index + 1]?.coins ?? 0)) + track.overhang - width
            y: (track.height - height) / 2 - (1 - fallen * fallen) * track.height * 1.6
            visible: fallen > 0
            opacity: Math.min(1, fallen * 3)
            scale: 1 + (1 - fallen * fallen) * 0.7
            rotation: (1 - fallen) * (index % 2 ? 70 : -70)
        }
    }

    // The flash of each coin that lands.
    Sign {
        name: "glow"
        size: track.height * 3
        x: track.reach(track.strength + Math.min(track.bid, track.reveal.counted)) + track.overhang - (track.coin + width) / 2
        anchors.verticalCenter: parent.verticalCenter
        visible: track.contest.suspense && track.reveal.landed > 0 && track.reveal.landed <= track.coins
        opacity: 1 - track.beat % 1
    }

    // The line to beat.
    Box {
        x: track.reach(track.reveal.best) + track.overhang + 1
        anchors.verticalCenter: parent.verticalCenter
        width: 3
        height: parent.height + Theme.gap
        radius: 1.5
        visible: track.contender.judged && !track.contest.alone
        color: Theme.paleGold
    }
}
