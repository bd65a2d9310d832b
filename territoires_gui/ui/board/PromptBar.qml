pragma ComponentBehavior: Bound
pragma Translator: game

import QtQuick
import "../kit"
import "../views" as Views

// What the whole table reads and presses, along the bottom. Flat, the far side has its own.
Item {
    id: bar

    required property Session session
    required property Seating seating
    required property Views.View view
    // The continent that has been tapped, and waits for a player.
    required property Views.Land aimed
    property bool far: false
    readonly property bool flat: session.flat
    // Words at a mat take the prompt's place on that side.
    readonly property bool taken: flat && view.seats.some(player => seating.spots[player.seat]?.angle === rotation && hasWordsAtMat(player))
    readonly property string shortTitle: qsTr("Last conflicts")
    readonly property bool closing: view.clock.closing && !aimed
    // Upright, in a narrow window, the words have a line of their own.
    readonly property bool twoLines: !flat && !session.watchOnly && seating.narrow

    signal battleAsked
    signal cancelled
    signal holderAsked

    function hasWordsAtMat(player: Views.Seat): bool {
        const paid = view.lands.some(land => land.tribute?.seat === player.seat) || player.holds !== "" && !view.clock.closing && view.clock.hands.length > 0;
        return seating.tokens || player.threat !== null || paid && !aimed;
    }

    function focusHands(): void {
        (controls.item as HandKeys)?.takeFocus();
    }

    rotation: far ? 180 : 0

    DarkBand {
        // Pushed up by tokens, a long fade would dim Africa's tribute.
        fade: bar.seating.tokens && !bar.flat ? Theme.gap : 40
        y: prompt.y - fade * 0.45
        width: parent.width
        height: parent.height - y
    }

    Prompt {
        id: prompt

        readonly property real end: tally.active ? tally.x : bar.twoLines || bar.flat ? bar.seating.prompt.right + Theme.space : controls.x

        x: bar.seating.prompt.x
        y: bar.seating.prompt.bottom - height - (bar.twoLines ? bar.seating.promptHeight : 0)
        width: end - Theme.space - x
        height: bar.seating.prompt.height
        visible: !bar.taken
        session: bar.session
        view: bar.view
        question: bar.aimed?.question ?? ""
    }

    Loader {
        id: tally

        x: (bar.twoLines ? bar.seating.prompt.right : controls.x - Theme.space) - width
        anchors.verticalCenter: prompt.verticalCenter
        active: !bar.flat && !bar.view.clock.closing && !bar.aimed && bar.view.clock.hands.length > 0

        sourceComponent: TributeTally {
            clock: bar.view.clock
        }
    }

    Loader {
        id: controls

        x: bar.width - width - (bar.flat ? Theme.gap - 2 : Theme.inset)
        y: bar.flat ? bar.height - height - Theme.tight : bar.seating.prompt.y + (bar.seating.prompt.height - height) / 2
        width: bar.flat ? bar.seating.corner.width - Theme.gap - 2 : (item as Item)?.implicitWidth ?? 0
        active: !bar.session.watchOnly
        sourceComponent: bar.closing ? hands : buttons
    }

    Loader {
        active: bar.seating.tokens && !bar.session.watchOnly

        sourceComponent: Button {
            id: battle

            objectName: "battle"
            x: bar.width - width - Theme.space
            y: prompt.y - height - Theme.gap
            look: Button.Outline
            color: Theme.night
            size: Theme.small
            text: label
            label: bar.view.battle?.title ?? ""
            onClicked: bar.battleAsked()

            states: State {
                when: bar.flat

                PropertyChanges {
                    battle.x: controls.x
                    battle.y: bar.height - bar.seating.corner.height - battle.height
                    battle.width: bar.seating.corner.width - bar.seating.mat.height - Theme.gap
                    battle.text: bar.shortTitle
                }
            }
        }
    }

    Component {
        id: hands

        HandKeys {
            session: bar.session
            clock: bar.view.clock
            prefix: bar.far ? "far." : ""
            stacked: bar.flat
        }
    }

    Component {
        id: buttons

        TurnButtons {
            session: bar.session
            view: bar.view
            aiming: bar.aimed !== null
            prefix: bar.far ? "far." : ""
            stacked: bar.flat
            onCancelled: bar.cancelled()
            onHolderAsked: bar.holderAsked()
        }
    }
}
