import QtQuick
import "../kit"
import "../views" as Views

// The view's auction as it is on show, which lags behind the view while the coins drop.
QtObject {
    id: shown

    required property Session session
    readonly property Views.View latest: session.view
    property bool active: false
    // The last one that had an auction, so that what is about to go never finds it missing.
    property Views.View view: null
    readonly property Views.Auction auction: view?.auction ?? null
    readonly property int count: auction?.rows.length ?? 0
    readonly property Views.Verdict verdict: active ? auction.verdict : null
    readonly property bool alone: count === 1
    readonly property bool realCoins: active && auction.real_coins.on && !session.watchOnly
    // Bids were awaited on this very screen: opening on a verdict replays nothing.
    property bool armed: false
    readonly property bool suspense: armed && isNews() && view.auction.verdict.suspense && Theme.time(1000) > 0
    readonly property bool decided: verdict !== null && !suspense
    property string serial
    // Real coins that were entered here, by seat: {coins, seal}. Everyone has seen them.
    property var fists: ({})
    readonly property real highest: Math.max(auction?.high ?? 0, reveal.high)
    readonly property string prompt: active && !auction.verdict ? `${auction.title}. ${auction.instruction}` : ""

    readonly property RevealClock reveal: RevealClock {
        verdict: shown.verdict
        onClinked: shown.session.sounded("coin")
        onDecided: {
            // An undo may have come just as the last coin fell.
            if (!shown.verdict)
                return;
            shown.armed = false;
            shown.session.sounded(shown.verdict.winner === null ? "tie" : "conquest");
            shown.told(shown.verdict.told);
        }
    }
    // Once every binding has the new view.
    readonly property DeferredCall deferred: DeferredCall {
        onTriggered: shown.follow()
    }

    signal told(string text)
    signal padAsked(int seat)
    signal amountAsked(int seat)
    // For one seat, or -1 for all.
    signal correctionAsked(int seat)

    function row(seat: int): Views.Contender {
        return auction.rows.find(each => each.seat === seat) ?? null;
    }

    // Any seat will do for a row that is about to go.
    function player(seat: int): Views.Seat {
        return view.seats[seat] ?? view.seats[0];
    }

    function isNews(): bool {
        return active && view.auction.verdict !== null && view.cause.how === "played" && !view.cause.corrected && view.cause.events.includes("settled");
    }

    function take(): void {
        if (latest?.auction)
            view = latest;
        active = Boolean(latest?.auction);
    }

    function follow(): void {
        if (!latest || latest.cause.serial === serial)
            return;
        serial = latest.cause.serial;
        if (suspense && !reveal.running) {
            reveal.play();
        } else if (isNews()) {
            reveal.conclude();
        } else {
            rest();
            if (verdict)
                told(verdict.told);
            else if (realCoins && latest.cause.how === "undone")
                showFistsAgain(latest.cause);
        }
    }

    function showFistsAgain(undone: Views.Cause): void {
        for (const bid of undone.revealed) {
            const fist = row(bid.seat)?.pad?.fist;
            if (fist && fists[bid.seat]?.coins === bid.coins)
                showFist(fist, bid.coins);
        }
    }

    function rest(): void {
        armed = active && verdict === null;
        reveal.jumpTo(armed ? 0 : 1);
    }

    function skip(): void {
        if (suspense)
            reveal.conclude();
        reveal.jumpTo(1);
    }

    // The reason for a refusal, or "".
    function showFist(intent: Views.Seal, coins: int): string {
        const refusal = session.attempt(intent.withCoins(coins).withMore(true));
        if (refusal === "") {
            fists[intent.seat] = {
                coins: coins,
                seal: sealOf(row(intent.seat))
            };
            fistsChanged();
        }
        return refusal;
    }

    // -1 unless it was entered here, and has not been changed elsewhere since.
    function fistOf(contender: Views.Contender): int {
        const entered = fists[contender.seat];
        return contender.status === "fist" && entered?.seal === sealOf(contender) ? entered.coins : -1;
    }

    function sealOf(contender: Views.Contender): string {
        return contender?.pad ? `${contender.pad.seal.moment}/${contender.pad.seal.seen}` : "";
    }

    onLatestChanged: {
        take();
        deferred.ask();
    }
    onPromptChanged: {
        if (prompt !== "")
            told(prompt);
    }
    Component.onCompleted: {
        take();
        serial = latest?.cause.serial ?? "";
        rest();
    }
}
