import QtQuick
import "../kit"
import "../views" as Views

// The view's auction as it is on show, which lags behind the view while the coins drop.
QtObject {
    id: shown

    required property Session session
    readonly property Views.View latest: session.view
    // There is an auction or a verdict, on this screen or on the map.
    property bool present: false
    // From the reveal until the verdict goes to the map.
    property bool playing: false
    // The bars are looked at again.
    property bool reviewing: false
    // Its screen is over the map. Not a binding, which would let it go for a moment at the reveal.
    property bool active: false
    // The auction whose pads no longer open by themselves, since one was put away.
    property string declined
    // The last one that had an auction, so that what is about to go never finds it missing.
    property Views.View view: null
    readonly property Views.Auction auction: view?.auction ?? null
    readonly property int count: auction?.rows.length ?? 0
    readonly property Views.Verdict verdict: present ? auction.verdict : null
    readonly property bool realCoins: active && auction.real_coins.on && !session.watchOnly
    // Bids were awaited on this very screen: opening on a verdict replays nothing.
    property bool armed: false
    readonly property bool suspense: armed && isDrama()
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
            shown.resting.restart();
            shown.session.sounded(shown.verdict.winner === null ? "tie" : "conquest");
            shown.told(shown.verdict.told);
        }
    }
    readonly property Timer resting: Timer {
        interval: Theme.time((shown.verdict?.finale_ms ?? 0) + (shown.verdict?.rest_ms ?? 0))
        onTriggered: shown.playing = false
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
        return present && view.auction.verdict !== null && view.cause.how === "played" && !view.cause.corrected && view.cause.events.includes("settled");
    }

    function isDrama(): bool {
        return isNews() && view.auction.verdict.suspense && Theme.time(1000) > 0;
    }

    function take(): void {
        if (latest?.auction)
            view = latest;
        present = Boolean(latest?.auction);
        playing = isDrama() && (armed || playing && latest.cause.serial === serial);
        reviewing = reviewing && Boolean(latest?.auction?.verdict?.suspense) && (latest.cause.corrected || latest.cause.serial === serial);
        show();
    }

    function show(): void {
        active = present && (!view.auction.verdict || playing || reviewing);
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
        armed = present && verdict === null;
        reveal.jumpTo(armed ? 0 : 1);
    }

    function skip(): void {
        if (suspense)
            reveal.conclude();
        reveal.jumpTo(1);
        playing = false;
    }

    // The reason for a refusal, or "".
    function showFist(intent: Views.Seal, coins: int): string {
        const refusal = session.attempt(intent.withCoins(coins));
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
    onPlayingChanged: {
        resting.stop();
        show();
    }
    onReviewingChanged: show()
    onRealCoinsChanged: declined = ""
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
