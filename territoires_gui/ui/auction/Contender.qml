pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// One contender's ground, and all that its parts show. ContenderRow and ContenderCard lay them out.
Box {
    id: contender

    required property ShownAuction shown
    required property int index
    // Of no use to a card, which may be turned.
    property alias backed: backing.visible
    readonly property Session session: shown.session
    readonly property RevealClock reveal: shown.reveal
    readonly property Views.Contender row: shown.auction.rows[index] ?? shown.auction.rows[0]
    readonly property int seat: row.seat
    readonly property Views.Seat player: shown.player(seat)
    readonly property color fill: Theme.pawns[player.colour].fill
    readonly property bool judged: shown.auction.verdict !== null && (shown.playing || shown.reviewing)
    readonly property int bid: judged ? row.bid ?? 0 : 0
    readonly property int total: row.strength + Math.min(bid, reveal.counted)
    readonly property bool leads: shown.decided && row.top
    readonly property string kind: leads ? shown.verdict?.kind ?? "" : ""
    // A bidder's figures are on their pad, unless the bids are real coins.
    readonly property bool editable: !judged && !session.watchOnly && (shown.realCoins || row.status === "standing")
    // With room for keys, which take the bar's place. Otherwise the figures have steppers.
    property bool keyed: false
    readonly property bool byFist: shown.realCoins && Boolean(row.pad?.fist) && row.status !== "sealed"
    // For one who leads, it runs from 0 to 1 as the verdict falls.
    readonly property real finale: leads ? reveal.finale : 0
    readonly property real sweep: 1 - (1 - Math.min(1, finale * 1.6)) ** 3

    objectName: `row.${seat}`
    radius: Theme.radius + Theme.tight
    color: Qt.darker(Theme.night, 1.25)
    border.color: Theme.raised
    border.width: 1.5
    Accessible.role: Accessible.Grouping
    Accessible.ignored: !enabled
    Accessible.name: shown.suspense ? player.name : row.summary

    // Those who tie knock against each other.
    transform: Translate {
        x: contender.kind === "tie" ? Math.sin(contender.finale * 5 * Math.PI) * (1 - contender.finale) * 16 * (-1) ** (contender.index + 1) : 0
    }

    // Square and opaque, so that the software renderer repaints nothing under a falling coin.
    Rectangle {
        id: backing

        anchors.fill: parent
        anchors.margins: parent.border.width
        anchors.leftMargin: parent.radius
        anchors.rightMargin: parent.radius
        visible: false
        color: parent.color
    }

    Loader {
        anchors.fill: parent
        active: contender.leads

        sourceComponent: Box {
            objectName: `top.${contender.seat}`
            radius: contender.radius
            color: "transparent"
            border.color: contender.kind === "tie" ? Theme.mist : Theme.gold
            border.width: 3

            Box {
                z: -1
                width: parent.width * contender.sweep
                height: parent.height
                radius: contender.radius
                color: Qt.tint(Theme.night, Qt.alpha(contender.kind === "tie" ? Theme.edge : contender.fill, 0.22 + 0.6 * (1 - contender.finale)))
            }
        }
    }
}
