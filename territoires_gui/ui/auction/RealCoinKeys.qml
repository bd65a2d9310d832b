pragma Translator: game
import QtQuick
import "../kit"

// The real coins that a contender showed, at one tap.
NumberKeys {
    required property Contender contender
    readonly property string what: qsTr("Bid")

    objectName: `fist.${contender.seat}`
    visible: contender.byFist
    coins: true
    other: true
    values: contender.row.pad?.usual_fists ?? []
    value: contender.shown.fistOf(contender.row)
    label: `${contender.player.name}, ${what}`
    onOtherAsked: contender.shown.amountAsked(contender.seat)
    onChosen: amount => {
        const refusal = contender.shown.showFist(contender.row.pad.fist, amount);
        if (refusal !== "")
            contender.session.said(refusal);
    }
}
