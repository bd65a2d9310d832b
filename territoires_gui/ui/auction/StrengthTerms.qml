pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Every term of a total, in words. The bid joins them once its last coin has dropped.
LazyLoader {
    id: terms

    required property Contender contender
    property int size: Theme.body
    property bool wraps: false

    wanted: !contender.editable

    sourceComponent: Item {
        objectName: `terms.${terms.contender.seat}`

        Label {
            id: strength

            width: Math.min(terms.width - bid.width - Theme.gap, terms.wraps ? Infinity : Math.ceil(natural.advanceWidth) + Theme.gap)
            height: terms.height
            text: terms.contender.row.terms.filter(term => term.key !== "bid").map(term => term.text.replace(/ /g, "\u00a0")).join("  ")
            size: terms.size
            color: Theme.mist
            fit: true
            // More than there is room for: out of lines, Qt elides rather than shrinks.
            lines: terms.wraps ? 5 : 1
            lineHeight: terms.wraps ? 0.9 : 1
        }

        TextMetrics {
            id: natural

            font: strength.font
            text: strength.text
        }

        Label {
            id: bid

            x: strength.text ? strength.width + Theme.gap : 0
            height: terms.height
            visible: terms.contender.judged && terms.contender.reveal.counted >= terms.contender.bid
            text: visible ? terms.contender.row.terms.find(term => term.key === "bid")?.text ?? "" : ""
            size: terms.size
            bold: true
            color: Theme.paleGold
        }
    }
}
