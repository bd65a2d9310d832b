import QtQuick
import "../kit"

// A LongList whose rows come from the referee a page at a time.
LongList {
    id: list

    required property Session session
    // {count, first, rows, show_rows}
    required property var part
    readonly property int total: part.count

    function rowAt(index: int): var {
        return part.rows[index - part.first] ?? null;
    }

    model: total
    onContentYChanged: turn.ask()
    onHeightChanged: turn.ask()
    onPartChanged: turn.ask()

    Soon {
        id: turn

        onTriggered: {
            const inSight = row => row.y + row.height > list.contentY && row.y < list.contentY + list.height;
            const rows = list.contentItem.children.filter(row => row.index >= 0 && row.index < list.total);
            const lacking = rows.find(row => inSight(row) && !list.rowAt(row.index));
            if (lacking) {
                list.session.send(list.part.show_rows, {
                    row: lacking.index
                });
            }
        }
    }
}
