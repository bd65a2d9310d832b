pragma Singleton
import QtQuick

// How long a control that is new to the eye ignores presses: two people must not play two turns.
QtObject {
    id: guard

    readonly property int none: 0
    readonly property int brief: 300
    readonly property int turn: 800
    // A slow press is still a press. One that lasts longer than this was a hand at rest…
    readonly property int longest: 4000
    // …and so was one that lasts longer than this, while other things were pressed.
    readonly property int resting: 2000
    // A slow double tap, and how far apart its halves may land.
    readonly property int twice: 550
    readonly property int finger: 32
    property int presses: 0
    // The last press that counted: its number, when it lifted, and where in the window.
    property int clicked: -1
    property real clickedAt: 0
    property point clickedOn
    property real lastLanded: 0
    // The numbers of those still down.
    property list<int> down
    // The time, kept up while a press may run out, so that its control can show it.
    property real lately: 0
    readonly property Timer watch: Timer {
        interval: 100
        repeat: true
        running: guard.down.length > 0
        onTriggered: {
            guard.lately = Date.now();
            if (Math.abs(guard.lately - guard.lastLanded) > guard.longest)
                guard.down = [];
        }
    }
    // Tests stop the clock here, and move it by hand.
    property real stoppedAt: -1

    function now(): real {
        return stoppedAt < 0 ? Date.now() : stoppedAt;
    }

    // Gives the press its number.
    function land(): int {
        lastLanded = Date.now();
        down.push(++presses);
        return presses;
    }

    function click(press: int, at: point): void {
        clicked = press;
        clickedAt = now();
        clickedOn = at;
    }

    // Whether this is the second half of a double tap, on what was new at that number of presses.
    function bounces(at: point, newAt: int): bool {
        return clicked >= 0 && newAt >= clicked && !passed(clickedAt, twice) && Math.hypot(at.x - clickedOn.x, at.y - clickedOn.y) <= finger;
    }

    function lift(press: int): void {
        down = down.filter(other => other !== press);
    }

    function listens(press: int, landed: real): bool {
        return lately >= 0 && !passed(landed, press === presses ? longest : resting);
    }

    function passed(since: real, wait: int): bool {
        // The system's clock may be set back.
        return Math.abs(now() - since) >= wait;
    }
}
