pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The board as it was, on a session that can only watch.
Layer {
    id: replay

    required property Session session
    required property Views.ReplayPage view
    required property Component board
    // The one that `board` reads.
    required property Session boardSession
    readonly property int stripHeight: 96

    objectName: "replay"
    veil: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: qsTr("The board as it was")
    Keys.onLeftPressed: earlier.press()
    Keys.onRightPressed: later.press()
    onEscaped: close()
    onUppermostChanged: table.now()
    onViewChanged: boardSession.view = view.board
    Component.onCompleted: boardSession.view = view.board

    // A board counts on a whole stage's height, and paints its map for the size that it first has.
    LazyLoader {
        id: table

        width: replay.width / scale
        height: replay.height
        scale: Math.max(0.1, 1 - replay.stripHeight / Math.max(1, replay.height))
        transformOrigin: Item.TopLeft
        clip: true
        sourceComponent: replay.board
    }

    Rectangle {
        id: progress

        y: replay.height - replay.stripHeight
        width: replay.width * replay.view.progress
        height: 3
        color: Theme.gold
    }

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.space
        anchors.topMargin: progress.y + progress.height + Theme.gap
        anchors.bottomMargin: Theme.gap
        spacing: Theme.gap

        Button {
            objectName: "back"
            look: Button.Outline
            icon: "close"
            label: qsTr("Back")
            onClicked: replay.close()
        }

        ColumnLayout {
            objectName: "caption"
            Layout.leftMargin: Theme.gap
            spacing: 0

            Heading {
                text: replay.view.headline
                size: Theme.large
                fit: true
            }

            Paragraph {
                Layout.preferredHeight: 48
                text: replay.view.detail
                size: Theme.small
                fit: true
                lines: 3
                verticalAlignment: Text.AlignTop
            }
        }

        Button {
            id: earlier

            objectName: "earlier"
            enabled: replay.view.earlier !== null
            guard: Guard.none
            icon: "back"
            text: replay.height > replay.width ? "" : label
            label: qsTr("Earlier")
            onClicked: replay.session.send(replay.view.earlier)
        }

        Button {
            id: later

            objectName: "later"
            enabled: replay.view.later !== null
            guard: Guard.none
            icon: "next"
            text: replay.height > replay.width ? "" : label
            label: qsTr("Later")
            onClicked: replay.session.send(replay.view.later)
        }
    }
}
