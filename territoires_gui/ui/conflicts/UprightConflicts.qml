pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../kit/round_table.js" as Geometry

// The conflicts on an upright screen: the cities in a ring, and in its middle the shields of each in turn.
FocusScope {
    id: ring

    required property ConflictsState conflicts
    readonly property int count: conflicts.cities
    readonly property bool portrait: height > width
    // Cards and margins give up all that they can.
    readonly property bool snug: conflicts.asking && (portrait || height < 620 && (conflicts.expansions || Theme.unitsPerPixel > 1))
    readonly property int inset: snug || portrait ? Theme.gap : Theme.space
    readonly property int faceHeight: snug ? 74 : 100
    readonly property int ticksHeight: conflicts.asking ? Theme.target : Theme.margin
    readonly property real cardHeight: (conflicts.asking ? faceHeight : 112) + (conflicts.expansions ? ticksHeight : 0)
    property real cardWidth: Math.min(width * (count > 6 ? 0.23 : 0.25), 320)
    // How many cities stand on the bottom, the left, the top and the right.
    property list<int> sides: [Math.floor(count / 2) - 1, 1, Math.ceil(count / 2) - 1, 1]
    property real ringHeight: height
    readonly property rect road: Qt.rect(inset + cardWidth / 2, inset + cardHeight / 2, width - 2 * inset - cardWidth, ringHeight - 2 * inset - cardHeight)
    readonly property list<rect> cards: {
        const places = Geometry.evenPlaces(Array.from(sides), cities => portrait ? 0 : [0.25, 0.08][cities - 2]);
        // The first city is on the left.
        const spots = [...places.slice(sides[0]), ...places.slice(0, sides[0])].map(place => Geometry.spotAt(road, place));
        return spots.map(spot => Qt.rect(spot.x - cardWidth / 2, spot.y - cardHeight / 2, cardWidth, cardHeight));
    }

    focus: true
    // A narrow ring has no middle to spare, and the prompt goes under it.
    states: State {
        when: ring.portrait

        PropertyChanges {
            ring.cardWidth: 264
            ring.sides: [0, Math.ceil(ring.count / 2), 0, Math.floor(ring.count / 2)]
            ring.ringHeight: ring.height - prompt.height - Theme.gap
            prompt.width: ring.width - 2 * Theme.space
            prompt.height: prompt.heightWithTitle
            prompt.y: ring.ringHeight
        }
    }
    Keys.onPressed: event => event.accepted = prompt.takeKey(event)

    Repeater {
        model: ring.count

        City {
            readonly property rect card: ring.cards[index] ?? ring.road

            x: card.x
            y: card.y
            width: ring.cardWidth
            height: ring.cardHeight
            conflicts: ring.conflicts
            current: prompt.current === index
            onPicked: {
                if (conflicts.asking)
                    prompt.pick(index);
                else
                    conflicts.session.edit(army.shields, 0);
            }
        }
    }

    Borders {
        conflicts: ring.conflicts
        road: ring.road
        cards: ring.cards
    }

    ShieldsPrompt {
        id: prompt

        x: (ring.width - width) / 2
        y: (ring.height - height) / 2
        width: Math.min(ring.road.width - ring.cardWidth - Theme.margin, 11 * Theme.target)
        height: ring.road.height - ring.cardHeight - Theme.margin
        focus: true
        conflicts: ring.conflicts
    }
}
