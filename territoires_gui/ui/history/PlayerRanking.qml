pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// The players, by their share of wins. A tap shows a career.
LongList {
    id: ranking

    required property Session session
    required property Views.RecordFigures figures
    readonly property Views.RankedPlayer blank: Views.RankedPlayer {}

    objectName: "ranking"
    total: figures.players.length

    delegate: TappableCard {
        id: rank

        required property int index
        readonly property Views.RankedPlayer shown: ranking.figures.players[index] ?? ranking.blank

        objectName: `player.${index}`
        width: ranking.rowWidth
        selected: shown.chosen
        card.sidePadding: Theme.inset
        card.border.color: selected ? Theme.paleGold : Theme.raised
        activeFocusOnTab: false
        label: bar.Accessible.name
        onClicked: ranking.session.send(shown.choose)

        RateBar {
            id: bar

            modelData: rank.shown
            Accessible.ignored: true
        }
    }
}
