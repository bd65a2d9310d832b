import QtQuick
import "../kit"

// The view's auction as it is on show, which lags behind the view while the coins drop.
QtObject {
    id: contest

    required property Session session
    readonly property var auction: session.view?.auction ?? null
    readonly property var rows: auction?.rows ?? []
    readonly property var verdict: auction?.verdict ?? null
    readonly property bool alone: rows.length === 1
    readonly property bool realCoins: (auction?.real_coins.on ?? false) && !session.watchOnly
    // Bids were awaited on this very screen: opening on a verdict replays nothing.
    property bool armed: false
    readonly property bool suspense: armed && isNews(session.view) && session.view.auction.verdict.suspense && Theme.time(1000) > 0
    readonly property bool decided: verdict !== null && !suspense
    property string serial
    // Real coins that were entered here, by seat: {coins, seal}. Everyone has seen them.
    property var fists: ({})

    readonly property real highest: Math.max(auction?.high ?? 0, reveal.high)
    readonly property string prompt: auction && !verdict ? `${auction.title}. ${auction.instruction}` : ""

    readonly property Reveal reveal: Reveal {
        verdict: contest.verdict
        onClinked: contest.session.sounded("coin")
        onDecided: {
            // An undo may have come just as the last coin fell.
            if (!contest.verdict)
                return;
            contest.armed = false;
            contest.session.sounded(contest.verdict.winner === null ? "tie" : "conquest");
            contest.told(contest.verdict.told);
        }
    }
    // Once every binding has the new view.
    readonly property Soon soon: Soon {
        onTriggered: contest.follow()
    }
    readonly property Connections following: Connections {
        function onViewChanged(): void {
            contest.soon.ask();
        }

        target: contest.session
    }

    signal told(string text)
    signal padAsked(int seat)
    signal amountAsked(int seat)
    // For one seat, or -1 for all.
    signal correctionAsked(int seat)

    function row(seat: int): var {
        return rows.find(each => each.seat === seat) ?? null;
    }

    function isNews(view: var): bool {
        return Boolean(view?.auction?.verdict) && view.cause.how === "played" && !view.cause.corrected && view.cause.events.some(event => event.type === "settled");
    }

    function follow(): void {
        const view = session.view;
        if (!view || view.cause.serial === serial)
            return;
        serial = view.cause.serial;
        if (suspense && !reveal.running) {
            reveal.play();
        } else if (isNews(view)) {
            reveal.conclude();
        } else {
            rest();
            if (verdict)
                told(verdict.told);
            else if (realCoins && view.cause.how === "undone")
                showFistsAgain(view.cause.events.find(event => event.type === "settled")?.verdict.terms ?? []);
        }
    }

    function showFistsAgain(undone: var): void {
        for (const terms of undone.filter(each => fists[each.seat]?.coins === each.bid))
            showFist(row(terms.seat)?.pad?.fist, terms.bid);
    }

    function rest(): void {
        armed = auction !== null && verdict === null;
        if (armed)
            reveal.rewind();
        else
            reveal.end();
    }

    function skip(): void {
        if (suspense)
            reveal.conclude();
        reveal.end();
    }

    // The reason for a refusal, or "".
    function showFist(intent: var, coins: int): string {
        if (!intent)
            return "";
        const refusal = session.attempt(intent, {
            coins: coins,
            more: true
        });
        const seal = row(intent.seat)?.pad?.seal;
        if (refusal === "") {
            fists = Object.assign({}, fists, {
                [intent.seat]: {
                    coins: coins,
                    seal: `${seal?.moment}/${seal?.seen}`
                }
            });
        }
        return refusal;
    }

    onPromptChanged: {
        if (prompt !== "")
            told(prompt);
    }
    Component.onCompleted: {
        serial = session.view?.cause.serial ?? "";
        rest();
    }
}
