import QtQuick
import "../kit"
import "../views" as Views

// A threatened holder's answer.
Button {
    required property Session session
    required property Views.Seat player
    readonly property Views.Offer offer: player.threat?.defend ?? null

    objectName: `defend.${player.seat}`
    visible: offer !== null
    text: offer?.label ?? ""
    label: `${player.name}, ${text}`
    color: Theme.paper
    ink: Theme.ink
    onClicked: session.send(offer.intent)
}
