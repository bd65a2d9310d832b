pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// The conflicts flat on the table: all enter their shields at once, each at their own mat.
Item {
    id: flat

    required property ConflictsState conflicts
    property alias corner: table.corner
    readonly property Session session: conflicts.session
    // How many lines of numbers a card may have, best first.
    readonly property list<int> keyLines: conflicts.asking ? [2, 1] : [0]
    readonly property int depth: (conflicts.asking ? 92 : 112) + (conflicts.expansions ? Theme.target + Theme.tight : 0)
    readonly property list<int> seats: conflicts.shown.armies.map(army => army.seat)
    readonly property rect road: Qt.rect(table.middle.x + Theme.margin, table.middle.y + Theme.margin, table.middle.width - 2 * Theme.margin, table.middle.height - 2 * Theme.margin)
    readonly property size panel: Qt.size(Math.min(table.middle.width / 2 - Theme.bar, 8 * Theme.target), Math.min(table.middle.height - 2 * Theme.target, 4 * Theme.target))
    // The words and button of the near side, then of the far one.
    readonly property list<rect> panels: [0, -panel.width].map(offset => Qt.rect(road.x + road.width / 2 + offset, road.y + (road.height - panel.height) / 2, panel.width, panel.height))

    RoundTable {
        id: table

        anchors.fill: parent
        places: {
            const mats = flat.seats.map(seat => flat.session.places[seat]).filter(Boolean);
            // The Free City has no mat, and takes the first empty side after the last player.
            const last = mats[mats.length - 1]?.angle ?? 0;
            const empty = [90, 180, 270].map(turn => (last + turn) % 360).find(side => !mats.some(mat => mat.angle === side));
            const freeCity = {
                x: 0.5,
                y: 0.5,
                angle: empty
            };
            return mats.length === flat.seats.length - 1 ? [...mats, freeCity] : mats;
        }
        // Eight of the narrower go round the smallest window unshrunk.
        sizes: [].concat(...[324, 256].map(width => Array.from(flat.keyLines, lines => Qt.size(width, flat.depth + lines * Theme.target))))
        leastMiddle: Qt.size(560, 230)

        card: City {
            id: city

            function edit(): void {
                flat.session.edit(army.shields, parent.rotation);
            }

            conflicts: flat.conflicts
            index: (parent as Place).index
            keysHeight: flat.keyLines[table.choice % flat.keyLines.length] * Theme.target
            onPicked: edit()

            NumberKeys {
                objectName: `amount.${city.army.seat}`
                x: city.padding
                y: city.keysTop
                width: city.width - 2 * city.padding
                height: city.keysHeight
                visible: flat.conflicts.asking
                other: true
                most: city.army.shields.most
                value: city.entered ? city.army.shields.value : -1
                label: city.army.shields.label
                onOtherAsked: city.edit()
                onChosen: value => flat.session.send(city.army.shields.intent.withTyped(String(value)))
                // Shields seldom fall, so the numbers start near those that it had.
                Component.onCompleted: least = Math.max(0, city.army.shields.value - (down > 1 ? 1 : 0))
            }
        }
    }

    Borders {
        conflicts: flat.conflicts
        road: flat.road
        cards: table.places.map((_, index) => Qt.rect(table.centre(index).x, table.centre(index).y, 0, 0))
    }

    Repeater {
        model: 2

        Item {
            id: side

            required property int index
            // A screen reader hears one side only.
            readonly property bool silent: index > 0 || !enabled

            x: flat.panels[index].x + (index === 0 ? Theme.margin / 2 : 0)
            y: flat.panels[index].y
            width: flat.panel.width - Theme.margin / 2
            height: flat.panel.height
            rotation: 180 * index

            FittedTitle {
                id: headline

                objectName: "headline"
                width: parent.width
                text: flat.conflicts.shown.title
                Accessible.ignored: side.silent
            }

            Note {
                anchors.top: headline.bottom
                anchors.bottom: fight.visible ? fight.top : parent.bottom
                anchors.margins: Theme.tight
                width: parent.width
                text: flat.conflicts.shown.instruction
                Accessible.ignored: side.silent
            }

            FightButton {
                id: fight

                anchors.bottom: parent.bottom
                width: parent.width
                conflicts: flat.conflicts
            }
        }
    }
}
