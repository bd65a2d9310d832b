pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// Draws the pages that the referee's `past` view has open, and asks for files.
Item {
    id: host

    required property Session session
    // Home's `latest` view, while Home is on show.
    property var latest: null
    // The window's own board, on `replay`.
    property Component board
    readonly property var past: session.view.past
    readonly property Session replay: Session {
        watchOnly: true
        reducedMotion: true
    }
    readonly property Component latestGames: LatestGames {
        session: host.session
        latest: host.latest
    }

    function openFile(): void {
        opener.open();
    }

    function exportGame(): void {
        const ofTable = {
            type: "show_export",
            of: "table"
        };
        if (session.send(ofTable))
            save(past.export.kinds[0]);
    }

    function save(kind: var): void {
        saver.write = kind.write;
        saver.suffix = kind.suffix;
        saver.title = past.export.title;
        saver.name = past.export.name;
        saver.open();
        (exports.item as Layer).close();
    }

    Page {
        history: host
        file: "PastGames.qml"
        view: host.past?.games ?? null
    }

    Page {
        history: host
        file: "Records.qml"
        view: host.past?.records ?? null
    }

    Page {
        history: host
        file: "Chronicle.qml"
        view: host.past?.chronicle ?? null
    }

    Page {
        history: host
        file: "Unreadable.qml"
        view: host.past?.unreadable ?? null
    }

    Page {
        id: exports

        history: host
        file: "ExportSheet.qml"
        view: host.past?.export ?? null
        held: saver.opened
    }

    FileChooser {
        id: opener

        title: qsTr("Open a game file")
        suffix: "territoires"
        kind: qsTr("Territoires games")
        onChosen: path => host.session.send({
                type: "open_files",
                paths: [path]
            })
    }

    FileChooser {
        id: saver

        property var write

        saving: true
        kind: suffix === "territoires" ? opener.kind : suffix.toUpperCase()
        onChosen: path => host.session.send(write, {
                path: path
            })
    }
}
