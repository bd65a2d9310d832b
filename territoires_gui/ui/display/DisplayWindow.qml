pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import Territoires
import "../kit"

// Read from across a room: it lays out on the fewest units that screens are made for, so all is larger.
Window {
    id: window

    required property DisplayPresenter presenter
    required property bool playing
    required property Component table
    property Component overlay
    readonly property string name: qsTr("Table display")
    // Opened full screen, it has no smaller size to go back to.
    property bool neverWindowed: true

    objectName: "displayWindow"
    title: `${name} – Territoires`
    color: Theme.night
    minimumWidth: 320
    minimumHeight: 180
    transientParent: null
    onClosing: Qt.callLater(presenter.close)
    onVisibilityChanged: visibility => {
        if (visibility === Window.Windowed && neverWindowed) {
            neverWindowed = false;
            presenter.shrink(window);
        }
    }

    Item {
        readonly property bool wide: window.width >= window.height

        objectName: "displayStage"
        anchors.centerIn: parent
        width: window.width / scale
        height: window.height / scale
        scale: Math.max(0.1, Math.min(window.width / (wide ? 1024 : 640), window.height / (wide ? 640 : 1024)))
        focus: true
        Keys.onPressed: event => {
            const full = window.visibility === Window.FullScreen;
            if (event.key === Qt.Key_F11 || event.matches(StandardKey.FullScreen) || event.key === Qt.Key_Escape && full)
                window.presenter.toggleFullScreen(window);
        }

        Loader {
            anchors.fill: parent
            sourceComponent: window.playing ? window.table : title
        }

        Loader {
            anchors.fill: parent
            sourceComponent: window.overlay
        }
    }

    Component {
        id: title

        Item {
            Backdrop {
                anchors.fill: parent
            }

            Rectangle {
                anchors.fill: parent
                color: Theme.scrim
            }

            ColumnLayout {
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.margin
                spacing: 0

                Centred {
                    text: "Territoires"
                    size: 1.5 * Theme.huge
                    serif: true
                    bold: true
                    color: Theme.paleGold
                }

                Centred {
                    text: qsTr("The common board for the 7 Wonders fan expansion")
                    size: Theme.heading
                    serif: true
                }
            }
        }
    }
}
