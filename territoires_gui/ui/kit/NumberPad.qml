pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts

// Enters a number by finger or keyboard: a usual value at one tap, or digits and sums.
// Where the usual values are enough, or the choice is secret, its NumberKeys serve alone.
FocusScope {
    id: pad

    property string typed
    // Shown until something is typed.
    property string placeholder
    // What the sum comes to (`session.total(typed)`), or why it was refused.
    property string result
    property bool wrong: false
    property list<int> choices
    // At most: there are fewer where the pad is too narrow.
    property int choicesAcross: Math.round(6 * Theme.unitsPerPixel)
    // The usual values are shown first, and the digits on request.
    property bool digitsAsked: false
    readonly property bool choosing: choices.length > 0 && typed === "" && !digitsAsked
    property bool sums: true
    property string enterText: qsTr("OK")
    property int keyHeight: Theme.target + Theme.tight

    signal entered(string typed)
    // Backspace or Delete, with nothing typed. A held key stops short of it.
    signal emptied

    function type(key: string): void {
        // Past the longest sum that the referee takes, so that it is refused in words rather than cut.
        if (typed.length < 100)
            typed += key;
    }

    function reset(): void {
        typed = "";
        digitsAsked = false;
    }

    function erase(): void {
        typed = typed.slice(0, -1);
    }

    implicitWidth: 320
    implicitHeight: column.implicitHeight
    focus: true
    Keys.onPressed: event => {
        const digit = Keyboard.digit(event);
        const sign = {
            "+": "+",
            " ": " ",
            "-": "−",
            "−": "−",
            "*": "×",
            "x": "×",
            "×": "×"
        }[event.text.toLowerCase()];
        const erasing = event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete;
        event.accepted = true;
        if (digit >= 0)
            type(String(digit));
        else if (sign && sums && (typed !== "" || event.text !== " "))
            type(sign);
        else if (erasing && typed === "" && !event.isAutoRepeat)
            emptied();
        else if (erasing)
            erase();
        else if (Keyboard.isEnter(event) && !event.isAutoRepeat)
            entered(typed);
        else if (Keyboard.isStray(event) && (typed !== "" || event.text !== " "))
            type(event.text);
        else
            event.accepted = false;
    }

    component PadKey: Button {
        required property NumberKeys among
        required property int place
        property int span: 1

        x: place % among.across * among.cell.width + Theme.tight / 2
        y: Math.floor(place / among.across) * among.cell.height + Theme.tight / 2
        width: span * among.cell.width - Theme.tight
        height: among.cell.height - Theme.tight
        look: Button.Outline
        guard: Guard.none
        size: Theme.large
        padding: 0
        activeFocusOnTab: false
        onClicked: pad.forceActiveFocus()
    }

    ColumnLayout {
        id: column

        width: parent.width
        spacing: Theme.gap

        Box {
            Layout.fillWidth: true
            implicitHeight: pad.keyHeight
            radius: Theme.radius
            color: Theme.night
            border.color: pad.wrong ? Theme.alert : Theme.edge

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.space
                anchors.rightMargin: Theme.space

                Label {
                    objectName: "pad.typed"
                    Layout.fillWidth: true
                    text: pad.typed || pad.placeholder
                    color: pad.typed === "" ? Theme.mist : Theme.paper
                    size: Theme.heading
                    bold: pad.typed !== ""
                    fit: true
                    elide: Text.ElideLeft
                }

                Label {
                    objectName: "pad.result"
                    visible: pad.result !== "" && pad.result !== pad.typed
                    text: `= ${pad.result}`
                    color: Theme.paleGold
                    size: Theme.large
                    bold: true
                }
            }
        }

        NumberKeys {
            Layout.fillWidth: true
            Layout.margins: -Theme.tight / 2
            visible: pad.choosing
            prefix: "pad.choice"
            values: pad.choices
            across: Math.max(1, Math.min(pad.choicesAcross, values.length, Math.floor((pad.width + Theme.tight) / Theme.target)))
            guard: Guard.brief
            tabStops: false
            onChosen: value => {
                pad.forceActiveFocus();
                pad.entered(String(value));
            }
        }

        Button {
            objectName: "pad.digits"
            Layout.fillWidth: true
            visible: pad.choosing
            look: Button.Outline
            text: pad.sums ? qsTr("Another number, or a sum") : qsTr("Another number")
            activeFocusOnTab: false
            onClicked: pad.digitsAsked = true
        }

        NumberKeys {
            id: digits

            Layout.fillWidth: true
            Layout.margins: -Theme.tight / 2
            implicitHeight: down * (pad.keyHeight + Theme.tight)
            visible: !pad.choosing
            prefix: "pad"
            values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0]
            places: pad.sums ? [0, 1, 2, 4, 5, 6, 8, 9, 10, 13] : [0, 1, 2, 3, 4, 5, 6, 7, 8, 10]
            across: pad.sums ? 4 : 3
            down: 4
            tabStops: false
            onChosen: value => {
                pad.forceActiveFocus();
                pad.type(String(value));
            }

            Loader {
                active: digits.seen

                sourceComponent: Item {
                    Repeater {
                        model: pad.sums ? 3 : 0

                        PadKey {
                            required property int index

                            objectName: `pad.${["plus", "minus", "times"][index]}`
                            among: digits
                            place: 4 * index + 3
                            text: "+−×"[index]
                            onClicked: pad.type(text)
                        }
                    }

                    PadKey {
                        objectName: "pad.erase"
                        among: digits
                        place: 3 * digits.across
                        radius: Theme.radius
                        icon: "erase"
                        label: qsTr("Erase")
                        onClicked: pad.erase()
                    }

                    PadKey {
                        objectName: "pad.enter"
                        among: digits
                        place: 3 * digits.across + 2
                        span: digits.across - 2
                        look: Button.Gold
                        guard: Guard.brief
                        text: pad.enterText
                        onClicked: pad.entered(pad.typed)
                    }
                }
            }
        }
    }
}
