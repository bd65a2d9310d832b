import QtQuick
import QtQuick.Layouts
import Territoires
import "../kit"

// A code and its address, on parchment. What is put in it stands in for a code that is not shown.
Box {
    id: card

    default property alias standIn: standIn.data
    required property JoinCode code
    property string address: code.url
    property alias title: title.text
    property alias caption: caption.text
    // To be read from across the room.
    property bool large: false

    radius: large ? Theme.margin : Theme.space
    color: Theme.paper

    Box {
        anchors.fill: parent
        anchors.margins: card.large ? Theme.gap : Theme.tight + 2
        radius: card.radius - anchors.margins
        color: "transparent"
        border.color: Theme.deepGold
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: card.radius
        anchors.topMargin: Theme.margin
        spacing: card.large ? Theme.gap : Theme.tight

        Centred {
            id: title

            visible: text !== ""
            size: Theme.title
            color: Theme.ink
            serif: true
            bold: true
            fit: true
        }

        Item {
            id: standIn

            Layout.fillWidth: true
            Layout.fillHeight: true

            QrCode {
                objectName: "code"
                anchors.centerIn: parent
                width: Math.min(parent.width, parent.height)
                visible: card.address !== ""
                rows: card.code.rows
            }
        }

        Centred {
            objectName: "address"
            visible: text !== ""
            text: card.address
            size: card.large ? Theme.heading : Theme.body
            color: Theme.ink
            bold: true
            fit: true
        }

        Centred {
            id: caption

            size: card.large ? Theme.large : Theme.small
            color: Theme.sepia
            serif: card.large
            fit: card.large
        }
    }
}
