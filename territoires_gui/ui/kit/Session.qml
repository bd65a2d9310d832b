import QtQuick
import Territoires
import "../views" as Views
import "view_reader.js" as Reader

// One audience's link to the referee: what it may know, and the way to act.
QtObject {
    id: session

    property RefereeLink link
    // Without a link: the view as JSON, or bind `view` itself.
    property string viewText: "null"
    property Views.View view: Reader.next(link ? link.takeChanges(link.revision) : viewText, last)
    readonly property var last: ({})
    property bool watchOnly: false
    property bool flat: false
    property bool reducedMotion: Theme.reducedMotion
    // By seat, as the board lays the mats out: {x, y (from 0 to 1), angle}.
    property var places: []
    // What is half typed on a screen that another device may take away: {cell, typed, screen}.
    property var entry: null
    property var moved: null
    // Later, since a new view may be closing that screen's sheets.
    readonly property DeferredCall moving: DeferredCall {
        onTriggered: session.editing(session.moved.cell, session.angle(session.moved.cell.intent.seat), session.moved.typed)
    }

    // A few words for the table, shown for a moment.
    signal said(string text)
    // Something to read, which stays until it is closed.
    signal told(string title, string text)
    signal asked(Views.Question question)
    // With `typed`, it goes on with an entry begun elsewhere.
    signal editing(Views.Cell cell, int angle, string typed)
    signal sounded(string name)
    // One of the window's actions, by its name in shell/Actions.qml: "menu", "home", "rules"…
    signal requested(string action)

    // The referee's reply. A question is put to the sender.
    function submit(intent: Views.Intent): Views.Reply {
        const answer = watchOnly ? "{}" : link.send(JSON.stringify(intent.json));
        const reply = Reader.read("Reply", JSON.parse(answer), null) as Views.Reply;
        if (reply.question)
            asked(reply.question);
        return reply;
    }

    // The reason for a refusal, or "".
    function attempt(intent: Views.Intent): string {
        return submit(intent).refusal;
    }

    // Shows a refusal, and is true if there was none.
    function send(intent: Views.Intent): bool {
        const refusal = attempt(intent);
        if (refusal !== "")
            said(refusal);
        return refusal === "";
    }

    // Tells the referee that an entry in this cell begins or ends, so that no step overtakes it.
    function typing(cell: Views.Cell, on: bool): void {
        if (cell?.intent)
            typingIn(cell.intent.seat, cell.key, on);
    }

    function typingIn(seat: int, key: string, on: bool): void {
        if (view.typing)
            attempt(view.typing.withSeat(seat).withKey(key).withOn(on));
    }

    // With no cell, there is no entry any more.
    function holdEntry(cell: Views.Cell, typed: string): void {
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

    function edit(cell: Views.Cell, angle: int): void {
        editing(cell, angle, "");
    }

    // What a cell holding `value` would hold after `typed`, or "" if that is not a sum.
    function total(typed: string, value: int): string {
        return link?.total(typed, value) ?? "";
    }

    function angle(seat: int): int {
        return flat ? places[seat]?.angle ?? 0 : 0;
    }

    onViewChanged: {
        if (entry && entry.screen !== view?.screen)
            moveEntryToSheet();
    }
}
