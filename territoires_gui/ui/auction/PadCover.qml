pragma Translator: game

import QtQuick
import "../kit"
import "../views" as Views

// Names the player whose pad has opened by itself. For a moment it takes every press, then it lifts.
Rectangle {
    id: cover

    required property Views.Seat player
    property real since: -Guard.turn
    property int ticks: 0
    readonly property string call: qsTr("Your bid")

    function drop(): void {
        since = Guard.now();
    }

    function lift(): void {
        since = -Guard.turn;
    }

    objectName: "cover"
    visible: ticks >= 0 && !Guard.passed(since, Guard.turn)
    color: Qt.tint(Theme.night, Qt.alpha(Theme.pawns[player.colour].fill, 0.22))

    Timer {
        interval: 50
        repeat: true
        running: cover.visible
        onTriggered: cover.ticks++
    }

    MultiPointTouchArea {
        anchors.fill: parent
    }

    Column {
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.margin
        spacing: Theme.gap

        Pawn {
            anchors.horizontalCenter: parent.horizontalCenter
            colour: cover.player.colour
            emblem: cover.player.emblem
            size: 200
        }

        Unspoken {
            width: parent.width
            text: cover.player.name
            size: Theme.huge
            serif: true
            bold: true
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }

        Unspoken {
            width: parent.width
            text: cover.call
            size: Theme.heading
            horizontalAlignment: Text.AlignHCenter
        }

        LookAway {
            anchors.horizontalCenter: parent.horizontalCenter
            width: 9 * Theme.target
            spoken: false
        }
    }
}
