pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// Shown once a game has been deleted, to take that back.
Card {
    id: band

    required property Session session
    required property Views.Offer offer

    visible: offer !== null
    framed: true
    columns: 2
    color: Theme.night

    Paragraph {
        text: qsTr("The game was deleted.")
        color: Theme.paleGold
    }

    Button {
        objectName: "undelete"
        icon: "undo"
        text: band.offer?.label ?? ""
        onClicked: band.session.send(band.offer.intent)
    }
}
