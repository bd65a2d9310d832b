import QtQuick

// A ground round a column, or with more `columns`, a row.
Box {
    id: card

    default property alias content: grid.data
    property alias columns: grid.columns
    property alias spacing: grid.spacing
    property real sidePadding: Theme.space
    property real padding: Theme.gap
    // As those of a FullPage are.
    property bool framed: false
    // In a card taller than it needs, the content spreads, or else stays at the top.
    property bool spread: true
    readonly property real snugWidth: grid.implicitWidth + 2 * sidePadding

    implicitHeight: grid.implicitHeight + 2 * padding
    radius: Theme.radius + (framed ? Theme.tight : 0)
    color: Theme.panel
    border.color: Theme.raised
    border.width: framed ? 1 : 0

    SpacedGrid {
        id: grid

        x: card.sidePadding
        y: card.padding
        width: card.width - 2 * x
        height: card.spread ? card.height - 2 * y : implicitHeight
        columns: 1
    }
}
