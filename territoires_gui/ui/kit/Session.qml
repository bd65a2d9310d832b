import QtQuick

// One audience's line to the referee: what it may know, and the way to act.
QtObject {
    id: session

    // A `Line` of line.py. Without one, bind `view` to what should be shown.
    property var line: null
    property var view: line ? JSON.parse(line.view) : null
    // As storage/settings.py names them.
    property var settings: line ? JSON.parse(line.settings) : ({})
    property bool watchOnly: false
    property bool flat: false
    property bool reducedMotion: Theme.reducedMotion
    // By seat, as the board lays the mats out: {x, y (from 0 to 1), angle}.
    property var places: []
    // What is half typed on a screen that another device may take away: {cell, typed, screen}.
    property var entry: null
    property var moved: null
    // Later, since a new view may be closing that screen's sheets.
    readonly property Soon moving: Soon {
        onTriggered: session.edit(session.moved.cell, session.angle(session.moved.cell.intent.seat), session.moved.typed)
    }

    // A few words for the table, shown for a moment.
    signal said(string text)
    // Something to read, which stays until it is closed.
    signal told(string title, string text)
    signal asked(var question)
    signal editing(var cell, int angle)
    signal sounded(string name)
    // One of the window's actions, by its name in shell/Actions.qml: "menu", "home", "rules"…
    signal requested(string action)

    // The referee's reply. A question is put to the sender.
    function submit(intent: var, extra: var): var {
        if (watchOnly)
            return {};
        const reply = JSON.parse(line.send(JSON.stringify(Object.assign({}, intent, extra))));
        if (reply.question)
            asked(reply.question);
        return reply;
    }

    // The reason for a refusal, or "".
    function attempt(intent: var, extra: var): string {
        return submit(intent, extra).refusal ?? "";
    }

    // Shows a refusal, and is true if there was none.
    function send(intent, extra) {
        const refusal = attempt(intent, extra);
        if (refusal !== "")
            said(refusal);
        return refusal === "";
    }

    // Tells the referee that an entry in this cell begins or ends, so that no step overtakes it.
    function typing(cell: var, on: bool): void {
        if (view?.typing && cell?.intent)
            attempt(view.typing, {
                seat: cell.intent.seat,
                key: cell.key,
                on: on
            });
    }

    // With no cell, there is no entry any more.
    function holdEntry(cell: var, typed: string): void {
        entry = cell && {
            cell: cell,
            typed: typed,
            screen: view.screen
        };
    }

    function moveEntryToSheet(): void {
        if (!entry)
            return;
        moved = entry;
        entry = null;
        moving.ask();
    }

    // With `typed`, it goes on with an entry begun elsewhere.
    function edit(cell, angle, typed) {
        editing(Object.assign({}, cell, {
            typed: typed ?? ""
        }), angle ?? 0);
    }

    // What a cell holding `value` would hold after `typed`, or "" if that is not a sum.
    function total(typed: string, value: int): string {
        return line?.total(typed, value) ?? "";
    }

    function angle(seat: int): int {
        return flat ? places[seat]?.angle ?? 0 : 0;
    }

    onViewChanged: {
        if (entry && entry.screen !== view?.screen)
            moveEntryToSheet();
    }
}
