import QtQuick
import QtQuick.Layouts

// Edits a view's Cell on the number pad. A refusal is shown here, and what was typed stays.
Sheet {
    id: sheet

    required property Session session
    // As it was when the entry began, which tells the referee the moment that was meant.
    property var cell: null
    property string refusal
    // The entries that came while it was open: [cell, facing].
    property var waiting: []

    // As a Session's `editing` gives them.
    function edit(edited: var, facing: int): void {
        if (opened) {
            waiting = [...waiting, [edited, facing]];
            return;
        }
        cell = edited;
        angle = facing;
        refusal = "";
        pad.reset();
        pad.typed = edited.typed;
        open();
        session.typing(cell, true);
    }

    function enter(typed: string): void {
        refusal = typed === "" ? "" : session.attempt(cell.intent, {
            typed: typed
        });
        if (refusal === "")
            close();
    }

    objectName: "cellSheet"
    title: cell?.label ?? ""
    preferredWidth: 420
    dirty: pad.typed !== ""
    lasting: true
    onKeep: enter(pad.typed)
    onClosed: {
        session.typing(cell, false);
        if (waiting.length > 0)
            next.ask();
    }

    Soon {
        id: next

        onTriggered: sheet.edit(...sheet.waiting.shift())
    }

    Label {
        objectName: "pad.hint"
        Layout.fillWidth: true
        visible: text !== ""
        text: sheet.refusal || (sheet.cell?.hint ?? "")
        size: Theme.small
        color: sheet.refusal === "" ? Theme.mist : Theme.alert
    }

    NumberPad {
        id: pad

        Layout.fillWidth: true
        placeholder: sheet.cell?.text ?? ""
        choices: sheet.cell?.choices ?? []
        result: sheet.session.total(typed, sheet.cell?.value ?? 0)
        wrong: sheet.refusal !== ""
        onTypedChanged: sheet.refusal = ""
        onEntered: typed => sheet.enter(typed)
    }
}
