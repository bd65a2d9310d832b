pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// One moment, hung on the thread of the story.
Tappable {
    id: line

    // The moment, or "null" until its page has come. As text, it is rebuilt only when it changes.
    required property string json
    readonly property var moment: JSON.parse(json) ?? {
        kind: "announcement",
        headline: "",
        detail: "",
        player: null,
        bids: [],
        spoken: ""
    }
    readonly property bool great: ["verdict", "conflicts", "start", "end"].includes(moment.kind)
    readonly property int inset: great ? Theme.gap + Theme.tight : Theme.tight

    implicitHeight: Math.max(Theme.target, words.implicitHeight + 2 * inset + Theme.gap)
    label: moment.spoken
    activeFocusOnTab: false

    Box {
        x: knot.x + (knot.width - width) / 2
        width: 2
        height: parent.height
        color: Theme.edge
        opacity: 0.6
    }

    Item {
        id: knot

        y: line.great ? Theme.tight : 0
        width: Theme.bar
        height: Theme.target

        Box {
            anchors.centerIn: parent
            visible: !line.moment.player
            width: line.moment.kind === "turn" ? 14 : line.great ? 44 : 32
            height: width
            radius: width / 2
            color: line.moment.kind === "turn" ? Theme.gold : Theme.night
            border.color: line.great ? Theme.gold : Theme.edge
            border.width: line.moment.kind === "turn" ? 0 : 1.5

            Sign {
                anchors.centerIn: parent
                size: line.great ? 28 : 18
                name: ({
                        start: "coin-face",
                        verdict: "seal",
                        conflicts: "swords",
                        end: "crown",
                        correction: "edit"
                    })[line.moment.kind] ?? ""
            }
        }

        Disc {
            anchors.centerIn: parent
            size: line.great ? 44 : 28
            player: line.moment.player
        }
    }

    Panel {
        anchors.fill: parent
        anchors.leftMargin: knot.width
        anchors.topMargin: Theme.tight
        anchors.bottomMargin: Theme.tight
        visible: line.great || line.hovered
        color: line.great && line.moment.player ? Qt.tint(Theme.panel, Qt.alpha(Theme.pawns[line.moment.player.colour].fill, 0.16)) : Theme.panel
    }

    ColumnLayout {
        id: words

        x: knot.width + Theme.space
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - Theme.space
        spacing: 2

        Label {
            Layout.fillWidth: true
            text: line.moment.headline
            size: line.great ? Theme.large : Theme.body
            serif: bold
            bold: line.great || line.moment.kind === "turn"
            color: line.moment.kind === "turn" ? Theme.paleGold : Theme.paper
            Accessible.ignored: true
        }

        Label {
            Layout.fillWidth: true
            visible: text !== ""
            text: line.moment.detail
            size: Theme.small
            color: Theme.mist
            Accessible.ignored: true
        }

        Repeater {
            model: line.moment.bids

            RowLayout {
                id: bid

                required property var modelData

                Layout.topMargin: Theme.tight
                spacing: Theme.gap

                Disc {
                    size: 24
                    player: bid.modelData
                }

                Label {
                    Layout.preferredWidth: words.width / 4
                    text: bid.modelData.name
                    bold: true
                    fit: true
                    Accessible.ignored: true
                }

                Label {
                    Layout.fillWidth: true
                    text: bid.modelData.workings
                    size: Theme.small
                    color: Theme.mist
                    Accessible.ignored: true
                }

                Label {
                    text: bid.modelData.total
                    size: Theme.large
                    bold: true
                    color: bid.modelData.won ? Theme.gold : Theme.paper
                    Accessible.ignored: true
                }
            }
        }
    }
}
