pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// Coins or digits to choose from. None changes under a pointer or a finger, or once it is chosen.
Item {
    id: keys

    property list<int> values
    property bool digits: false
    // A random number for each key, which sets its place; with none, the keys are in order.
    property list<real> lots
    readonly property var order: values.map((_, index) => index).sort((a, b) => (lots[a] ?? a) - (lots[b] ?? b))
    // As many columns as make the keys largest.
    readonly property int across: {
        let best = 1;
        for (let columns = 2; columns <= values.length; columns++) {
            if (side(columns) >= side(best))
                best = columns;
        }
        return Math.max(1, Math.ceil(values.length / Math.max(1, Math.ceil(values.length / best))));
    }
    readonly property int down: Math.ceil(values.length / across)
    readonly property real step: side(across)

    // The key that was touched last. An earlier one that is still down is under the shielding hand.
    property Tappable latest: null
    readonly property bool pending: latest?.occupied ?? false

    signal chosen(int value)
    // A press came to nothing, unseen: what was chosen before must not pass for it.
    signal missed

    function side(columns: int): real {
        return Math.min(width / columns, height / Math.ceil(values.length / columns), 132);
    }

    Accessible.role: Accessible.Grouping
    Accessible.ignored: !enabled
    Accessible.name: qsTr("Coins")

    // Made in order of value, so that reading them out tells nothing of the shuffle.
    Repeater {
        model: keys.values.length

        Tappable {
            id: key

            required property int index
            readonly property int value: keys.values[index] ?? 0
            readonly property int place: keys.order.indexOf(index)

            objectName: `${keys.digits ? "digit" : "coin"}.${value}`
            x: keys.width / 2 + (place % keys.across - keys.across / 2) * keys.step
            y: keys.height / 2 + (Math.floor(place / keys.across) - keys.down / 2) * keys.step
            width: keys.step
            height: keys.step
            radius: width / 2
            guard: keys.digits ? Guard.none : Guard.brief
            label: keys.digits ? String(value) : qsTr("%n coin(s)", "", value)
            meaning: `${label}/${place}/${keys.values.length}`
            onLanded: keys.latest = key
            onMissed: {
                if (keys.latest === key)
                    keys.missed();
            }
            onClicked: {
                if (keys.digits || !touched || keys.latest === key)
                    keys.chosen(value);
            }

            Coin {
                anchors.centerIn: parent
                visible: !keys.digits
                size: key.width * 0.9
                text: String(key.value)
            }

            Box {
                anchors.fill: parent
                anchors.margins: Theme.tight
                visible: keys.digits
                radius: Theme.radius
                color: Theme.raised

                Label {
                    anchors.centerIn: parent
                    text: String(key.value)
                    size: Theme.heading
                    bold: true
                    Accessible.ignored: true
                }
            }
        }
    }
}
