pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Every stored game, or those that were deleted.
Layer {
    id: page

    required property var history
    required property var view
    readonly property Session session: history.session

    Accessible.role: Accessible.Dialog
    Accessible.name: folio.title
    onEscaped: folio.back()

    Folio {
        id: folio

        anchors.fill: parent
        title: page.view.title
        onBack: page.session.send(page.view.back)

        tools: TextField {
            objectName: "search"
            Layout.fillWidth: true
            Layout.preferredWidth: 400
            visible: page.view.search !== null
            placeholderText: qsTr("Search by player, wonder or date")
            onTextEdited: page.session.send(page.view.search, {
                typed: text
            })
        }

        PagedList {
            id: list

            objectName: "games"
            Layout.fillWidth: true
            Layout.fillHeight: true
            session: page.session
            part: page.view
            Accessible.name: folio.title

            delegate: GameCard {
                required property int index

                objectName: `game.${index}`
                width: list.rowWidth
                session: page.session
                row: list.rowAt(index)
                activeFocusOnTab: false
            }

            Label {
                anchors.centerIn: parent
                width: parent.width / 2
                visible: text !== ""
                text: page.view.empty
                size: Theme.large
                serif: true
                color: Theme.mist
                horizontalAlignment: Text.AlignHCenter
            }
        }

        Undelete {
            Layout.fillWidth: true
            session: page.session
            offer: page.view.undelete
        }

        RowLayout {
            spacing: Theme.gap

            Label {
                objectName: "status"
                Layout.fillWidth: true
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
                visible: page.view.open_file !== null
                icon: "folder"
                text: folio.upright ? "" : label
                label: qsTr("Open a game file")
                onClicked: page.history.openFile()
            }

            Button {
                objectName: "export"
                visible: page.view.export !== null
                enabled: !page.view.reading
                icon: "share"
                text: folio.upright ? "" : label
                label: qsTr("Export all games")
                onClicked: page.session.send(page.view.export)
            }
        }
    }
}
