pragma ComponentBehavior: Bound
pragma Translator: game

import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The board's buttons while no announcement is open. Only a step that the game waits for is gold.
GridLayout {
    id: buttons

    required property Session session
    required property Views.View view
    // A continent has been tapped, and waits for a player.
    required property bool aiming
    // Before each button's objectName.
    property string prefix
    // In a corner: the first on top of the others.
    property bool stacked: false
    readonly property Views.Clock clock: view.clock

    signal cancelled
    signal holderAsked

    columns: stacked ? 2 : 3
    columnSpacing: stacked ? Theme.tight : Theme.gap
    rowSpacing: Theme.tight

    component Choice: Button {
        required property string name

        objectName: buttons.prefix + name
        Layout.fillWidth: buttons.stacked
        Layout.preferredWidth: buttons.stacked ? 1 : -1
        Layout.preferredHeight: Theme.goldTarget
        look: Button.Outline
        activeFocusOnTab: buttons.prefix === ""
        Accessible.ignored: buttons.prefix !== "" || !buttons.enabled
    }

    component Step: Choice {
        required property Views.Offer offer

        visible: offer !== null && !buttons.aiming
        text: offer?.label ?? ""
        meaning: `${text} ${offer?.intent.moment}`
        guard: Guard.turn
        onClicked: buttons.session.send(offer.intent)
    }

    Step {
        name: "goOn"
        Layout.columnSpan: buttons.stacked ? 2 : 1
        offer: buttons.view.screen === "board" ? buttons.view.go_on : null
        look: buttons.clock.over || !buttons.clock.conflicts ? Button.Gold : Button.Plain
        primary: true
    }

    Step {
        name: "toConflicts"
        offer: buttons.clock.over && !buttons.clock.own_tokens ? null : buttons.clock.conflicts
        look: buttons.clock.own_tokens ? Button.Outline : Button.Plain
    }

    Step {
        name: "nextAge"
        offer: buttons.clock.over && buttons.clock.own_tokens ? null : buttons.clock.next_age
        look: buttons.clock.own_tokens ? Button.Plain : Button.Outline
    }

    Choice {
        name: "correctHolder"
        Layout.columnSpan: buttons.stacked ? 2 : 1
        visible: buttons.aiming
        text: qsTr("Correct its holder")
        onClicked: buttons.holderAsked()
    }

    Choice {
        name: "cancel"
        visible: buttons.aiming
        look: Button.Plain
        text: qsTr("Cancel")
        onClicked: buttons.cancelled()
    }
}
