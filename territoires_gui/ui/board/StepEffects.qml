pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// Tells each new step once: a banner, flying tribute, a sound, and words for a screen reader.
Item {
    id: effects

    required property Session session
    required property Board board
    readonly property Views.View view: board.view
    property string spoken
    property string toldStep
    property list<string> toldWords

    function tell(): void {
        const cause = view.cause;
        const fresh = cause.serial !== toldStep;
        const happened = type => fresh && cause.how === "played" && cause.events.includes(type);
        toldStep = cause.serial;
        if (fresh)
            banner.active = false;
        const newAge = cause.new_age && (happened("turn_opened") || happened("leaders_opened"));
        if (newAge) {
            banner.active = true;
            session.sounded("age");
        }
        const dues = view.lands.filter(land => land.tribute).map(land => land.tribute.text);
        const words = [];
        const pays = happened("turn_opened") && !happened("announced") || happened("leaders_opened");
        if (pays || happened("turn_corrected"))
            words.push(view.clock.age_name, view.clock.title, ...dues);
        if (pays)
            board.payTribute(newAge ? 1300 : 0);
        if (fresh && cause.how !== "loaded" && cause.text !== "") {
            if (worthShowing(cause))
                session.said(cause.text);
            else if (happened("announced") || happened("struck_out"))
                words.push(cause.text);
        }
        const standing = [...view.seats.filter(player => player.threat).map(player => player.threat.text), ...view.notices.map(notice => notice.text)];
        words.push(...standing.filter(text => !toldWords.includes(text)));
        toldWords = standing;
        if (words.length > 0 && !session.watchOnly) {
            spoken = words.join(". ");
            Accessible.announce(spoken);
        }
    }

    // Steps that the board does not show by itself: another device going on, and
    // undoing where its button has no room for words.
    function worthShowing(cause: Views.Cause): bool {
        if (cause.how !== "played")
            return session.flat || !cause.mine;
        return !cause.mine && !session.watchOnly && !cause.events.includes("announced") && !view.auction && cause.events.some(event => ["turn_opened", "conflicts_opened", "fought", "dealt_at_table"].includes(event));
    }

    objectName: "stepEffects"
    Component.onCompleted: deferred.ask()
    onViewChanged: deferred.ask()

    Loader {
        id: banner

        anchors.verticalCenter: parent.verticalCenter
        anchors.verticalCenterOffset: effects.session.flat ? 0 : -Theme.bar
        width: parent.width
        active: false

        sourceComponent: AgeBanner {
            text: effects.view.clock.age_name
            twoSided: effects.session.flat
        }
    }

    DeferredCall {
        id: deferred

        onTriggered: effects.tell()
    }
}
