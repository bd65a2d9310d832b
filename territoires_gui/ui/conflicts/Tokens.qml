pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// What one city takes, as tokens and in words. It is faint until the conflicts are fought.
Item {
    id: tokens

    required property ConflictsState conflicts
    required property Views.Army army
    required property int size
    readonly property int victories: Math.ceil(army.victory / conflicts.shown.points)
    readonly property int count: Math.min(victories, 3) + Math.min(army.defeats, 3)
    readonly property real pitch: size * 5 / 6
    readonly property real strength: {
        if (conflicts.dealt)
            return 1;
        if (conflicts.fighting)
            return 0.2;
        return army.guess ? 0.4 : 0.85;
    }

    objectName: `tokens.${army.seat}`

    Repeater {
        model: tokens.count

        Coin {
            required property int index

            x: index * tokens.pitch
            y: (tokens.height - height) / 2
            readonly property bool won: index < Math.min(tokens.victories, 3)

            name: won ? "victory" : "defeat"
            // Corrected by the table, the points may not make whole tokens: the last has what is left.
            text: won ? String(index + 1 < Math.min(tokens.victories, 3) ? tokens.conflicts.shown.points : tokens.army.victory - index * tokens.conflicts.shown.points) : ""
            size: tokens.size
            opacity: tokens.strength
        }
    }

    Unspoken {
        anchors.fill: parent
        anchors.leftMargin: tokens.count > 0 ? (tokens.count - 1) * tokens.pitch + tokens.size + Theme.tight : 0
        // On a small card the tokens speak for themselves.
        text: tokens.army.free_city || width < 2.2 * Theme.target ? "" : tokens.army.tokens
        fit: true
        size: Math.min(tokens.size * 0.6, Theme.large)
        bold: tokens.conflicts.dealt
        color: tokens.conflicts.dealt ? Theme.paleGold : Theme.mist
        lines: 2
    }
}
