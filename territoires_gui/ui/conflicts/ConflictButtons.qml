pragma Translator: game

import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Fights the conflicts, leaves them to the table, or closes those that were looked at again.
GridLayout {
    id: buttons

    required property ConflictsState conflicts
    readonly property Session session: conflicts.session
    readonly property Views.Offer offer: session.view.go_on
    readonly property Views.Offer dealt: conflicts.shown.dealt
    readonly property string done: qsTr("Done")

    visible: !session.watchOnly && !conflicts.fighting && (conflicts.reviewing || offer !== null)
    columns: 3
    columnSpacing: columns === 3 ? Theme.gap : Theme.tight
    rowSpacing: Theme.tight

    Button {
        objectName: "dealt"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        visible: buttons.dealt !== null
        guard: Guard.turn
        text: buttons.dealt?.label ?? ""
        onClicked: {
            if (buttons.conflicts.entry.keep())
                buttons.session.send(buttons.dealt.intent);
        }
    }

    Button {
        objectName: "correctTokens"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        visible: buttons.dealt !== null
        look: Button.Outline
        text: qsTr("Correct the tokens")
        onClicked: {
            if (buttons.conflicts.entry.keep())
                buttons.conflicts.tokensAsked(buttons.parent.rotation);
        }
    }

    Button {
        objectName: "goOn"
        Layout.columnSpan: 4 - buttons.columns
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        Layout.preferredHeight: buttons.columns === 3 ? Theme.goldTarget : Theme.target
        look: Button.Gold
        guard: buttons.conflicts.reviewing ? Guard.brief : Guard.turn
        text: buttons.conflicts.reviewing ? buttons.done : buttons.offer?.label ?? ""
        onClicked: {
            if (buttons.conflicts.reviewing)
                buttons.conflicts.leave();
            else if (buttons.conflicts.entry.keep())
                buttons.session.send(buttons.offer.intent);
        }
    }
}
