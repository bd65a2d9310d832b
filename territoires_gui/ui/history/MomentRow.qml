pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// One moment, hung on the thread of the story.
Tappable {
    id: line

    required property Views.ToldMoment moment
    readonly property bool turn: moment.kind === "turn"
    readonly property bool major: ["verdict", "conflicts", "start", "end"].includes(moment.kind)
    readonly property int knotSize: major ? 44 : 32
    readonly property int inset: major ? Theme.inset : Theme.tight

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

        y: line.major ? Theme.tight : 0
        width: Theme.bar
        height: Theme.target

        Box {
            anchors.centerIn: parent
            visible: !line.moment.player
            width: line.turn ? 14 : line.knotSize
            height: width
            radius: width / 2
            color: line.turn ? Theme.gold : Theme.night
            border.color: line.major ? Theme.gold : Theme.edge
            border.width: line.turn ? 0 : 1.5

            Sign {
                anchors.centerIn: parent
                size: 28
                name: ({
                        start: "coin-face",
                        verdict: "seal",
                        conflicts: "swords",
                        end: "crown"
                    })[line.moment.kind] ?? ""
            }

            Icon {
                anchors.centerIn: parent
                size: 18
                name: line.moment.kind === "correction" ? "edit" : ""
            }
        }

        Pawn {
            anchors.centerIn: parent
            visible: line.moment.player !== null
            standing: false
            size: line.major ? 44 : 28
            colour: line.moment.player?.colour ?? ""
            emblem: line.moment.player?.emblem ?? ""
        }
    }

    Panel {
        anchors.fill: parent
        anchors.leftMargin: knot.width
        anchors.topMargin: Theme.tight
        anchors.bottomMargin: Theme.tight
        visible: line.major || line.hovered
        color: line.major && line.moment.player ? Qt.tint(Theme.panel, Qt.alpha(Theme.pawns[line.moment.player.colour].fill, 0.16)) : Theme.panel
    }

    Captioned {
        id: words

        x: knot.width + Theme.space
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width - x - Theme.space
        spacing: 2
        title.text: line.moment.headline
        title.size: line.major ? Theme.large : Theme.body
        title.serif: title.bold
        title.bold: line.major || line.turn
        title.color: line.turn ? Theme.paleGold : Theme.paper
        caption.text: line.moment.detail

        Repeater {
            model: line.moment.bids

            RowLayout {
                id: bid

                required property Views.ToldBid modelData

                Layout.topMargin: Theme.tight
                spacing: Theme.gap

                Pawn {
                    standing: false
                    size: 24
                    colour: bid.modelData.colour
                    emblem: bid.modelData.emblem
                }

                Unspoken {
                    Layout.preferredWidth: words.width / 4
                    text: bid.modelData.name
                    bold: true
                    fit: true
                }

                Caption {
                    text: bid.modelData.workings
                    Accessible.ignored: true
                }

                Unspoken {
                    text: bid.modelData.total
                    size: Theme.large
                    bold: true
                    color: bid.modelData.won ? Theme.gold : Theme.paper
                }
            }
        }
    }
}
