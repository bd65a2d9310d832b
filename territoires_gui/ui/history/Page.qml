import QtQuick
import "../kit"

// A Layer that exists while the referee has its page open. Closing the layer closes the page.
Loader {
    id: page

    required property var history
    required property string file
    required property var view
    // While true, the page stays open without its layer.
    property bool held: false
    // Most changes of the whole view leave this part as it was, and must not rebuild its rows.
    readonly property string json: JSON.stringify(view)
    readonly property var shown: item

    function follow(): void {
        if (!view) {
            shown?.close();
            source = "";
        } else if (shown) {
            shown.view = view;
        } else {
            setSource(file, {
                history: history,
                view: view
            });
        }
    }

    onJsonChanged: follow()
    // A page that is open as this is made loads only afterwards.
    onLoaded: (item as Layer).open()
    onHeldChanged: closing.ask()

    Connections {
        function onClosed(): void {
            closing.ask();
        }

        target: page.item
    }

    // Not at once: a change of game closes every layer while the referee is still speaking.
    Soon {
        id: closing

        onTriggered: {
            if (page.view && !page.held && !page.shown.opened)
                page.history.session.send(page.view.close);
        }
    }
}
