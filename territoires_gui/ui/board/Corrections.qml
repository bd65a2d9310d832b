pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Opens the sheet that corrects what was tapped. Each is made when it is asked for.
Item {
    id: corrections

    required property Session session
    required property Seating seating
    required property var view
    // On a flat table, the seats whose figures are open at their mat.
    property var panels: []
    property Sheet sheet: null
    readonly property string moment: `${view.game} ${view.screen} ${view.clock.age} ${view.clock.turn} ${session.flat}`
    readonly property string game: view.game
    readonly property bool correcting: sheet !== null || panels.length > 0

    function show(file: string, given: var): void {
        sheet?.close();
        const made = Qt.createComponent(file).createObject(corrections, Object.assign(given, {
            session: session,
            view: view
        }));
        made.view = Qt.binding(() => corrections.view);
        made.landAsked?.connect(continent => land(continent, made.angle));
        made.closed.connect(() => {
            if (sheet === made)
                sheet = null;
            made.destroy();
        });
        sheet = made;
        made.open();
    }

    function mat(seat: int): void {
        if (session.flat)
            panels = [...panels.filter(other => seating.spots[other].angle !== seating.spots[seat].angle), seat];
        else
            player(seat);
    }

    function player(seat: int): void {
        panels = panels.filter(other => other !== seat);
        show("SeatSheet.qml", {
            seat: seat,
            angle: session.angle(seat)
        });
    }

    function rename(seat: int): void {
        player(seat);
        (sheet as SeatSheet).typeName();
    }

    function land(continent: string, angle: int): void {
        const found = view.lands.find(each => each.continent === continent);
        if (found.correct)
            show("LandSheet.qml", {
                continent: continent,
                angle: angle
            });
        else
            session.said(found.summary);
    }

    function clock(angle: int): void {
        show("ClockSheet.qml", {
            angle: angle
        });
    }

    function claim(seat: int): void {
        show("StrikeSheet.qml", {
            seat: seat,
            angle: session.angle(seat)
        });
    }

    // Not at once: a sheet may close in the midst of a view's arrival.
    onCorrectingChanged: telling.ask()
    onMomentChanged: panels = []
    onGameChanged: sheet?.close()

    Soon {
        id: telling

        onTriggered: {
            const intent = corrections.session.view?.corrections?.correcting;
            if (intent)
                corrections.session.attempt(intent, {
                    on: corrections.correcting
                });
        }
    }

    Repeater {
        model: corrections.view.seats.length

        Loader {
            id: slot

            required property int index

            active: corrections.panels.includes(index)
            z: corrections.panels.indexOf(index)

            sourceComponent: MatPanel {
                session: corrections.session
                seating: corrections.seating
                view: corrections.view
                player: corrections.view.seats[slot.index] ?? corrections.view.seats[0]
                onDone: corrections.panels = corrections.panels.filter(seat => seat !== slot.index)
                onNameAsked: corrections.rename(slot.index)
            }
        }
    }
}
