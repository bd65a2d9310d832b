pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Every stored game, or those that were deleted.
PastPage {
    id: page

    required property Views.GamesPage view

    signal fileWanted

    title: view.title
    back: view.back

    tools: TextField {
        objectName: "search"
        Layout.fillWidth: true
        Layout.preferredWidth: 400
        visible: page.view.search !== null
        placeholderText: qsTr("Search by player, wonder or date")
        onTextEdited: page.session.send(page.view.search.withTyped(text))
    }

    LongList {
        id: list

        objectName: "games"
        Layout.fillWidth: true
        Layout.fillHeight: true
        total: page.view.count
        first: page.view.first
        known: page.view.rows.length
        Accessible.name: page.title
        onRowWanted: row => page.session.send(page.view.show_rows.withRow(row))

        delegate: GameCard {
            required property int index

            objectName: `game.${index}`
            width: list.rowWidth
            session: page.session
            row: page.view.rows[index - page.view.first] ?? null
            activeFocusOnTab: false
        }

        Lead {
            anchors.centerIn: parent
            width: parent.width / 2
            text: page.view.empty
            color: Theme.mist
        }
    }

    UndeleteBand {
        Layout.fillWidth: true
        session: page.session
        offer: page.view.undelete
    }

    RowLayout {
        spacing: Theme.gap

        Paragraph {
            objectName: "status"
            Layout.minimumHeight: Theme.target
            text: page.view.status
            color: Theme.mist
        }

        Button {
            objectName: "deleted"
            visible: page.view.deleted !== null
            look: Button.Outline
            icon: "trash"
            text: qsTr("Deleted games")
            onClicked: page.session.send(page.view.deleted)
        }

        Button {
            objectName: "open"
            visible: page.view.opens_files
            icon: "folder"
            text: page.upright ? "" : label
            label: qsTr("Open a game file")
            onClicked: page.fileWanted()
        }

        Button {
            objectName: "export"
            visible: page.view.show_export !== null
            enabled: !page.view.reading
            icon: "share"
            text: page.upright ? "" : label
            label: qsTr("Export all games")
            onClicked: page.session.send(page.view.show_export)
        }
    }
}
