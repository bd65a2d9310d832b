pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// The last few games, side by side.
Column {
    id: strip

    required property Session session
    // Null as Home is left.
    readonly property Views.Latest latest: session.view.evening.home?.latest ?? null
    readonly property int room: Math.max(1, width / 250)

    spacing: Theme.gap

    UndeleteBand {
        width: parent.width
        session: strip.session
        offer: strip.latest?.undelete ?? null
    }

    Row {
        anchors.right: parent.right
        spacing: Theme.gap

        Repeater {
            model: Math.min(strip.room, strip.latest?.rows.length ?? 0)

            GameCard {
                required property int index

                objectName: `latest.${index}`
                width: Math.floor((strip.width + Theme.gap) / strip.room) - Theme.gap
                session: strip.session
                row: strip.latest?.rows[index] ?? null
                compact: true
            }
        }
    }
}
