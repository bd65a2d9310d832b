import QtQuick
import "../kit"
import "../views" as Views

// Which conflicts are on show: those being prepared, those just fought, or the last ones looked at again.
QtObject {
    id: conflicts

    required property Session session
    readonly property string serial: session.view.cause.serial
    // The step whose fight has been shown, or which came before this screen.
    property string seen: serial
    property bool reviewing: false
    readonly property bool fighting: fightToShow()
    // Not from `fighting`, which may lag behind the view: the screen would go and be made again.
    readonly property Views.Conflicts wanted: session.view.conflicts ?? (fightToShow() || reviewing ? session.view.battle : null)
    // The last that was wanted, so that it is never null while `active`.
    property Views.Conflicts shown
    property bool active: false

    readonly property int cities: shown?.armies.length ?? 0
    readonly property bool fought: shown?.fought ?? false
    readonly property bool asking: !fought && !session.watchOnly
    // Some city may tick Diplomacy or Tomyris.
    readonly property bool expansions: shown?.armies.some(army => army.diplomacy || army.tomyris) ?? false
    readonly property string prompt: wanted && !wanted.fought ? `${wanted.title}. ${wanted.instruction}` : ""
    readonly property ShieldsEntry entry: ShieldsEntry {
        session: conflicts.session
    }

    // From 0 to 1: the neighbours clash, then the tokens fly.
    property real clash: 0
    property real flight: 0
    // It swells and dies away during the clash.
    readonly property real blow: fighting ? Math.sin(clash ** 2 * Math.PI) : 0
    readonly property bool dealt: fought && (!fighting || flight === 1)
    readonly property Views.Pace pace: (session.view.conflicts ?? session.view.battle)?.pace ?? null
    readonly property SequentialAnimation fight: SequentialAnimation {
        running: conflicts.fighting
        onFinished: conflicts.leave()

        PropertyAction {
            target: conflicts
            properties: "clash,flight"
            value: 0
        }

        NumberAnimation {
            target: conflicts
            property: "clash"
            to: 1
            duration: Theme.time(conflicts.pace?.clash_ms ?? 0)
        }

        ScriptAction {
            script: conflicts.session.sounded("seal")
        }

        NumberAnimation {
            target: conflicts
            property: "flight"
            to: 1
            duration: Theme.time(conflicts.pace?.flight_ms ?? 0)
        }

        ScriptAction {
            script: conflicts.session.sounded("coin")
        }

        PauseAnimation {
            duration: Theme.time(conflicts.pace?.rest_ms ?? 0)
        }
    }

    // A fight that was not played, or was cut short, must not start when motion is turned back on.
    readonly property DeferredCall afterFight: DeferredCall {
        onTriggered: {
            if (!conflicts.fighting)
                conflicts.seen = conflicts.serial;
        }
    }
    readonly property DeferredCall afterStep: DeferredCall {
        onTriggered: {
            if (conflicts.played("fought") || conflicts.played("refought"))
                conflicts.told(conflicts.session.view.battle.told);
            if (!conflicts.session.view.battle?.fresh)
                conflicts.reviewing = false;
        }
    }

    // For a screen reader.
    signal told(string text)
    signal tokensAsked(int angle)

    // A Repeater's items outlive a smaller table by a moment.
    function army(index: int): Views.Army {
        return shown.armies[index] ?? shown.armies[0];
    }

    function played(event: string): bool {
        return session.view.cause.how === "played" && session.view.cause.events.includes(event);
    }

    function fightToShow(): bool {
        return session.view.cause.serial !== seen && played("fought") && Theme.time(1000) > 0;
    }

    function leave(): void {
        seen = serial;
        reviewing = false;
    }

    onWantedChanged: {
        shown = wanted ?? shown;
        active = wanted !== null;
    }
    onPromptChanged: {
        if (prompt !== "")
            told(prompt);
    }
    onSerialChanged: {
        afterStep.ask();
        afterFight.ask();
    }
    onFightingChanged: afterFight.ask()
    Component.onCompleted: leave()
}
