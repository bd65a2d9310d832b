pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The sheet, the keys beside it, and the buttons that end the game.
FocusScope {
    id: pad

    required property Session session
    // The last view that had a pad, which outlives the one that closes it.
    property var view: session.view
    // The table counted on paper, and gives only its totals.
    property bool onPaper: false
    readonly property bool upright: height > width
    readonly property bool anyPaper: view.pad.paper.some(cell => cell.value !== null)
    readonly property var paperRow: ({
            key: "paper",
            label: qsTr("Total on paper"),
            parts: [
                {
                    key: "total"
                }
            ],
            boxes: view.pad.paper.map(cell => ({
                        text: cell.text,
                        asked: onPaper && cell.value === null,
                        opens: 0,
                        cells: [cell]
                    }))
        })
    readonly property var rows: {
        const all = view.pad.rows;
        if (!onPaper)
            return anyPaper ? [...all, paperRow] : all;
        // Tribute goes into the total, and coins break a tie.
        const beside = key => all.find(row => row.key === key);
        return [paperRow, beside("tribute"), beside("treasury")];
    }

    signal putAside
    signal turnAsked
    signal handedTo(int seat)

    function dropTyping(): bool {
        return entry.drop();
    }

    // False if it was refused or asked about: that is then on show, and the cursor stays.
    function keepTyping(): bool {
        return entry.keep();
    }

    // The offer is read only once what was typed is in.
    function keepThenSend(offered: var): void {
        if (keepTyping())
            session.send(offered().intent);
    }

    function restart(): void {
        place.goTo(onPaper ? view.pad.paper_start : view.pad.start);
    }

    focus: true
    Keys.forwardTo: [entry.keys]
    Keys.onEscapePressed: event => event.accepted = dropTyping()
    Component.onCompleted: {
        // From here on it is set by hand.
        view = session.view;
        onPaper = view.pad.paper.every(cell => cell.value !== null);
        restart();
    }

    Connections {
        function onViewChanged(): void {
            const now = pad.session.view;
            if (!now?.pad)
                return;
            const stepped = now.cause.serial !== pad.view.cause.serial;
            const another = now.game !== pad.view.game;
            pad.view = now;
            // Another device has added or removed a row, and a different cell is under the cursor.
            if (entry.begun && (another || entry.begun.intent.row !== place.cell?.intent.row)) {
                pad.session.moveEntryToSheet();
                entry.forget();
            }
            if (another)
                pad.restart();
            else if (stepped && now.cause.mine && now.cause.how !== "played")
                place.follow(now.cause.events[0]);
        }

        target: pad.session
    }

    Cursor {
        id: place

        rows: pad.rows
        order: pad.view.order
        onSeatChanged: {
            if (downwards)
                pad.handedTo(seat);
        }
    }

    GridLayout {
        anchors.fill: parent
        columns: 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        ScoreSheet {
            Layout.columnSpan: pad.upright ? 2 : 1
            Layout.fillWidth: true
            Layout.fillHeight: true
            view: pad.view
            rows: pad.rows
            watchOnly: pad.session.watchOnly
            cursor: place
            typed: entry.typed
            wrong: entry.refusal !== ""
            onChosen: (key, seat) => {
                if (pad.keepTyping())
                    place.enter(pad.rows.find(row => row.key === key), seat);
                entry.takeKeys();
            }
            onRowChosen: key => {
                place.downwards = false;
                chosen(key, pad.view.order[0]);
            }
            onColumnChosen: seat => {
                if (!pad.keepTyping())
                    return;
                place.downwards = true;
                if (pad.onPaper)
                    place.enter(pad.paperRow, seat);
                else
                    place.goTo(pad.view.pad.column_starts[seat]);
                pad.handedTo(seat);
            }
            onRowsAsked: {
                if (pad.keepTyping())
                    rowsSheet.open();
            }
        }

        EntryPanel {
            id: entry

            Layout.rowSpan: pad.upright ? 1 : 2
            Layout.columnSpan: pad.upright ? 2 : 1
            Layout.fillWidth: pad.upright
            Layout.fillHeight: !pad.upright
            visible: !pad.session.watchOnly
            wide: pad.upright
            session: pad.session
            view: pad.view
            cursor: place
        }

        Footer {
            Layout.columnSpan: pad.upright ? 2 : 1
            session: pad.session
            onPutAside: {
                if (pad.keepTyping())
                    pad.putAside();
            }
            onTurnAsked: pad.turnAsked()

            Button {
                objectName: "paper"
                Layout.fillWidth: true
                Layout.minimumWidth: Theme.target
                look: Button.Outline
                selected: pad.onPaper
                text: qsTr("Counted on paper")
                Accessible.checkable: true
                Accessible.checked: selected
                onClicked: {
                    if (pad.keepTyping()) {
                        pad.onPaper = !pad.onPaper;
                        pad.restart();
                    }
                }
            }

            Button {
                objectName: "totals"
                Layout.fillWidth: true
                Layout.minimumWidth: Theme.target
                visible: !pad.onPaper
                look: Button.Outline
                selected: pad.view.pad.show_totals.on
                text: pad.view.pad.show_totals.label
                Accessible.checkable: true
                Accessible.checked: selected
                onClicked: pad.keepThenSend(() => pad.view.pad.show_totals)
            }

            Button {
                objectName: "skip"
                Layout.fillWidth: true
                Layout.minimumWidth: Theme.target
                visible: pad.onPaper
                look: Button.Outline
                text: pad.view.pad.skip?.label ?? ""
                onClicked: pad.keepThenSend(() => pad.view.pad.skip)
            }

            Button {
                objectName: "finish"
                Layout.fillWidth: true
                Layout.minimumWidth: 2 * Theme.target
                Layout.preferredHeight: Theme.target
                look: place.row ? Button.Plain : Button.Gold
                size: Theme.large
                guard: Guard.turn
                // The Enter that leaves the last cell may have a twin.
                meaning: `${look}`
                text: pad.view.go_on?.label ?? ""
                onClicked: pad.keepThenSend(() => pad.view.go_on)
            }
        }
    }

    RowsSheet {
        id: rowsSheet

        session: pad.session
        offered: pad.view.pad
        onAdded: {
            pad.onPaper = false;
            place.enter(pad.view.pad.rows[pad.view.pad.rows.length - 2], pad.view.order[0]);
        }
        onClosed: {
            if (!place.row)
                pad.restart();
        }
    }
}
