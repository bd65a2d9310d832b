pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The board as it was, on a session that can only watch.
Layer {
    id: replay

    required property var history
    required property var view
    readonly property Session session: history.session

    objectName: "replay"
    veil: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: qsTr("The board as it was")
    Keys.onLeftPressed: earlier.press()
    Keys.onRightPressed: later.press()
    onEscaped: close()
    onViewChanged: history.replay.view = view.board
    Component.onCompleted: history.replay.view = view.board

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        Item {
            id: frame

            Layout.fillWidth: true
            Layout.fillHeight: true
            clip: true

            // A board counts on a whole stage's height.
            Loader {
                width: frame.width / scale
                height: replay.height
                scale: Math.max(0.1, frame.height / Math.max(1, replay.height))
                transformOrigin: Item.TopLeft
                active: replay.opened
                sourceComponent: replay.history.board
            }
        }

        Rectangle {
            Layout.preferredWidth: replay.width * replay.view.progress
            implicitHeight: 3
            color: Theme.gold
        }

        RowLayout {
            Layout.fillHeight: false
            Layout.margins: Theme.gap
            Layout.leftMargin: Theme.space
            Layout.rightMargin: Theme.space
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

                Label {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.target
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
}
