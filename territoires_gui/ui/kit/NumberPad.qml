pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts

// The one way to enter a number, by finger or keyboard: a usual value at one tap, or digits and sums.
FocusScope {
    id: pad

    property string typed
    // Shown until something is typed.
    property string placeholder
    // What the sum comes to (`session.total(typed)`), or why it was refused.
    property string result
    property bool wrong: false
    property list<int> choices
    property int choicesAcross: 6
    // The usual values are shown first, and the digits on request.
    property bool digitsAsked: false
    readonly property bool choosing: choices.length > 0 && typed === "" && !digitsAsked
    property bool sums: true
    // Shows dots, and tells a screen reader nothing.
    property bool secret: false
    property string enterText: qsTr("OK")
    property int keyHeight: Theme.target + Theme.tight

    signal entered(string typed)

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
        event.accepted = true;
        if (digit >= 0)
            type(String(digit));
        else if (sign && sums && (typed !== "" || event.text !== " "))
            type(sign);
        else if (event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete)
            erase();
        else if (Keyboard.isEnter(event) && !event.isAutoRepeat)
            entered(typed);
        else if (Keyboard.isStray(event) && (typed !== "" || event.text !== " "))
            type(event.text);
        else
            event.accepted = false;
    }

    component Key: Button {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.target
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
                    text: pad.typed === "" ? pad.placeholder : pad.secret ? "•••" : pad.typed
                    color: pad.typed === "" ? Theme.mist : Theme.paper
                    size: Theme.heading
                    bold: pad.typed !== ""
                    fit: true
                    elide: Text.ElideLeft
                }

                Label {
                    objectName: "pad.result"
                    visible: !pad.secret && pad.result !== "" && pad.result !== pad.typed
                    text: `= ${pad.result}`
                    color: Theme.paleGold
                    size: Theme.large
                    bold: true
                }
            }
        }

        GridLayout {
            visible: pad.choosing
            columns: pad.choicesAcross
            columnSpacing: Theme.tight
            rowSpacing: Theme.tight

            Repeater {
                model: pad.choices

                Key {
                    required property int modelData

                    objectName: `pad.choice.${modelData}`
                    guard: Guard.brief
                    text: String(modelData).replace("-", "−")
                    onClicked: pad.entered(String(modelData))
                }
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

        GridLayout {
            visible: !pad.choosing
            columns: pad.sums ? 4 : 3
            columnSpacing: Theme.tight
            rowSpacing: Theme.tight

            Repeater {
                model: (pad.sums ? "123+456−789×" : "123456789").split("")

                Key {
                    required property string modelData
                    readonly property int sign: "+−×".indexOf(modelData)

                    objectName: `pad.${["plus", "minus", "times"][sign] ?? modelData}`
                    Layout.preferredHeight: pad.keyHeight
                    look: sign < 0 ? Button.Plain : Button.Outline
                    text: modelData
                    onClicked: pad.type(modelData)
                }
            }

            Key {
                objectName: "pad.erase"
                Layout.preferredHeight: pad.keyHeight
                look: Button.Outline
                radius: Theme.radius
                icon: "erase"
                label: qsTr("Erase")
                onClicked: pad.erase()
            }

            Key {
                objectName: "pad.0"
                Layout.preferredHeight: pad.keyHeight
                text: "0"
                onClicked: pad.type("0")
            }

            Key {
                objectName: "pad.enter"
                Layout.columnSpan: pad.sums ? 2 : 1
                Layout.preferredHeight: pad.keyHeight
                look: Button.Gold
                guard: Guard.brief
                text: pad.enterText
                onClicked: pad.entered(pad.typed)
            }
        }
    }
}
