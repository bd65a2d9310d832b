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
    readonly property bool active: shown.active
    // True until the last coin has dropped: the board must not tell the winner before.
    readonly property alias suspense: lagging.suspense
    readonly property list<rect> panels: (layout.item as FlatAuction)?.panels ?? []
    // Where the contested land stays in sight.
    readonly property rect clearing: {
        const bare = (layout.item as UprightAuction)?.clearing ?? (layout.item as FlatAuction)?.clearing ?? Qt.rect(0, 0, layout.width, layout.height);
        return Qt.rect(bare.x, bare.y + topInset, bare.width, bare.height);
    }
    // Bids known to be in, so that each new seal is heard once.
    readonly property int seals: shown.auction?.rows.filter(row => row.status === "sealed").length ?? 0
    property int sealsHeard: 0

    readonly property alias shown: lagging
    // The bidder whose pad is to open by itself, once no sheet is in the way; or -1.
    readonly property int due: enabled && active && shown.declined !== shown.auction.id ? shown.auction.opens ?? -1 : -1

    signal skipped

    function review(): void {
        shown.reviewing = true;
    }

    function correct(seat: int): void {
        (figures.now() as FiguresSheet).openFor(seat);
    }

    objectName: "auction"
    visible: active
    focus: true
    // With real coins, a digit starts the amount of the next contender.
    Keys.onPressed: event => {
        const digit = Keyboard.digit(event);
        event.accepted = digit >= 0 && shown.realCoins && shown.auction.next !== null;
        if (event.accepted)
            (fist.now() as RealCoinSheet).openFor(shown.auction.next, String(digit));
    }
    Keys.onEscapePressed: event => {
        event.accepted = shown.reviewing;
        shown.reviewing = false;
    }
    onDueChanged: handing.ask()
    onSealsChanged: {
        if (seals > sealsHeard)
            session.sounded("seal");
        sealsHeard = seals;
    }

    ShownAuction {
        id: lagging

        session: screen.session
        onTold: text => {
            if (!screen.session.watchOnly)
                screen.Accessible.announce(text);
        }
        onPadAsked: seat => (pad.now() as PrivatePad).openFor(seat, true)
        onAmountAsked: seat => (fist.now() as RealCoinSheet).openFor(seat, "")
        onCorrectionAsked: seat => screen.correct(seat)
    }

    DeferredCall {
        id: handing

        onTriggered: {
            if (screen.due >= 0)
                (pad.now() as PrivatePad).openFor(screen.due, false);
        }
    }

    Skip {
        anchors.fill: layout
        visible: screen.shown.playing && !screen.session.watchOnly
        onClicked: {
            screen.shown.skip();
            screen.skipped();
        }
    }

    LazyLoader {
        id: layout

        anchors.fill: parent
        anchors.topMargin: screen.topInset
        wanted: screen.active && width > 0
        sourceComponent: screen.session.flat ? flat : upright
    }

    LazyLoader {
        id: pad

        wanted: screen.shown.view !== null && !screen.shown.auction?.real_coins.on && !screen.session.watchOnly

        sourceComponent: PrivatePad {
            shown: screen.shown
        }
    }

    LazyLoader {
        id: fist

        sourceComponent: RealCoinSheet {
            shown: screen.shown
        }
    }

    LazyLoader {
        id: figures

        sourceComponent: FiguresSheet {
            session: screen.session
        }
    }

    Countdown {
        y: screen.clearing.y
        width: screen.width
        height: Math.max(screen.clearing.height, 5 * Theme.target)
        session: screen.session
    }

    Component {
        id: upright

        UprightAuction {
            shown: screen.shown
        }
    }

    Component {
        id: flat

        FlatAuction {
            shown: screen.shown
            corner: screen.corner
        }
    }
}
