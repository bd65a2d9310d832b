import QtQuick
import QtQuick.Templates as T

// Anything to press, with no look of its own: by finger, mouse, key or screen reader.
Item {
    id: control

    // What a screen reader calls it.
    property string label
    // A change of meaning closes the guard again.
    property string meaning: label
    property int guard: Guard.brief
    // Enter presses it while the focus is on no other control.
    property bool primary: false
    // Of the ring that the Stage draws round it while it has the focus.
    property real radius: Theme.radius
    // Lifting now would press it.
    readonly property bool down: touch.down && touch.counts()
    // Something lies on it, whether or not that counts.
    readonly property alias occupied: touch.pressed
    // The click being sent comes from a finger or the mouse.
    property bool touched: false
    readonly property alias hovered: touch.hovered
    property real since: 0
    property int newAt: 0

    signal clicked
    signal guarded
    // A finger or the mouse came down on it; `clicked` or `missed` follows.
    signal landed
    signal missed

    function closeGuard(): void {
        since = Guard.now();
        newAt = Guard.presses;
        guarded();
    }

    function press(): void {
        touched = false;
        if (enabled && Guard.passed(since, guard))
            clicked();
    }

    function pressByKey(event: KeyEvent): void {
        // A busy X server lets some repeats pass for presses, so a held key keeps the guard closed.
        if (event.isAutoRepeat && guard !== Guard.none)
            closeGuard();
        else
            press();
    }

    implicitWidth: Theme.target
    implicitHeight: Theme.target
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: label
    Accessible.focusable: true
    // Behind a sheet it is not offered at all, whereas one that is itself disabled is said to be.
    Accessible.ignored: parent?.enabled === false
    Accessible.onPressAction: press()
    Keys.onSpacePressed: event => pressByKey(event)
    Keys.onReturnPressed: event => pressByKey(event)
    Keys.onEnterPressed: event => pressByKey(event)
    Component.onCompleted: closeGuard()
    onMeaningChanged: closeGuard()
    onVisibleChanged: visible ? closeGuard() : focus = false
    onEnabledChanged: {
        if (enabled)
            closeGuard();
    }

    T.AbstractButton {
        id: touch

        // Judged as the finger lands, and again as it lifts: the meaning may change under it.
        property bool taken: false
        property bool bounced: false
        property point spot
        property real meant: 0
        property real landed: 0
        property int number: 0

        function counts(): bool {
            return taken && Guard.listens(number, landed) && (meant === control.since || control.guard === Guard.none);
        }

        anchors.fill: parent
        focusPolicy: Qt.NoFocus
        hoverEnabled: true
        Accessible.ignored: true
        onPressed: {
            spot = mapToItem(null, pressX, pressY);
            bounced = control.guard !== Guard.none && Guard.bounces(spot, control.newAt);
            taken = !bounced && Guard.passed(control.since, control.guard);
            meant = control.since;
            landed = Guard.now();
            number = Guard.land();
            control.landed();
        }
        onReleased: Guard.lift(number)
        onCanceled: {
            Guard.lift(number);
            control.missed();
        }
        onClicked: {
            control.touched = true;
            if (counts()) {
                Guard.click(number, spot);
                control.clicked();
            } else if (!bounced) {
                control.missed();
            }
        }
    }
}
