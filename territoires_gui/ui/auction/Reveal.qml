import QtQuick
import "../kit"

// The reveal's clock. Every row is drawn from it, so the coins fall together and a skip is one jump.
QtObject {
    id: reveal

    // The view's, with its beats and their pace.
    property var verdict: null
    readonly property var beats: verdict?.beats ?? []
    // Taken as a motion starts: Qt loses track of an animation whose length changes under it.
    property var pace: null
    // Each from 0 to 1: the seals break, the coins drop, and the verdict falls.
    property real opening: 1
    property real dropping: 1
    property real finale: 1
    readonly property bool running: drop.running || ending.running
    readonly property int last: Math.max(0, beats.length - 1)
    readonly property int length: beats[last]?.at_ms ?? 0
    // The beats that have passed, with the part of the next.
    readonly property real beat: {
        const now = dropping * length;
        const next = beats.findIndex(each => each.at_ms > now);
        return next < 1 ? last : next - (beats[next].at_ms - now) / (beats[next].at_ms - beats[next - 1].at_ms);
    }
    readonly property int landed: Math.floor(beat)
    readonly property int counted: beats[landed]?.coins ?? 0
    readonly property int best: beats[landed]?.best ?? 0
    readonly property real high: {
        const from = beats[Math.floor(beat)]?.high ?? 0;
        return from + ((beats[Math.ceil(beat)]?.high ?? 0) - from) * (beat % 1);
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

    function rewind(): void {
        drop.stop();
        ending.stop();
        opening = dropping = finale = 0;
    }

    function play(): void {
        rewind();
        pace = verdict;
        drop.start();
    }

    function conclude(): void {
        end();
        pace = verdict;
        ending.start();
        decided();
    }

    function end(): void {
        drop.stop();
        ending.stop();
        opening = dropping = finale = 1;
    }

    onLandedChanged: {
        // At most a dozen clinks, or they would run into a buzz.
        if (drop.running && landed > 0 && (last - landed) % Math.ceil(last / 12) === 0)
            clinked();
    }
}
