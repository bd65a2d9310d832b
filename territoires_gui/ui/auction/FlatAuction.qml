pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// The auction flat on the table: each contender at their mat, and the words for both long sides.
Item {
    id: flat

    required property ShownAuction shown
    property alias corner: table.corner
    // Every land is near one edge of the map, and cannot be brought between the two panels: they keep to the other side.
    readonly property bool keepLeft: shown.auction.continent === "asia"
    readonly property rect middle: table.middle
    // For the holder and two challengers, who stand near the middle of a map too narrow to slide.
    readonly property int landRoom: Math.max(7.5 * Theme.target, 0.54 * middle.width)
    readonly property size panel: Qt.size(Math.min(330, Math.max(middle.height >= 290 ? 240 : 292, (middle.width - landRoom) / 2)), Math.min(300, middle.height - Theme.gap))
    readonly property real taken: 2 * (panel.width + Theme.gap)
    readonly property rect clearing: Qt.rect(middle.x + (keepLeft ? taken : 0), middle.y, middle.width - taken, middle.height)
    // The panel of the near side, then of the far one.
    readonly property list<rect> panels: [taken / 2, 0].map(x => Qt.rect(x + (keepLeft ? middle.x + Theme.gap : clearing.right), middle.y + (middle.height - panel.height) / 2, panel.width, panel.height))

    // Best first. Eight of the last go round the smallest window unshrunk.
    function cardSizes(): list<size> {
        if (!shown.realCoins && !shown.auction.rows.some(row => row.status === "standing") || shown.auction.verdict)
            return [Qt.size(488, 172), Qt.size(316, 200)];
        const roomy = shown.realCoins ? [Qt.size(616, 216), Qt.size(568, 216), Qt.size(432, 268), Qt.size(488, 202), Qt.size(316, 252)] : [Qt.size(488, 150)];
        return [...roomy, Qt.size(316, 200), Qt.size(240, 200)];
    }

    Repeater {
        model: [180, 0]

        AuctionPanel {
            required property int modelData

            x: flat.panels[modelData / 180].x
            y: flat.panels[modelData / 180].y
            width: flat.panel.width
            height: flat.panel.height
            rotation: modelData
            shown: flat.shown
            spoken: modelData === 0
            columns: height < 280 ? 3 : width < 292 && !flat.shown.verdict ? 1 : 2
        }
    }

    RoundTable {
        id: table

        anchors.fill: parent
        places: flat.shown.auction.rows.map(row => flat.shown.session.places[row.seat]).filter(Boolean)
        leastMiddle: Qt.size(600, 200)
        sizes: flat.cardSizes()

        card: ContenderCard {
            shown: flat.shown
            index: (parent as Place).index
        }
    }
}
