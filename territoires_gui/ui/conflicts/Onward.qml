pragma Translator: game
import QtQuick
import "../kit"

// Fights the conflicts, or closes those that were looked at again.
Button {
    required property War war
    readonly property var offer: war.session.view?.go_on ?? null
    readonly property string done: qsTr("Done")

    objectName: "gold"
    visible: !war.session.watchOnly && !war.fighting && (war.reviewing || offer !== null)
    look: Button.Gold
    guard: war.reviewing ? Guard.brief : Guard.turn
    text: war.reviewing ? done : offer?.label ?? ""
    onClicked: war.reviewing ? war.leave() : war.keepTyping() && war.session.send(offer.intent)
}
