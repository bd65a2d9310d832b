import QtQuick
import "../kit"

// The conflicts on show: those being prepared, those just fought, or the last ones looked at again.
QtObject {
    id: war

    required property Session session
    property bool reviewing: false
    // The step whose fight has been shown, or which came before this screen.
    property string seen
    readonly property bool fighting: {
        const cause = session.view?.cause;
        return cause?.how === "played" && cause.serial !== seen && cause.events.some(event => event.type === "fought") && Theme.time(1000) > 0;
    }
    readonly property var shown: session.view?.conflicts ?? (fighting || reviewing ? session.view?.battle : null) ?? null
    readonly property var armies: shown?.armies ?? []
    readonly property var borders: shown?.borders ?? []
    readonly property var pace: (session.view?.conflicts ?? session.view?.battle)?.pace ?? null
    // From 0 to 1: the neighbours clash, then the tokens fly.
    property real clash: 0
    property real flight: 0
    readonly property bool dealt: Boolean(shown?.fought) && (!fighting || flight === 1)
    readonly property string prompt: shown && !shown.fought ? `${shown.title}. ${shown.instruction}` : ""
    readonly property string serial: session.view?.cause.serial ?? ""

    // Shields being typed on the keyboard, and their cell as it was at the first digit.
    readonly property var entry: session.entry?.screen === "conflicts" ? session.entry.cell : null
    readonly property string typed: entry ? session.entry?.typed ?? "" : ""

    readonly property SequentialAnimation fight: SequentialAnimation {
        running: war.fighting
        onFinished: war.leave()

        PropertyAction {
            target: war
            properties: "clash,flight"
            value: 0
        }

        NumberAnimation {
            target: war
            property: "clash"
            to: 1
            duration: Theme.time(war.pace?.clash_ms ?? 0)
        }

        ScriptAction {
            script: war.session.sounded("seal")
        }

        NumberAnimation {
            target: war
            property: "flight"
            to: 1
            duration: Theme.time(war.pace?.flight_ms ?? 0)
        }

        ScriptAction {
            script: war.session.sounded("coin")
        }

        PauseAnimation {
            duration: Theme.time(war.pace?.rest_ms ?? 0)
        }
    }

    readonly property Soon soon: Soon {
        onTriggered: war.follow()
    }

    signal told(string text)
    // A city's shields were taken.
    signal entered

    function army(seat: int): var {
        return armies.find(each => each.seat === seat) ?? null;
    }

    function type(cell: var, key: string): void {
        if (!entry)
            session.typing(cell, true);
        session.holdEntry(entry ?? cell, (typed + key).slice(0, 16));
    }

    function dropTyping(): void {
        if (!entry)
            return;
        session.typing(entry, false);
        session.holdEntry(null, "");
    }

    // False if they were refused. It ends the typing either way.
    function enter(cell: var, shields: string): bool {
        const taken = session.send(cell.intent, {
            typed: shields
        });
        dropTyping();
        if (taken)
            entered();
        return taken;
    }

    // Before anything else is done. False if what was typed is refused.
    function keepTyping(): bool {
        return !entry || enter(entry, typed);
    }

    function leave(): void {
        seen = serial;
        reviewing = false;
    }

    function follow(): void {
        const view = session.view;
        const played = type => view?.cause.how === "played" && view.cause.events.some(event => event.type === type);
        if (played("fought") || played("refought"))
            told(view.battle.told);
        if (!view?.battle?.fresh)
            reviewing = false;
    }

    onPromptChanged: {
        if (prompt !== "")
            told(prompt);
    }
    onSerialChanged: soon.ask()
    Component.onCompleted: seen = serial
}
