pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick

// A key for each number, filling the size given. Every number is tapped on these: see NumberPad.
Item {
    id: keys

    property int least: 0
    property int most: -1
    property list<int> values: Array(Math.max(0, most - least + 1)).fill(least).map((first, index) => first + index)
    // Only as many values as fit are offered, and a last key asks for any other.
    property bool other: false
    // The one that is chosen, or -1.
    property int value: -1
    // It is only what the app believes.
    property bool guess: false
    property int across: Math.max(1, Math.floor(width / Theme.target))
    property int down: other ? Math.max(1, Math.floor(height / Theme.target)) : Math.ceil(values.length / across)
    // Where each key lies, counted row by row; with none, they are in order.
    property list<int> places
    property bool coins: false
    // No key changes under a pointer or a finger, or once it is chosen.
    property bool secret: false
    property bool tabStops: true
    property int guard: Guard.none
    // What a screen reader says before each number.
    property string label
    // Before each key's objectName.
    property string prefix: objectName
    readonly property int count: other ? Math.min(across * down - 1, values.length) : values.length
    readonly property size cell: Qt.size(width / across, height / Math.max(1, down))
    readonly property string another: qsTr("Another number")
    // The key that was touched last. An earlier one that is still down is under a shielding hand.
    property Tappable latest: null
    // The keys are made only once they have been in sight.
    property bool seen: false

    signal chosen(int value)
    signal otherAsked
    // A press came to nothing, which a secret key cannot show.
    signal missed

    function spoken(number: int): string {
        if (secret && coins)
            return qsTr("%n coin(s)", "", number);
        return label ? `${label}, ${number}` : String(number);
    }

    implicitHeight: other ? Theme.target : down * (Theme.target + Theme.tight)
    Component.onCompleted: seen = visible
    onVisibleChanged: seen = seen || visible

    // Made in order of value, so that reading them out tells nothing of their places.
    Repeater {
        model: keys.seen ? keys.count + Number(keys.other) : 0

        Tappable {
            id: key

            required property int index
            readonly property bool last: index === keys.count
            readonly property int value: last ? keys.value : keys.values[index] ?? 0
            readonly property int place: keys.places[index] ?? index
            readonly property bool on: keys.value >= 0 && value === keys.value && !(last && keys.values.slice(0, keys.count).includes(value))
            readonly property bool filled: on && !keys.guess
            readonly property bool gold: keys.coins && (keys.secret || on)

            objectName: `${keys.prefix}.${last ? "other" : value}`
            x: place % keys.across * width
            y: Math.floor(place / keys.across) * height
            width: keys.cell.width
            height: keys.cell.height
            radius: keys.coins ? Math.min(width, height) / 2 : Theme.radius
            guard: keys.guard
            activeFocusOnTab: keys.tabStops
            label: last ? `${keys.label}, ${keys.another}` : keys.spoken(value)
            meaning: `${label}/${place}/${keys.count}`
            Accessible.checkable: keys.other || keys.value >= 0
            Accessible.checked: on
            onLanded: keys.latest = key
            onMissed: {
                if (keys.latest === key)
                    keys.missed();
            }
            onClicked: {
                if (last)
                    keys.otherAsked();
                else if (!(keys.secret && keys.coins && touched) || keys.latest === key)
                    keys.chosen(value);
            }

            Box {
                id: face

                readonly property color plain: key.last ? Theme.panel : Theme.raised
                readonly property color usual: !keys.secret && (key.hovered || key.down) ? Theme.lit(plain, key.down) : plain

                anchors.centerIn: parent
                width: keys.coins ? height : key.width - Theme.tight
                height: (keys.coins ? 2 * key.radius : key.height) - Theme.tight
                visible: !key.gold
                radius: key.radius
                color: key.filled ? Theme.paper : usual
                border.color: key.on ? Theme.paper : keys.coins ? Theme.deepGold : Theme.edge
                border.width: keys.coins || key.last || key.on ? 1.5 : 0
            }

            Sign {
                anchors.centerIn: parent
                visible: key.gold
                name: "coin"
                size: key.radius * (keys.secret ? 1.8 : 2)
            }

            Label {
                readonly property color plain: keys.coins ? Theme.paleGold : Theme.paper

                anchors.centerIn: parent
                text: key.last && !key.on ? "…" : String(key.value).replace("-", "−") + (key.on && keys.guess ? "?" : "")
                size: keys.secret ? Math.max(Theme.large, key.height * (keys.coins ? 0.486 : 0.28)) : Theme.large
                bold: true
                color: key.filled || key.gold ? Theme.ink : plain
                Accessible.ignored: true
            }
        }
    }
}
