pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// One continent being settled, from the close of announcements to its verdict.
Item {
    id: screen

    required property Session session
    property real topInset: 0
    // Flat on the table, the room left for the board's buttons in two corners.
    property size corner: Qt.size(170, 64)
    readonly property bool active: contest.auction !== null
    // True until the last coin has dropped: the board must not tell the winner before.
    readonly property alias suspense: contest.suspense
    readonly property list<rect> panels: (layout.item as Flat)?.panels ?? []
    // Where the contested land stays in sight.
    readonly property rect clearing: {
        const bare = (layout.item as Upright)?.clearing ?? (layout.item as Flat)?.clearing ?? Qt.rect(0, 0, layout.width, layout.height);
        return Qt.rect(bare.x, bare.y + topInset, bare.width, bare.height);
    }
    // Bids known to be in, so that each new seal is heard once.
    readonly property int seals: contest.rows.filter(row => row.status === "sealed").length
    property int sealsHeard: 0

    readonly property alias shown: contest

    signal skipped

    objectName: "auction"
    visible: active
    focus: true
    // With real coins, a digit starts the amount of the next contender.
    Keys.onPressed: event => {
        const digit = Keyboard.digit(event);
        event.accepted = digit >= 0 && contest.realCoins && contest.auction.next !== null;
        if (event.accepted)
            (fist.made() as FistSheet).openFor(contest.auction.next, String(digit));
    }
    onSealsChanged: {
        if (seals > sealsHeard)
            session.sounded("seal");
        sealsHeard = seals;
    }

    Contest {
        id: contest

        session: screen.session
        onTold: text => {
            if (!screen.session.watchOnly)
                screen.Accessible.announce(text);
        }
        onPadAsked: seat => (pad.made() as PrivatePad).openFor(seat)
        onAmountAsked: seat => (fist.made() as FistSheet).openFor(seat, "")
        onCorrectionAsked: seat => (figures.made() as FiguresSheet).openFor(seat)
    }

    Skip {
        anchors.fill: layout
        visible: contest.reveal.running && !screen.session.watchOnly
        primary: contest.suspense
        onClicked: {
            contest.skip();
            screen.skipped();
        }
    }

    Loader {
        id: layout

        anchors.fill: parent
        anchors.topMargin: screen.topInset
        active: screen.active
        sourceComponent: screen.session.flat ? flat : upright
    }

    Later {
        id: pad

        sourceComponent: PrivatePad {
            contest: screen.shown
        }
    }

    Later {
        id: fist

        sourceComponent: FistSheet {
            contest: screen.shown
        }
    }

    Later {
        id: figures

        sourceComponent: FiguresSheet {
            contest: screen.shown
        }
    }

    Countdown {
        x: screen.clearing.x
        y: screen.clearing.y
        width: screen.clearing.width
        height: Math.max(screen.clearing.height, 5 * Theme.target)
        session: screen.session
    }

    Component {
        id: upright

        Upright {
            contest: screen.shown
        }
    }

    Component {
        id: flat

        Flat {
            contest: screen.shown
            corner: screen.corner
        }
    }
}
