import QtQuick
import "../kit"
import "../views" as Views

// Shields being typed on the keyboard. The session holds them, in case another device fights first.
QtObject {
    required property Session session
    // As it was at the first digit; null while nothing is typed.
    readonly property Views.Cell cell: session.entry?.screen === "conflicts" ? session.entry.cell : null
    readonly property string typed: cell ? session.entry?.typed ?? "" : ""

    // A city's shields were taken.
    signal entered

    function type(shields: Views.Cell, key: string): void {
        if (!cell)
            session.typing(shields, true);
        session.holdEntry(cell ?? shields, (typed + key).slice(0, 16));
    }

    // True if there was something to drop.
    function drop(): bool {
        if (!cell)
            return false;
        session.typing(cell, false);
        session.holdEntry(null, "");
        return true;
    }

    // False if the number is refused. It ends the typing either way.
    function enter(shields: Views.Cell, number: string): bool {
        const taken = session.send(shields.intent.withTyped(number));
        drop();
        if (taken)
            entered();
        return taken;
    }

    // Before anything else is done. False if what was typed is refused.
    function keep(): bool {
        return !cell || enter(cell, typed);
    }
}
