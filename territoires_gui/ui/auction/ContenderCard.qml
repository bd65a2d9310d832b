import QtQuick
import "../kit"

// A contender at their mat, or on a narrow screen.
Contender {
    id: it

    readonly property bool wide: width >= 9.5 * Theme.target
    // Real coins have a line of their own where the card is deep enough.
    readonly property bool coinLine: editable && shown.realCoins && height >= (wide ? 3.8 : 4.6) * Theme.target
    // The bid takes a narrow card's fourth place, after its three steppers.
    readonly property bool cornered: !wide && editable
    readonly property int line: Theme.target + Theme.tight

    keyed: editable && byFist && inside.height >= keys.spare.bottom + Theme.heading + Theme.gap

    Item {
        id: inside

        // What the bid or the total takes from the name's line.
        readonly property real beside: it.cornered || it.byFist ? 0 : status.width + Theme.gap

        x: Theme.gap - 2
        y: x
        width: it.width - 2 * x
        height: it.height - 2 * y

        ContenderName {
            id: name

            width: inside.width - inside.beside
            height: it.keyed ? keys.y : bar.y - Theme.tight * !it.editable
            contender: it
            standing: false
            size: Theme.heading - Theme.tight
        }

        BidStatus {
            id: status

            x: inside.width - width
            y: it.cornered ? steppers.y + it.line : 0
            width: it.cornered ? steppers.each : 124 - 40 * it.judged
            height: it.cornered ? Theme.target : name.height + bar.height * it.editable
            contender: it
        }

        StrengthBar {
            id: bar

            y: (it.editable ? steppers.y : terms.y) - Theme.tight - height
            width: it.editable ? name.width : inside.width
            height: it.editable ? Theme.margin : 34
            contender: it
        }

        StrengthSteppers {
            id: steppers

            y: inside.height - Theme.target - it.line * (!it.wide + it.coinLine)
            contender: it
            columns: it.wide ? 3 : 2
            each: (inside.width + spacing) / columns - spacing
            narrow: it.width < 6 * Theme.target
        }

        StrengthTerms {
            id: terms

            x: Theme.tight
            y: inside.height - height
            width: inside.width - 2 * x
            height: it.wide ? Theme.heading + Theme.gap : Theme.target
            contender: it
            wraps: true
        }

        StrengthKeys {
            id: keys

            y: inside.height - spare.bottom
            width: inside.width
            visible: it.keyed
            session: it.session
            row: it.row
        }

        RealCoinKeys {
            x: inside.width - width
            y: inside.height - height
            width: it.keyed ? keys.spare.width : it.coinLine ? inside.width : status.width
            contender: it
        }
    }
}
