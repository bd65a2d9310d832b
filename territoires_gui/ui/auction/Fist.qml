pragma Translator: game
import QtQuick
import "../kit"

// The real coins that a contender showed, at one tap.
Amounts {
    id: fist

    required property Contender contender
    readonly property var pad: contender.row?.pad ?? null
    readonly property var entered: contender.contest.fists[contender.seat] ?? null
    readonly property string what: qsTr("Bid")

    objectName: `fist.${contender.seat}`
    visible: contender.byFist
    coins: true
    least: pad?.usual_fists[0] ?? 0
    most: pad?.usual_fists.slice(-1)[0] ?? 0
    value: contender.row?.status === "fist" && entered && entered.seal === `${pad?.seal.moment}/${pad?.seal.seen}` ? entered.coins : -1
    label: `${contender.name}, ${what}`
    onOtherAsked: contender.contest.amountAsked(contender.seat)
    onChosen: coins => {
        const refusal = contender.contest.showFist(pad.fist, coins);
        if (refusal !== "")
            contender.session.said(refusal);
    }
}
