import QtQuick
import "../kit"

// What is at stake, until the last coin; then the verdict, stamped in its place.
Label {
    required property ShownAuction shown
    property bool spoken: true
    readonly property real stamped: shown.decided ? 1 - (1 - Math.min(1, shown.reveal.finale * 2)) ** 3 : 1

    objectName: "headline"
    text: (shown.decided && shown.verdict?.headline) || shown.auction.title
    size: Theme.title
    serif: true
    bold: true
    fit: true
    color: shown.decided && shown.verdict?.winner !== null ? Theme.paleGold : Theme.paper
    horizontalAlignment: Text.AlignHCenter
    opacity: stamped
    scale: 1.5 - 0.5 * stamped
    Accessible.role: Accessible.Heading
    Accessible.ignored: !spoken || !enabled
}
