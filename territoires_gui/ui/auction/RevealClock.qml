import QtQuick
import "../kit"
import "../views" as Views

// The reveal's clock. Every row is drawn from it, so the coins fall together and a skip is one jump.
QtObject {
    id: reveal

    // The view's, with its beats and their pace.
    property Views.Verdict verdict: null
    // Plain numbers, since they are read at every frame.
    readonly property list<int> times: verdict?.beats.map(each => each.at_ms) ?? []
    readonly property list<int> counts: verdict?.beats.map(each => each.coins) ?? []
    readonly property list<int> highs: verdict?.beats.map(each => each.high) ?? []
    // Taken as a motion starts: Qt loses track of an animation whose length changes under it.
    property Views.Verdict pace: null
    // Each from 0 to 1: the seals break, the coins drop, and the verdict falls.
    property real opening: 1
    property real dropping: 1
    property real finale: 1
    readonly property bool running: drop.running || ending.running
    readonly property int last: Math.max(0, times.length - 1)
    // The beats that have passed, with the part of the next.
    readonly property real beat: {
        const now = dropping * (times[last] ?? 0);
        const next = times.findIndex(time => time > now);
        return next < 1 ? last : next - (times[next] - now) / (times[next] - times[next - 1]);
    }
    readonly property int landed: Math.floor(beat)
    readonly property int counted: counts[landed] ?? 0
    readonly property int best: verdict?.beats[landed]?.best ?? 0
    readonly property real high: {
        const from = highs[Math.floor(beat)] ?? 0;
        return from + ((highs[Math.ceil(beat)] ?? 0) - from) * (beat % 1);
    }

    readonly property SequentialAnimation drop: SequentialAnimation {
        onFinished: reveal.conclude()

        NumberAnimation {
            target: reveal
            property: "opening"
            from: 0
            to: 1
            duration: Theme.time(reveal.pace?.opening_ms ?? 0)
        }

        NumberAnimation {
            target: reveal
            property: "dropping"
            from: 0
            to: 1
            duration: Theme.time(reveal.pace?.beats.slice(-1)[0]?.at_ms ?? 0)
        }
    }
    readonly property NumberAnimation ending: NumberAnimation {
        target: reveal
        property: "finale"
        from: 0
        to: 1
        duration: Theme.time(reveal.pace?.finale_ms ?? 0)
    }

    signal clinked
    signal decided

    // 0 is before the reveal, and 1 after it.
    function jumpTo(part: real): void {
        drop.stop();
        ending.stop();
        opening = dropping = finale = part;
    }

    function play(): void {
        jumpTo(0);
        pace = verdict;
        drop.start();
    }

    function conclude(): void {
        jumpTo(1);
        pace = verdict;
        ending.start();
        decided();
    }

    onLandedChanged: {
        // At most a dozen clinks, or they would run into a buzz.
        if (drop.running && landed > 0 && (last - landed) % Math.ceil(last / 12) === 0)
            clinked();
    }
}
