pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// One stored game: who played, how it went, and when.
Tappable {
    id: card

    required property Session session
    // Null until its page of the list has come.
    required property var row
    property bool compact: false
    readonly property var game: row ?? {
        game: "",
        spoken: "",
        outcome: "",
        names: "",
        date: "",
        notes: [],
        players: [],
        finished: false,
        broken: false
    }

    implicitHeight: compact ? 128 : Math.max(76, words.implicitHeight + Theme.space, notes.implicitHeight + Theme.space)
    label: game.spoken
    meaning: game.game
    onClicked: {
        if (row)
            session.send(row.choose);
    }

    Panel {
        anchors.fill: parent
        color: card.down || card.hovered ? Theme.raised : card.compact ? Theme.night : Theme.panel
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.space
        anchors.rightMargin: Theme.space
        columns: card.compact ? 1 : 3
        columnSpacing: Theme.space
        rowSpacing: 0

        Row {
            Layout.preferredWidth: card.compact ? -1 : 150
            Layout.preferredHeight: 50
            spacing: card.game.players.length > 5 ? -7 : 1

            Repeater {
                model: card.game.players.length

                Pawn {
                    required property int index
                    readonly property var player: card.game.players[index]

                    y: 50 - size
                    size: player?.won ? 50 : 37
                    colour: player?.colour ?? ""
                    emblem: player?.emblem ?? ""
                }
            }

            Icon {
                y: Theme.gap
                visible: card.game.broken
                name: "warning"
                size: 32
                color: Theme.alert
            }
        }

        ColumnLayout {
            id: words

            spacing: 0

            Label {
                Layout.fillWidth: true
                Layout.fillHeight: card.compact
                text: card.game.outcome
                size: card.compact || card.game.broken ? Theme.body : Theme.large
                serif: true
                bold: true
                fit: card.compact
                lines: card.compact ? 2 : 1000
                color: card.game.broken ? Theme.alert : card.game.finished ? Theme.paper : Theme.paleGold
                Accessible.ignored: true
            }

            Label {
                Layout.fillWidth: true
                text: card.compact ? card.game.notes[0] ?? (card.game.date || card.game.names) : card.game.names
                size: Theme.small
                fit: card.compact
                color: Theme.mist
                Accessible.ignored: true
            }
        }

        Label {
            id: notes

            Layout.maximumWidth: card.width / 3
            visible: !card.compact
            text: [card.game.date, ...card.game.notes].join("\n")
            size: Theme.small
            color: card.game.notes.length > 0 ? Theme.paleGold : Theme.mist
            horizontalAlignment: Text.AlignRight
            Accessible.ignored: true
        }
    }
}
