pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "road.js" as Road

// Who beats whom: between neighbours, an arrow in the winner's colour points at the loser.
// When they fight, the tokens fly from there to each.
Item {
    id: borders

    required property War war
    property rect road
    // Each army's card: {x, y (its centre), width, height}.
    property var cards: []

    function index(seat: var): int {
        return war.armies.findIndex(army => army.seat === seat);
    }

    component Flying: Coin {
        required property real flight
        property var from
        property var to
        readonly property real gone: flight * flight * (3 - 2 * flight)

        x: (from?.x ?? 0) + ((to?.x ?? 0) - (from?.x ?? 0)) * gone - width / 2
        y: (from?.y ?? 0) + ((to?.y ?? 0) - (from?.y ?? 0)) * gone - height / 2 - Math.sin(gone * Math.PI) * Theme.margin
        z: 1
        size: Theme.bar
        visible: Boolean(to) && flight > 0 && flight < 1
        scale: 0.5 + Math.sin(flight * Math.PI) * 0.7
    }

    Repeater {
        model: borders.war.borders.length

        Item {
            id: frontier

            required property int index
            readonly property War war: borders.war
            readonly property var result: war.borders[index] ?? null
            readonly property int first: borders.index(result?.first)
            readonly property var from: borders.cards[first]
            // Past a city that sits out, the mark stays beside the first of the two.
            readonly property var next: borders.cards[(first + 1) % borders.cards.length]
            readonly property var spot: from && next ? Road.between(borders.road, from, next) : null
            readonly property bool won: (result?.winner ?? null) !== null
            readonly property var paint: Theme.pawns[war.session.view?.seats[result?.winner]?.colour]
            readonly property bool sure: !result?.guess
            readonly property real blow: war.fighting ? Math.sin(war.clash ** 2 * Math.PI) : 0

            function taker(seat: var): var {
                return won && war.fighting && !war.army(seat)?.free_city ? borders.cards[borders.index(seat)] : null;
            }

            Box {
                id: mark

                readonly property color ink: !frontier.won || !frontier.sure ? Theme.mist : frontier.paint?.ink === "paper" ? "white" : Theme.ink

                objectName: `border.${frontier.result?.first}.${frontier.result?.second}`
                x: (frontier.spot?.x ?? 0) - width / 2
                y: (frontier.spot?.y ?? 0) - height / 2
                width: Theme.target
                height: width
                radius: width / 2
                color: frontier.won && frontier.sure ? frontier.paint?.fill ?? Theme.mist : Theme.panel
                border.color: frontier.won && frontier.sure ? Theme.paper : Theme.edge
                border.width: 2
                scale: (frontier.sure ? 1 : 0.75) + frontier.blow * 0.6
                rotation: (frontier.spot?.heading ?? 0) + (frontier.result?.winner === frontier.result?.first ? 0 : 180)
                Accessible.role: Accessible.StaticText
                Accessible.ignored: !enabled
                Accessible.name: frontier.result?.text ?? ""

                Sign {
                    z: -1
                    anchors.centerIn: parent
                    name: "glow"
                    size: 3 * Theme.target
                    visible: frontier.won && frontier.blow > 0
                    opacity: frontier.blow
                }

                Repeater {
                    model: frontier.won ? [-5, 5] : []

                    Icon {
                        required property int modelData

                        anchors.centerIn: parent
                        anchors.horizontalCenterOffset: modelData
                        name: "next"
                        size: Theme.heading
                        color: mark.ink
                    }
                }

                Label {
                    anchors.centerIn: parent
                    visible: !frontier.won
                    text: "="
                    rotation: -mark.rotation
                    size: Theme.heading
                    bold: true
                    color: mark.ink
                    Accessible.ignored: true
                }
            }

            Flying {
                objectName: "flyingVictory"
                name: "victory"
                text: String(frontier.result?.points)
                flight: frontier.war.flight
                from: frontier.spot
                to: frontier.taker(frontier.result?.winner)
            }

            Flying {
                objectName: "flyingDefeat"
                name: "defeat"
                flight: frontier.war.flight
                from: frontier.spot
                to: frontier.taker(frontier.result?.defeated)
            }
        }
    }
}
