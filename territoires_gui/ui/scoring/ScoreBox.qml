pragma Translator: game
import QtQuick
import "../kit"

// One player's points in one row, and under them the figures that they come from.
Tappable {
    id: square

    required property var box
    property string title
    property color tint
    // His name, if this is the science of the player who has him.
    property string aristotle
    // A total counted on paper stands in its place.
    property bool replaced: false
    property bool current: false
    property string typed
    property bool wrong: false
    readonly property string empty: qsTr("empty")
    readonly property var figures: box.cells.reduce((all, cell) => Object.assign(all, {
            [cell.key]: cell.value
        }), {})
    readonly property string afterCoins: (box.guess ? "?" : "") + (figures.debt ? ` −${figures.debt}` : "")
    readonly property string detail: {
        const own = figures;
        if (box.text === "" || typed !== "")
            return "";
        if ("coins" in own)
            return qsTr("%n coin(s)", "", own.coins) + afterCoins;
        if ("victory" in own && box.guess)
            return box.text;
        if ("compass" in own && own.science === null)
            return [own.compass, own.gear, own.tablet].map(count => count ?? 0).join("·") + (own.wild ? ` +${own.wild}` : "");
        return "";
    }

    guard: Guard.none
    activeFocusOnTab: false
    label: [title, typed || (box.guess ? "?" : box.text) || empty, detail, aristotle].filter(Boolean).join(", ")
    Accessible.selectable: true
    Accessible.selected: current

    Box {
        anchors.fill: parent
        anchors.margins: 1.5
        radius: 6
        color: square.wrong ? Theme.brick : square.current ? Theme.night : Qt.tint(Theme.paperShade, Qt.alpha(square.tint, square.box.asked ? 0.06 : 0.24))
        border.color: Theme.gold
        border.width: square.current ? 3 : 0

        Column {
            anchors.centerIn: parent
            width: parent.width - 2
            spacing: -6
            opacity: square.replaced && !square.current ? 0.35 : 1

            Label {
                width: parent.width
                // A guess is asked for, and never shown as points.
                text: square.typed || (square.box.guess ? "?" : square.box.text)
                size: Math.min(Theme.title, square.height * (figuresLine.visible ? 0.5 : 0.58))
                color: square.current ? Theme.paper : square.box.guess ? Theme.sepia : Theme.ink
                serif: true
                bold: !square.box.guess || square.typed !== ""
                fit: true
                elide: Text.ElideLeft
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            Label {
                id: figuresLine

                width: parent.width
                visible: text !== "" && square.height >= Theme.target - Theme.gap
                // A narrow column has room for the word or for the debt.
                text: square.detail && square.figures.debt && square.width < 2 * Theme.target ? square.figures.coins + square.afterCoins : square.detail
                size: square.height > Theme.bar ? Theme.small : Theme.tiny + 1
                color: square.current ? Theme.mist : Theme.sepia
                fit: true
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }
        }

        Sign {
            anchors.right: parent.right
            anchors.margins: 2
            y: 2
            visible: square.aristotle !== ""
            name: "laurel"
            size: 18
        }
    }
}
