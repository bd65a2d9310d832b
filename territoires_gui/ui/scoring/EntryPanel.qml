pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Whose cell is open, what it asks for, and the keys that fill it.
Box {
    id: panel

    required property Session session
    required property var view
    required property Cursor cursor
    // The words stand beside the keys.
    property bool wide: false
    // Where the pad's keys go.
    readonly property Item keys: cell ? numbers : first
    readonly property alias typed: numbers.typed
    readonly property var cell: cursor.cell
    readonly property var player: view.seats[cursor.seat] ?? view.seats[0]
    // The cell as it was at the first key, which tells the referee the moment that was meant.
    property var begun: null
    property string refusal
    // As text, so that the keys are made anew only when they differ.
    readonly property string usual: JSON.stringify(cell?.choices ?? [])

    // The referee's reply.
    function write(text: string): var {
        const reply = session.submit((begun ?? cell).intent, {
            typed: text
        });
        refusal = reply.refusal ?? "";
        if (refusal === "")
            drop();
        else
            takeKeys();
        return reply;
    }

    function keep(): bool {
        const reply = typed === "" ? {} : write(typed);
        return !reply.refusal && !reply.question;
    }

    function drop(): bool {
        const any = typed !== "";
        numbers.reset();
        refusal = "";
        return any;
    }

    // The entry goes on elsewhere.
    function forget(): void {
        begun = null;
        drop();
    }

    function followTyping(): void {
        const before = begun;
        begun = typed === "" ? null : begun ?? cell;
        refusal = "";
        session.holdEntry(begun, typed);
        if (begun !== before)
            session.typing(begun ?? before, begun !== null);
    }

    // From whichever button Tab had reached.
    function takeKeys(): void {
        if (cell && enabled && visible)
            numbers.forceActiveFocus();
    }

    implicitWidth: 340
    implicitHeight: 400
    radius: Theme.radius
    color: Theme.panel
    border.color: Theme.raised
    onRefusalChanged: {
        if (refusal !== "")
            Accessible.announce(refusal);
    }

    Connections {
        function onMoved(): void {
            panel.drop();
            if (panel.cell && panel.visible)
                panel.Accessible.announce(`${panel.cell.label} ${panel.cell.text}`);
        }

        target: panel.cursor
    }

    // What the number pad leaves to the score pad.
    Item {
        id: first

        focus: panel.cell === null
        Keys.onPressed: event => {
            const arrow = {
                [Qt.Key_Left]: [-1, 0],
                [Qt.Key_Right]: [1, 0],
                [Qt.Key_Up]: [0, -1],
                [Qt.Key_Down]: [0, 1]
            }[event.key];
            const erasing = [Qt.Key_Backspace, Qt.Key_Delete].includes(event.key);
            event.accepted = Keyboard.digit(event) < 0;
            if (!event.accepted)
                return;
            if (arrow) {
                if (panel.keep())
                    panel.cursor.step(arrow[0], arrow[1]);
            } else if (erasing && panel.typed === "" && panel.cell) {
                // A held key stops at the end of what was typed.
                if (!event.isAutoRepeat && panel.cell.value !== null)
                    panel.write("");
            } else {
                event.accepted = false;
            }
        }
    }

    GridLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap + Theme.tight
        visible: panel.cell !== null
        columns: panel.wide ? 2 : 1
        columnSpacing: Theme.space
        rowSpacing: Theme.tight

        ColumnLayout {
            Layout.alignment: Qt.AlignTop
            Layout.fillHeight: false
            Layout.preferredWidth: 1
            spacing: Theme.tight

            RowColour {
                id: banner

                Layout.fillWidth: true
                implicitHeight: Theme.target + Theme.tight
                key: panel.cursor.key

                RowLayout {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.gap
                    spacing: Theme.gap

                    Pawn {
                        colour: panel.player.colour
                        emblem: panel.player.emblem
                        standing: false
                        size: 36
                    }

                    Label {
                        objectName: "entry.title"
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        text: panel.cell?.label ?? ""
                        size: Theme.large
                        color: banner.ink
                        bold: true
                        fit: true
                        lines: 2
                    }

                    Button {
                        objectName: "entry.empty"
                        visible: (panel.cell?.value ?? null) !== null && panel.cell.intent?.type !== "figure"
                        look: Button.Bare
                        ink: banner.ink
                        icon: "trash"
                        label: qsTr("Empty this cell")
                        onClicked: panel.write("")
                    }
                }
            }

            Parts {
                cursor: panel.cursor
                onChosen: part => {
                    if (panel.keep())
                        panel.cursor.go(panel.cursor.row, panel.cursor.seat, part);
                }
            }

            Label {
                objectName: "pad.hint"
                Layout.fillWidth: true
                // The keys below stay in one place, whatever is above them.
                Layout.preferredHeight: panel.cursor.row?.parts.length > 1 && !panel.wide ? 44 : 44 + Theme.target + Theme.tight
                text: panel.refusal || (panel.typed.length > 60 ? qsTr("A sum has 60 characters at most.") : panel.cell?.hint ?? "")
                color: panel.refusal === "" ? Theme.mist : Theme.alert
                fit: true
                lines: 4
                horizontalAlignment: Text.AlignHCenter
            }
        }

        ColumnLayout {
            Layout.fillWidth: !panel.wide
            Layout.preferredWidth: 316
            spacing: Theme.tight

            NumberPad {
                id: numbers

                focus: panel.cell !== null
                Layout.fillWidth: true
                choices: JSON.parse(panel.usual)
                placeholder: panel.cell?.text ?? ""
                result: panel.session.total(typed, panel.cell?.value ?? 0)
                wrong: panel.refusal !== ""
                enterText: qsTr("Next")
                Keys.forwardTo: [first]
                Accessible.role: Accessible.Grouping
                Accessible.ignored: !enabled
                Accessible.name: panel.cell?.label ?? ""
                onTypedChanged: panel.followTyping()
                onEntered: text => {
                    if (panel.cell && (text === "" || !panel.write(text).refusal))
                        panel.cursor.advance();
                }
            }

            Tick {
                readonly property var tick: panel.view.pad.aristotle[panel.cursor.seat]

                objectName: "aristotle"
                Layout.fillWidth: true
                visible: Boolean(tick) && panel.cursor.key === "science" && numbers.choosing && panel.cell?.key !== "science"
                text: tick?.label ?? ""
                hint: tick?.hint ?? ""
                meaning: panel.player.name
                checked: tick?.on ?? false
                onToggled: panel.session.send(tick.intent)
            }

            Label {
                objectName: "entry.note"
                Layout.fillWidth: true
                visible: text !== "" && numbers.choosing
                text: panel.cursor.box?.note ?? ""
                color: Theme.paleGold
            }

            Item {
                Layout.fillHeight: true
            }
        }
    }

    Column {
        anchors.centerIn: parent
        width: parent.width - 2 * Theme.margin
        visible: panel.cell === null
        spacing: Theme.space

        Sign {
            anchors.horizontalCenter: parent.horizontalCenter
            name: "laurel"
            size: 2 * Theme.huge
        }

        Label {
            width: parent.width
            text: qsTr("Tap any cell to change it, or finish to see who wins.")
            size: Theme.large
            serif: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
