import QtQuick
import "../kit"

// A contender across the width of an upright screen: on two lines, or on one when there are many.
Contender {
    id: it

    readonly property bool slim: height < (editable ? 2 * Theme.target : 80)
    readonly property bool fists: editable && shown.realCoins
    // The steppers are beside the bar, not under it.
    readonly property bool oneLine: slim && editable
    readonly property Sizes tallSizes: session.watchOnly || shown.count === 2 && !keyed ? largeSizes : twoLineSizes
    readonly property Sizes sizes: slim ? slimSizes : tallSizes

    // The shares are of the row's width for the name, and of its height for the rest.
    component Sizes: QtObject {
        property real nameShare: 0.2
        property real barShare: 0.44
        property real termsShare: 0.32
        property int name: Theme.heading
        property int terms: Theme.large
        property int spacing: Theme.space
        property int inset: Theme.gap
    }

    backed: true
    keyed: fists && byFist && !slim

    Sizes {
        id: twoLineSizes

        barShare: it.editable ? 0.36 : 0.44
    }

    Sizes {
        id: largeSizes

        nameShare: 0.25
        name: Theme.title
        barShare: it.editable ? 0.36 : 0.5
        terms: it.session.watchOnly ? Theme.heading - Theme.tight : Theme.large
        inset: Theme.tight
    }

    Sizes {
        id: slimSizes

        nameShare: 0.17
        barShare: 0.5
        termsShare: 0.42
        name: Theme.large
        terms: Theme.small
        spacing: Theme.gap
        inset: 0
    }

    ContenderName {
        id: name

        x: Theme.gap
        y: it.sizes.inset
        width: Math.max(it.width * (it.keyed ? 0.17 : it.sizes.nameShare), 11.5 * Theme.tiny)
        height: it.height - 2 * y
        contender: it
        standing: !it.slim
        size: it.sizes.name
    }

    Item {
        id: middle

        readonly property real under: it.editable ? Theme.target : it.height * it.sizes.termsShare

        x: name.x + name.width + it.sizes.spacing
        y: name.y
        width: it.fists ? steppers.span + 64 * it.slim : it.width - x - 140 - 2 * it.sizes.spacing
        height: name.height

        StrengthBar {
            id: bar

            y: (parent.height - height - (it.oneLine ? 0 : middle.under + it.sizes.inset / 2)) / 2
            width: it.oneLine ? steppers.x - Theme.gap : parent.width
            height: it.height * it.sizes.barShare
            contender: it
        }

        StrengthSteppers {
            id: steppers

            x: it.oneLine ? parent.width - span : 0
            y: it.oneLine ? (parent.height - Theme.target) / 2 : terms.y
            contender: it
            narrow: it.slim && it.width < (it.fists ? 19 : 17) * Theme.target
            spacing: it.slim || it.fists && it.width < 23 * Theme.target ? Theme.tight : Theme.space
        }

        StrengthTerms {
            id: terms

            y: bar.y + bar.height + it.sizes.inset / 2
            width: parent.width
            height: middle.under
            contender: it
            size: it.sizes.terms
        }
    }

    BidStatus {
        id: status

        x: middle.x + middle.width + it.sizes.spacing
        y: name.y
        width: it.width - x - it.sizes.spacing
        height: name.height
        contender: it
    }

    StrengthKeys {
        id: keys

        x: name.x + name.width + Theme.tight
        anchors.verticalCenter: parent.verticalCenter
        width: it.width - x - Theme.gap
        visible: it.keyed
        session: it.session
        row: it.row
    }

    RealCoinKeys {
        x: it.keyed ? keys.x + keys.spare.x : status.x
        y: it.keyed ? keys.y + keys.spare.y : 0
        width: it.keyed ? keys.spare.width : status.width
        height: it.keyed ? keys.spare.height : it.height
        contender: it
    }
}
