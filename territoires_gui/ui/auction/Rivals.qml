pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// What a bidder weighs: each contender's purse, as far as the app knows it, and strength.
GridLayout {
    id: rivals

    required property ShownAuction shown
    property int seat: -1
    // Set as the pad opens, so that a closed pad makes no rows anew.
    property int count: shown.count

    columns: 1
    rowSpacing: Theme.tight
    columnSpacing: Theme.tight

    Label {
        Layout.columnSpan: rivals.columns
        Layout.fillWidth: true
        text: qsTr("Strength before the bid")
        color: Theme.mist
        fit: true
    }

    Repeater {
        model: rivals.count

        Box {
            id: rival

            required property int index
            readonly property Views.Contender row: rivals.shown.auction.rows[index] ?? rivals.shown.auction.rows[0]
            readonly property Views.Seat player: rivals.shown.player(row.seat)
            readonly property Views.Cell purse: player.figures.coins

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            Layout.preferredHeight: 56
            Layout.maximumHeight: 56
            radius: Theme.radius
            color: Theme.panel
            border.color: Theme.paper
            border.width: row.seat === rivals.seat ? 1.5 : 0
            Accessible.role: Accessible.StaticText
            Accessible.ignored: !enabled
            Accessible.name: `${purse.label}, ${purse.text}, ${row.strength_spoken}`

            // The same bar as in their row.
            Box {
                readonly property int lowest: rivals.shown.auction.low

                x: Theme.gap
                anchors.bottom: parent.bottom
                anchors.bottomMargin: Theme.tight
                width: Theme.gap + (parent.width - 3 * x) * (rival.row.strength - lowest) / (rivals.shown.auction.high - lowest)
                height: Theme.tight
                visible: rival.height >= 48
                opacity: rival.row.guess ? 0.4 : 1
                radius: height / 2
                color: Theme.pawns[rival.player.colour].fill
            }

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.space
                spacing: Theme.gap

                Pawn {
                    colour: rival.player.colour
                    emblem: rival.player.emblem
                    standing: false
                    shadow: false
                    size: Theme.heading
                }

                Label {
                    Layout.fillWidth: true
                    text: rival.player.name
                    size: Theme.large
                    bold: true
                    fit: true
                    Accessible.ignored: true
                }

                Label {
                    visible: rivals.columns === 1 && rivals.width >= 9 * Theme.target
                    text: rival.row.bonus_text
                    size: Theme.small
                    color: Theme.paleGold
                    Accessible.ignored: true
                }

                Sign {
                    name: "coin-face"
                    size: Theme.large
                }

                Label {
                    Layout.minimumWidth: Theme.heading
                    text: rival.purse.text
                    color: Theme.mist
                    Accessible.ignored: true
                }

                Label {
                    Layout.minimumWidth: Theme.heading
                    text: rival.row.strength_figure
                    size: Theme.heading
                    bold: !rival.row.guess
                    color: rival.row.guess ? Theme.mist : Theme.paper
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
            }
        }
    }
}
