import QtQuick
import "../kit"
import "../views" as Views

// A token of tribute, thrown from a continent to its holder's mat. It lasts for that one flight.
Coin {
    id: token

    // Null once the game has moved on.
    required property Views.Due due
    required property point from
    required property SeatPlace to
    // The tribute's points, rather than its coins.
    required property bool points
    required property bool shown
    property real flown: 0
    readonly property real arc: Math.sin(flown * Math.PI)
    readonly property point end: to?.middle ?? from

    signal paid

    function fly(wait: int): void {
        waiting.duration = Theme.time(wait);
        flying.start();
    }

    objectName: points ? "flyingPoint" : "flyingCoin"
    x: from.x + (end.x - from.x) * flown - width / 2
    y: from.y + (end.y - from.y) * flown - height / 2 - arc * size * 2
    name: points ? "laurel" : "coin"
    text: (points ? due?.points : due?.coins) ?? ""
    size: Theme.target
    scale: 0.7 + arc * 0.7
    visible: shown && flown > 0 && flown < 1
    onDueChanged: {
        if (!due)
            destroy();
    }

    SequentialAnimation {
        id: flying

        onFinished: {
            if (!token.points) {
                token.to?.cheer();
                token.paid();
            }
            token.destroy();
        }

        PauseAnimation {
            id: waiting
        }

        NumberAnimation {
            target: token
            property: "flown"
            to: 1
            duration: Theme.time(850)
            easing.type: Easing.InOutSine
        }
    }
}
