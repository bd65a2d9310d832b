pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"

// The conflicts on an upright screen: the cities in a ring, and in its middle the shields of each in turn.
FocusScope {
    id: ring

    required property War war
    readonly property Session session: war.session
    readonly property bool asking: !session.watchOnly && war.shown !== null && !war.shown.fought
    // Whose shields are asked for, among the armies; -1 when all have been.
    readonly property int current: picked >= 0 ? picked : war.armies.findIndex((army, index) => index > passed && !army.sits_out && !army.on_phone)
    property int picked: -1
    property int passed: -1
    readonly property var army: asking ? war.armies[current] ?? null : null
    readonly property int count: war.armies.length
    readonly property bool portrait: height > width
    readonly property bool expansions: war.armies.some(army => army.diplomacy || army.tomyris)
    readonly property size card: Qt.size(portrait ? 264 : Math.min(width * (count > 6 ? 0.23 : 0.25), 320), (!asking ? 112 : portrait || expansions && height < 620 ? 86 : 100) + (!expansions ? 0 : session.watchOnly ? Theme.margin : Theme.target))
    // On a narrow screen the ring has no middle to spare, and the words go under it.
    readonly property real under: portrait ? middle.height + Theme.gap : 0
    readonly property real inset: portrait ? Theme.gap : Theme.space
    readonly property rect road: Qt.rect(inset + card.width / 2, inset + card.height / 2, width - 2 * inset - card.width, height - under - 2 * inset - card.height)
    // Clockwise, as parts of the road's width and height.
    readonly property var cards: {
        const line = (cities, y) => [[], [0.5], [0.25, 0.75], [0.08, 0.5, 0.92]][cities].map(x => [y ? 1 - x : x, y]);
        const column = (cities, x) => [[], [0.5], [0, 1], [0, 0.5, 1], [0, 1 / 3, 2 / 3, 1]][cities].map(y => [x, x ? y : 1 - y]);
        const rest = Math.max(0, count - 2);
        const parts = portrait ? [...column(Math.ceil(count / 2), 0), ...column(Math.floor(count / 2), 1)] : [[0, 0.5], ...line(Math.ceil(rest / 2), 0), [1, 0.5], ...line(Math.floor(rest / 2), 1)];
        return parts.map(([x, y]) => ({
                    x: road.x + x * road.width,
                    y: road.y + y * road.height,
                    width: card.width,
                    height: card.height
                }));
    }

    function advance(): void {
        passed = Math.max(passed, current);
        picked = -1;
        if (army)
            war.told(army.shields.label);
    }

    focus: true
    Keys.onPressed: event => {
        const digit = Keyboard.digit(event);
        event.accepted = army !== null && (digit >= 0 || war.typed !== "" && (Keyboard.isEnter(event) || Keyboard.isStray(event) || event.key === Qt.Key_Backspace));
        if (!event.accepted)
            return;
        if (digit >= 0 || Keyboard.isStray(event)) {
            // The digits stay with this city, whoever else's phone comes or goes.
            picked = current;
            war.type(army.shields, digit >= 0 ? String(digit) : event.text);
            keyboard.forceActiveFocus();
        } else if (Keyboard.isEnter(event)) {
            war.keepTyping();
        } else {
            war.dropTyping();
        }
    }

    Connections {
        function onEntered(): void {
            ring.advance();
        }

        target: ring.war
    }

    Item {
        id: keyboard
    }

    Outline {
        road: ring.road
    }

    Repeater {
        model: ring.count

        City {
            x: (ring.cards[index]?.x ?? 0) - width / 2
            y: (ring.cards[index]?.y ?? 0) - height / 2
            width: ring.card.width
            height: ring.card.height
            war: ring.war
            current: ring.army !== null && ring.current === index
            onPicked: {
                if (!ring.asking)
                    session.edit(army.shields, 0);
                else if (war.keepTyping())
                    ring.picked = index;
            }
        }
    }

    Borders {
        war: ring.war
        road: ring.road
        cards: ring.cards
    }

    ColumnLayout {
        id: middle

        x: (ring.width - width) / 2
        y: ring.portrait ? ring.height - ring.under : (ring.height - height) / 2
        width: ring.portrait ? ring.width - 2 * Theme.space : Math.min(ring.road.width - ring.card.width - Theme.margin, 11 * Theme.target)
        spacing: ring.portrait ? Theme.tight : Theme.gap

        Sign {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: size
            Layout.preferredHeight: size
            visible: !ring.portrait && (!ring.asking || !ring.expansions && ring.session.view.notices.length === 0)
            name: "swords"
            size: Theme.bar
            scale: 1 + (ring.war.fighting ? Math.sin(ring.war.clash ** 2 * Math.PI) * 0.6 : 0)
        }

        Label {
            objectName: "headline"
            Layout.fillWidth: true
            // Under a notice, a low ring has no room for it. The clock says as much.
            visible: ring.portrait || !ring.asking || !ring.expansions || ring.session.view.notices.length === 0 || ring.height >= 620
            text: ring.war.shown?.title ?? ""
            size: Theme.title
            serif: true
            bold: true
            fit: true
            horizontalAlignment: Text.AlignHCenter
            Accessible.role: Accessible.Heading
        }

        Label {
            objectName: "asked"
            Layout.fillWidth: true
            Layout.preferredHeight: ring.army ? Theme.heading : Theme.heading + (ring.asking ? amounts.Layout.preferredHeight + middle.spacing : Theme.target)
            text: ring.army ? `${ring.army.shields.label} ${ring.war.typed}`.trim() : ring.war.shown?.instruction ?? ""
            size: Theme.large + 2
            bold: ring.army !== null
            color: ring.army ? Theme.paleGold : Theme.paper
            fit: true
            lines: ring.army ? 1 : 3
            horizontalAlignment: Text.AlignHCenter
        }

        Amounts {
            id: amounts

            objectName: "amount"
            Layout.fillWidth: true
            Layout.preferredHeight: 2 * (Theme.target + Theme.tight)
            visible: ring.army !== null
            most: ring.army?.shields.most ?? 0
            value: ring.army?.entered ? ring.army.shields.value : -1
            label: ring.army?.shields.label ?? ""
            onChosen: value => ring.war.enter(ring.army.shields, String(value))
            onOtherAsked: {
                if (ring.war.entry)
                    ring.session.moveEntryToSheet();
                else
                    ring.session.edit(ring.army.shields, 0);
                ring.advance();
            }
        }

        Onward {
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Math.max(implicitWidth, 5 * Theme.target)
            war: ring.war
        }
    }
}
