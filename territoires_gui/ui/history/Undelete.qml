pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Shown once a game has been deleted, to take that back.
Panel {
    id: band

    required property Session session
    required property var offer

    visible: offer !== null
    implicitHeight: Theme.bar
    color: Theme.night

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.space
        anchors.rightMargin: Theme.gap

        Label {
            Layout.fillWidth: true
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
}
