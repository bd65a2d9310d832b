pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// The coins of a bid, which land one after another from the end of the strength's bar.
Item {
    id: coins

    required property Contender contender
    // The length of one point on the bar, and the size of a coin.
    required property real unit
    required property real coin
    readonly property RevealClock reveal: contender.reveal
    readonly property int bid: contender.bid
    // How much of the bid is counted as each coin lands.
    readonly property list<int> counts: Array.from(reveal.counts).slice(1).filter((_, index) => reveal.counts[index] < bid).map(count => Math.min(bid, count))
    // In beats: in a quick shower several coins are in the air at once.
    readonly property real flight: Math.max(0.8, reveal.last / 7)
    // It stops at this bid's last coin, so that a short bid costs no more frames.
    readonly property real beat: Math.min(reveal.beat, counts.length)
    // Where the scale is tight, the coins overlap like a roll, and the last one sticks out by this much.
    readonly property real overhang: Math.max(0, coin - unit)

    Repeater {
        model: coins.counts.length

        Sign {
            required property int index
            readonly property real fallen: Math.max(0, Math.min(1, 1 + (coins.beat - index - 1) / coins.flight))

            objectName: "falling"
            name: "coin-face"
            size: coins.coin
            x: (coins.counts[index] ?? 0) * coins.unit + coins.overhang - width
            y: (coins.height - height) / 2 - (1 - fallen * fallen) * coins.height * 1.6
            visible: fallen > 0
            opacity: Math.min(1, fallen * 3)
            scale: 1 + (1 - fallen * fallen) * 0.7
            rotation: (1 - fallen) * (index % 2 ? 70 : -70)
        }
    }

    // The flash of each coin that lands.
    Sign {
        x: Math.min(coins.bid, coins.reveal.counted) * coins.unit + coins.overhang - (coins.coin + width) / 2
        anchors.verticalCenter: parent.verticalCenter
        name: "glow"
        size: coins.height * 3
        visible: coins.contender.shown.suspense && coins.reveal.landed > 0 && coins.reveal.landed <= coins.counts.length
        opacity: visible ? 1 - coins.reveal.beat % 1 : 0
    }

    // The line to beat.
    Rectangle {
        x: (coins.reveal.best - coins.contender.row.strength) * coins.unit + coins.overhang + 1
        anchors.verticalCenter: parent.verticalCenter
        width: 3
        height: coins.height + Theme.gap
        color: Theme.paleGold
    }
}
