pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// One city in the conflicts: its shields, its cards, and the tokens that it takes.
Box {
    id: city

    required property ConflictsState conflicts
    required property int index
    // Its shields are the ones being asked for.
    property bool current: false
    // Left free for number keys, from `keysTop` down.
    property real keysHeight: 0
    readonly property real keysTop: height - (ticks.length > 0 ? tickHeight : padding) - keysHeight
    readonly property int padding: keysHeight > 0 ? Theme.tight : 6
    // Only the name and the shields fit above the keys, whose last one then opens the pad.
    readonly property bool bare: keysHeight > 0 && keysTop < Theme.target
    readonly property bool low: keysHeight > 0 && keysTop < 68
    readonly property Views.Army army: conflicts.army(index)
    readonly property bool entered: army.entered || conflicts.fought
    // A watcher sees only those that are on.
    readonly property list<Views.Tick> ticks: [army.diplomacy, army.tomyris].filter(tick => tick && (conflicts.asking || tick.on))
    readonly property int tickHeight: conflicts.asking ? Theme.target : Theme.heading + Theme.tight
    readonly property string waiting: qsTr("Shields not entered yet")

    signal picked

    objectName: `city.${army.seat}`
    radius: Theme.radius + Theme.tight
    color: current ? Theme.raised : Theme.panel
    border.color: {
        if (current)
            return Theme.paper;
        return conflicts.dealt && army.victory > 0 ? Theme.gold : Theme.raised;
    }
    border.width: current || conflicts.dealt ? 2.5 : 1.5

    Tappable {
        id: face

        objectName: `shields.${city.army.seat}`
        x: city.padding
        y: Math.max(0, Math.min(city.padding, city.keysTop - Theme.target))
        width: city.width - 2 * city.padding
        height: city.keysTop - y
        enabled: !city.bare && !city.conflicts.session.watchOnly && !city.conflicts.fighting && city.army.shields.intent !== null
        meaning: city.army.name
        label: [city.army.shields.label, city.army.shields.text, city.army.typing || (city.entered ? city.army.tokens : city.waiting)].join(", ")
        opacity: city.army.sits_out ? 0.55 : 1
        onClicked: city.picked()

        PlayerDisc {
            id: disc

            anchors.verticalCenter: name.verticalCenter
            // Null for the Free City.
            player: city.conflicts.session.view.seats[city.army.seat] ?? null
            shadow: false
            size: city.low ? Theme.margin : 34

            Sign {
                name: city.army.free_city ? "free-city" : ""
                size: disc.size
            }
        }

        Unspoken {
            id: name

            x: disc.size + city.padding
            width: shield.x - x - city.padding
            // Two lines of the smallest text.
            height: city.low && !city.bare ? Theme.margin : Math.max(38, 2.85 * Theme.tiny)
            lines: city.low ? 1 : 2
            text: city.army.name
            fit: true
            size: city.conflicts.asking ? Theme.large + 2 : Theme.heading
            serif: true
            bold: true
        }

        Tokens {
            x: Theme.tight
            y: name.height
            width: shield.x - x - city.padding
            height: face.height - y
            visible: !city.bare
            conflicts: city.conflicts
            army: city.army
            size: city.low ? height : city.conflicts.asking ? Theme.heading : 40
        }

        Coin {
            id: shield

            anchors.right: parent.right
            anchors.verticalCenter: parent.verticalCenter
            name: "shield"
            size: city.low ? face.height : city.conflicts.asking ? 62 : 72
            text: city.entered ? String(city.army.shields.value) : city.army.shields.text
            ink: "white"
            opacity: city.entered ? 1 : 0.5

            Loader {
                anchors.right: parent.right
                anchors.bottom: parent.bottom
                active: !city.conflicts.fought && (city.entered || city.army.on_phone || city.army.typing !== "")

                sourceComponent: Box {
                    objectName: city.entered ? `entered.${city.army.seat}` : ""
                    width: Theme.large
                    height: width
                    radius: width / 2
                    color: city.entered && !city.army.typing ? Theme.laurel : Theme.raised

                    Icon {
                        anchors.centerIn: parent
                        name: city.army.typing ? "edit" : city.entered ? "check" : "phone"
                        size: Theme.space
                    }
                }
            }
        }
    }

    Repeater {
        model: city.ticks.length

        CardTick {
            required property int index

            objectName: `${tick?.key}.${city.army.seat}`
            x: city.padding + index * width
            y: city.height - height
            width: face.width / city.ticks.length
            height: city.tickHeight
            tick: city.ticks[index] ?? null
            label: `${city.army.name}, ${tick?.label}`
            onClicked: city.conflicts.session.send(tick.intent)
        }
    }
}
