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
    property bool far: false
    // Words at a mat take the prompt's place on that side.
    readonly property bool taken: session.flat && view.seats.some(player => seating.spots[player.seat]?.angle === rotation && hasWordsAtMat(player))
    readonly property string shortTitle: qsTr("Conflicts")
    readonly property Views.Offer offer: view.screen === "board" ? view.go_on : null

    signal battleAsked

    function hasWordsAtMat(player: Views.Seat): bool {
        return seating.tokens || player.threat !== null || view.lands.some(land => land.tribute?.seat === player.seat);
    }

    rotation: far ? 180 : 0

    DarkBand {
        // Pushed up by tokens, a long fade would dim Africa's tribute.
        fade: bar.seating.tokens && !bar.session.flat ? Theme.gap : 40
        y: prompt.y - fade * 0.45
        width: parent.width
        height: parent.height - y
    }

    Prompt {
        id: prompt

        x: bar.seating.prompt.x
        y: bar.seating.prompt.bottom - height
        width: bar.seating.prompt.width
        height: lines > 1 ? Theme.target * lines : bar.seating.prompt.height
        visible: !bar.taken
        narrow: bar.seating.narrow
        session: bar.session
        view: bar.view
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
                when: bar.session.flat

                PropertyChanges {
                    battle.x: bar.width - bar.seating.corner.width + Theme.tight
                    battle.y: prompt.y - Theme.tight
                    battle.width: bar.seating.corner.width - bar.seating.mat.height - Theme.tight
                    battle.text: bar.shortTitle
                }
            }
        }
    }

    Button {
        objectName: bar.far ? "far.gold" : "gold"
        x: bar.seating.gold.x
        y: bar.seating.gold.y
        width: bar.seating.gold.width
        height: bar.seating.gold.height
        visible: bar.offer !== null
        look: Button.Gold
        text: bar.offer?.label ?? ""
        meaning: `${text} ${bar.view.clock.age} ${bar.view.clock.turn}`
        guard: bar.offer?.ends_turn ? Guard.turn : Guard.brief
        activeFocusOnTab: !bar.far
        Accessible.ignored: bar.far || !bar.enabled
        onClicked: bar.session.send(bar.offer.intent)
    }
}
