pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// Fights the conflicts, or closes those that were looked at again.
Button {
    required property ConflictsState conflicts
    readonly property Views.Offer offer: conflicts.session.view.go_on
    readonly property string done: qsTr("Done")

    objectName: "gold"
    visible: !conflicts.session.watchOnly && !conflicts.fighting && (conflicts.reviewing || offer !== null)
    look: Button.Gold
    guard: conflicts.reviewing ? Guard.brief : Guard.turn
    text: conflicts.reviewing ? done : offer?.label ?? ""
    onClicked: {
        if (conflicts.reviewing)
            conflicts.leave();
        else if (conflicts.entry.keep())
            conflicts.session.send(offer.intent);
    }
}
