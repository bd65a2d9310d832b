import QtQuick

// The cell being filled in.
QtObject {
    id: cursor

    // The pad's rows, and its seats from left to right.
    required property var rows
    required property var order
    // No row once the last cell has been left.
    property string key
    property int seat: 0
    property int part: 0
    // Down one player's column, rather than along a row as a table counts one colour at a time.
    property bool downwards: false
    readonly property var row: rows.find(each => each.key === key) ?? null
    readonly property var box: row?.boxes[seat] ?? null
    readonly property var cell: box?.cells[part] ?? null

    signal moved

    function go(to: var, player: int, index: int): void {
        part = index;
        seat = player;
        key = to?.key ?? "";
        moved();
    }

    function enter(to: var, player: int): void {
        go(to, player, to.boxes[player].opens);
    }

    // To a Spot of the view, or with null to no cell.
    function goTo(spot: var): void {
        const to = rowOf(spot?.key);
        go(to, spot?.seat ?? seat, to?.parts.findIndex(one => one.key === spot.key) ?? 0);
    }

    function rowOf(cellKey: var): var {
        return rows.find(each => each.parts.some(one => one.key === cellKey));
    }

    function advance(): void {
        if (cell)
            goTo(downwards ? cell.down : cell.along);
    }

    function step(across: int, down: int): void {
        const wrap = (list, index) => list[(index + list.length) % list.length];
        enter(wrap(rows, Math.max(0, rows.findIndex(each => each.key === key)) + down), wrap(order, order.indexOf(seat) + across));
    }

    // To the cell that an event of the game wrote, if it is one of the pad's.
    function follow(event: var): void {
        const written = event?.type === "row_scored" ? `added.${event.row}` : event?.entry ?? event?.figure;
        if (rowOf(written)?.boxes[event.seat])
            goTo({
                seat: event.seat,
                key: written
            });
    }
}
