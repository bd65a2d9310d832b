pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import Territoires
import "../kit"

// The display's window while it is shown, and the sheet that chooses its screen.
Item {
    id: display

    required property DisplayPresenter presenter
    // A watcher's.
    required property RefereeLink link
    // Shown while a game is open: a Table for `session`.
    required property Component table
    // Laid over it.
    property Component overlay
    readonly property alias session: session

    function chooseScreen(): void {
        screens.open();
    }

    Session {
        id: session

        link: display.link
        watchOnly: true
    }

    Loader {
        active: display.presenter.shown
        onLoaded: display.presenter.present(item)

        sourceComponent: DisplayWindow {
            presenter: display.presenter
            playing: display.session.view.clock !== null
            table: display.table
            overlay: display.overlay
        }
    }

    Sheet {
        id: screens

        objectName: "screenSheet"
        title: qsTr("Choose the display’s screen")

        Repeater {
            model: display.presenter.screens

            Button {
                required property int index
                required property string modelData

                objectName: `screen.${modelData}`
                Layout.fillWidth: true
                text: display.presenter.labels[index] ?? ""
                selected: index === display.presenter.current
                onClicked: {
                    screens.close();
                    Qt.callLater(display.presenter.pick, modelData);
                }
            }
        }

        Paragraph {
            text: qsTr("Extend the desktop, or share only the display: a mirror shows the bids.")
            color: Theme.mist
        }
    }
}
