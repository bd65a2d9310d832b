pragma Translator: game
import QtQuick
import Territoires
import "../kit"

// The joining code over the table display: large while people join, then in the top right corner.
Item {
    id: root

    required property JoinCode invitation
    readonly property string address: invitation.url.replace("http://", "")
    readonly property int cornerSide: 124

    anchors.fill: parent
    visible: address !== ""

    Rectangle {
        objectName: "invitation.corner"
        anchors.top: parent.top
        anchors.right: parent.right
        width: root.cornerSide + 2 * Theme.tight
        height: width
        visible: !root.invitation.prominent
        bottomLeftRadius: Theme.radius
        color: Theme.night

        QrCode {
            anchors.centerIn: parent
            width: root.cornerSide
            rows: root.invitation.rows
        }

        Label {
            anchors.right: parent.left
            anchors.rightMargin: Theme.gap
            width: Math.min(implicitWidth, root.width / 4)
            height: Theme.bar
            text: root.address
            size: Theme.large
            fit: true
        }
    }

    Rectangle {
        objectName: "invitation.large"
        anchors.fill: parent
        visible: root.invitation.prominent
        color: Theme.scrim

        CodeCard {
            anchors.centerIn: parent
            width: Math.min(parent.width - 2 * Theme.space, 680)
            height: 600
            large: true
            code: root.invitation
            address: root.address
            title: qsTr("Scan to play on your phone")
            caption: qsTr("Join the same Wi-Fi, scan, and tap your name.")
        }
    }
}
