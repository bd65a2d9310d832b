pragma ComponentBehavior: Bound
import QtQuick
import "kit"
import "board"

// One session's game: the board, and over it whichever screen the view calls for.
FocusScope {
    id: table

    required property Session session
    // A BoardPresenter.
    required property var board
    // The side of a square kept free in the top right corner, with a caption to its left.
    property real reserved: 0

    readonly property var view: session.view
    readonly property bool scoring: view?.screen === "scores" || view?.screen === "podium"
    readonly property bool lastAge: view?.clock?.age === 3
    // Read meanwhile, so that the last conflicts open the score pad sooner.
    readonly property Component readAhead: lastAge ? Qt.createComponent("scoring/Scoring.qml", Component.Asynchronous) : null
    readonly property size corner: Qt.size(160, 60)
    // The board keeps this view until a reveal or a battle has been played to its end.
    property var shown: view
    property bool lively: false
    // The step whose motion was cut short.
    property string skipped
    readonly property bool suspense: Boolean(auction.screen?.suspense) || Boolean(conflicts.screen?.active) && view?.screen !== "conflicts"
    readonly property bool covered: scoring ? !scores.screen?.aside : view?.screen !== "board" || suspense
    readonly property bool handling: map.inHand.length > 0 || corrections.panels.length > 0
    // Flat, where the screen over the board has its words, with its buttons under them, for each long side.
    readonly property var panels: (conflicts.screen?.active ? conflicts.screen.panels : view?.screen === "auction" ? auction.screen?.panels : null) ?? []

    function follow(): void {
        if (!view?.clock || suspense && view.game === shown.game)
            return;
        lively = view.game === shown.game && view.cause.how === "played" && view.cause.serial !== skipped;
        shown = view;
    }

    function perform(action: string): void {
        if (action === "jump")
            corrections.clock(0);
        else
            corrections.player(shown.order[0]);
    }

    function keepTyping(): void {
        conflicts.screen?.keepTyping();
        scores.screen?.keepTyping();
    }

    function undoTyping(): bool {
        return Boolean(conflicts.screen?.undoTyping() || scores.screen?.undoTyping());
    }

    focus: true
    enabled: !session.watchOnly
    Keys.onPressed: event => {
        const digit = Keyboard.digit(event);
        event.accepted = true;
        if (digit > 0 && map.open && !event.isAutoRepeat)
            map.type(digit);
        else if (event.key === Qt.Key_Escape && map.picked >= 0)
            map.picked = -1;
        else
            event.accepted = false;
    }
    Component.onCompleted: shown = view
    onViewChanged: soon.ask()
    onSuspenseChanged: soon.ask()

    // Read in the background, so that the board comes first, and at once if it is needed.
    component Part: Loader {
        required property string file
        required property bool needed
        // Made only while it is needed.
        property bool lazy: false
        readonly property bool wanted: needed || !lazy
        property var given: ({})
        readonly property var screen: item

        function load(): void {
            // Not a binding: changed while it loads, it would start again without `given`.
            asynchronous = !needed && !lazy;
            setSource(wanted ? file : "", wanted ? given : {});
        }

        anchors.fill: parent
        focus: needed
        Component.onCompleted: load()
        onWantedChanged: load()
        onNeededChanged: {
            if (needed && status === Loader.Loading) {
                source = "";
                load();
            }
        }
    }

    Binding {
        table.session.places: map.seating.spots.map(spot => ({
                    x: spot.x / Math.max(1, table.width),
                    y: spot.y / Math.max(1, table.height),
                    angle: spot.angle
                }))
        restoreMode: Binding.RestoreNone
    }

    Board {
        id: map

        anchors.fill: parent
        session: table.session
        presenter: table.board
        view: table.shown
        open: !table.covered
        reserved: table.reserved
        lively: table.lively
        clearing: auction.screen?.clearing ?? Qt.rect(0, 0, 0, 0)
        onMatTapped: seat => corrections.mat(seat)
        onLandTapped: continent => corrections.land(continent, 0)
        onBattleAsked: conflicts.screen?.review()
        onClaimTapped: seat => corrections.claim(seat)
    }

    Herald {
        anchors.fill: parent
        session: table.session
        board: map
    }

    Part {
        id: auction

        file: "auction/Auction.qml"
        needed: table.view?.screen === "auction"
        given: ({
                session: table.session,
                corner: table.corner,
                topInset: Qt.binding(() => table.session.flat ? 0 : card.below)
            })
    }

    Part {
        id: conflicts

        file: "conflicts/Conflicts.qml"
        needed: table.view?.screen === "conflicts"
        focus: Boolean(screen?.active)
        given: auction.given
    }

    Part {
        id: scores

        lazy: true
        // The last battle is played first.
        visible: !conflicts.screen?.active
        focus: needed && visible
        file: "scoring/Scoring.qml"
        needed: table.scoring
        given: ({
                session: table.session,
                topInset: Qt.binding(() => card.below)
            })
    }

    Connections {
        function onSkipped(): void {
            table.lively = false;
            table.skipped = table.view.cause.serial;
            map.hurry();
        }

        target: auction.item
    }

    Repeater {
        model: table.session.flat ? 2 : 1

        Controls {
            required property int index

            anchors.fill: parent
            rotation: 180 * index
            session: table.session
            clock: table.shown.clock
            roomy: !table.covered
            rim: map.seating.mat.height
            reserved: table.reserved > 0 ? table.reserved + table.width / 4 : 0
            onClockClicked: corrections.clock(rotation)
            onUndone: table.undoTyping() || table.session.send(table.view.undo.intent)
        }
    }

    Corrections {
        id: corrections

        anchors.fill: parent
        session: table.session
        seating: map.seating
        view: table.view?.clock && !table.suspense ? table.view : table.shown
    }

    Notice {
        id: card

        // The other screens make room for it; on the board, it lies on the ocean.
        readonly property real below: Theme.bar + (visible ? height + Theme.tight : 0)
        readonly property var over: table.panels[0]

        x: over ? over.x : !table.session.flat && !table.covered ? Theme.space : (table.width - width) / 2
        y: over ? over.y + over.height / 2 + Theme.gap - height : table.session.flat ? table.height / 2 + 2 : Theme.bar
        width: over ? over.width : table.session.flat ? 560 : table.covered ? table.width - 2 * Theme.space : 330
        session: table.session
        notices: table.shown.notices
    }

    Loader {
        readonly property var over: table.panels[1]

        x: over ? over.x : card.x
        y: over ? over.y + over.height / 2 - Theme.gap : card.y - card.height - Theme.tight
        width: card.width
        active: table.session.flat
        rotation: 180

        sourceComponent: Notice {
            session: table.session
            notices: card.notices
        }
    }

    Soon {
        id: soon

        onTriggered: table.follow()
    }
}
