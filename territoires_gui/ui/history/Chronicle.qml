pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The chronicle of the game being played or of a past one.
Layer {
    id: page

    required property var history
    required property var view
    readonly property Session session: history.session
    // Through its text, so that a step of the replay rebuilds none of it.
    readonly property string overviewJson: JSON.stringify(view.overview)
    readonly property var overview: JSON.parse(overviewJson)
    readonly property list<string> tabs: view.tabs
    property string tab: tabs[0]

    function showBoard(index: int): void {
        session.send(view.show_board, {
            index: index
        });
    }

    objectName: "chronicle"
    Accessible.role: Accessible.Dialog
    Accessible.name: folio.title
    onEscaped: close()

    Folio {
        id: folio

        anchors.fill: parent
        title: page.view.title
        onBack: page.close()

        tools: Tabs {
            objectName: "tab"
            texts: page.tabs.map(key => ({
                        result: qsTr("Result"),
                        story: qsTr("Story"),
                        continents: qsTr("Continents")
                    })[key])
            current: page.tabs.indexOf(page.tab)
            onChosen: index => page.tab = page.tabs[index]
        }

        Standings {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.tab === "result"
            overview: page.overview
        }

        PagedList {
            id: story

            function showEnd(): void {
                if (!page.overview.finished) {
                    currentIndex = count - 1;
                    positionViewAtEnd();
                }
            }

            objectName: "moments"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.maximumWidth: 900
            Layout.alignment: Qt.AlignHCenter
            visible: page.tab === "story"
            spacing: 0
            session: page.session
            part: page.view.story
            Accessible.name: qsTr("Story")
            onCountChanged: Qt.callLater(showEnd)

            delegate: StoryLine {
                required property int index

                objectName: `moment.${index}`
                width: story.rowWidth
                json: JSON.stringify(story.rowAt(index))
                onClicked: page.showBoard(index)
            }
        }

        Scroller {
            id: ledger

            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.tab === "continents"

            GridLayout {
                columns: folio.upright ? 1 : 2
                columnSpacing: Theme.space
                rowSpacing: Theme.space

                Timeline {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 540
                    Layout.minimumHeight: Math.max(implicitHeight, folio.upright ? 0 : ledger.height - 2 * ledger.inset)
                    overview: page.overview
                    room: folio.upright ? 0 : ledger.height - 2 * ledger.inset
                    onChosen: moment => page.showBoard(moment)
                }

                Accounts {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 420
                    accounts: page.overview.accounts
                    room: folio.upright ? 0 : ledger.height - 2 * ledger.inset
                }
            }
        }

        RowLayout {
            spacing: Theme.gap

            Button {
                objectName: "delete"
                visible: page.view.delete !== null
                look: Button.Outline
                icon: "trash"
                text: folio.upright ? "" : label
                label: qsTr("Delete")
                onClicked: page.session.send(page.view.delete)
            }

            Button {
                objectName: "export"
                visible: page.view.export !== null
                look: Button.Outline
                icon: "share"
                text: folio.upright ? "" : label
                label: qsTr("Export")
                onClicked: page.session.send(page.view.export)
            }

            Label {
                Layout.fillWidth: true
                text: page.tab === "result" ? "" : qsTr("Tap a moment or a turn to see the board as it was.")
                size: Theme.small
                color: Theme.mist
                horizontalAlignment: Text.AlignHCenter
            }

            Button {
                objectName: "board"
                visible: page.view.board !== null
                icon: "eye"
                text: qsTr("Board")
                onClicked: page.session.send(page.view.board)
            }

            Button {
                objectName: "resume"
                Layout.minimumWidth: 180
                visible: page.view.open !== null
                look: Button.Gold
                text: page.view.open?.label ?? ""
                onClicked: page.session.send(page.view.open.intent)
            }
        }
    }

    Page {
        history: page.history
        file: "Replay.qml"
        view: page.view.replay
    }
}
