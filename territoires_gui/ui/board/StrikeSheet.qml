pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// Asks before striking out one announcement.
Message {
    required property Session session
    // As when the pawn was tapped: the referee refuses if play has moved on.
    required property Views.Seat player

    objectName: "strikeSheet"
    title: player.name
    angle: session.angle(player.seat)
    text: qsTr("An announcement cannot be changed, but one entered by mistake can be struck out.")
    yes: qsTr("Strike it out")
    no: qsTr("Keep it")
    onAccepted: session.send(player.strike_out.intent)
}
