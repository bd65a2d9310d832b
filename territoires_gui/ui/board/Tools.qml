pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Redo, undo, the speaker and the menu. Undo never moves, so that it stays under a finger going back.
RowLayout {
    id: tools

    required property Session session
    // Undo and redo name their step.
    property bool named: true
    property bool speaker: true
    readonly property Views.View view: session.view
    readonly property Views.Tick sound: view?.evening?.settings.sound ?? null

    signal undone

    spacing: named ? Theme.gap : 2

    component Round: Button {
        look: Button.Outline
        radius: height / 2
        color: Qt.alpha(Theme.night, 0.85)
    }

    component Step: Round {
        id: step

        required property Views.Offer offer
        required property string verb
        property bool named: false

        Layout.preferredWidth: named ? 220 * Theme.unitsPerPixel : Theme.target
        Layout.maximumWidth: Layout.preferredWidth
        Layout.minimumWidth: Theme.target
        Layout.fillWidth: named
        enabled: Boolean(offer)
        icon: named ? "" : objectName
        label: offer ? `${verb}, ${offer.label}` : verb
        meaning: offer?.intent.moment ?? ""

        Loader {
            anchors.fill: parent
            active: step.named && step.visible

            sourceComponent: Item {
                Icon {
                    id: arrow

                    x: Theme.inset
                    anchors.verticalCenter: parent.verticalCenter
                    name: step.objectName
                    size: 20
                }

                Column {
                    x: arrow.x + arrow.width + Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width - x - Theme.space
                    spacing: -2

                    Label {
                        text: step.verb
                        size: step.offer ? Theme.tiny + 1 : Theme.small
                        color: Theme.mist
                        Accessible.ignored: true
                    }

                    Label {
                        width: parent.width
                        visible: text !== ""
                        text: step.offer?.label ?? ""
                        size: Theme.small
                        fit: true
                        Accessible.ignored: true
                    }
                }
            }
        }
    }

    Step {
        objectName: "redo"
        visible: enabled || !tools.named
        named: tools.named
        verb: qsTr("Redo")
        offer: tools.view?.redo ?? null
        onClicked: tools.session.send(offer.intent)
    }

    Step {
        objectName: "undo"
        named: tools.named
        verb: qsTr("Undo")
        offer: tools.view?.undo ?? null
        onClicked: tools.undone()
    }

    Round {
        objectName: "speaker"
        visible: tools.speaker
        icon: tools.sound?.on ? "sound" : "mute"
        label: qsTr("Sound")
        Accessible.checkable: true
        Accessible.checked: tools.sound?.on ?? false
        onClicked: {
            tools.session.send(tools.sound.intent);
            tools.session.sounded("coin");
        }
    }

    Round {
        objectName: "menu"
        icon: "menu"
        label: qsTr("Menu")
        Accessible.description: badge.visible ? qsTr("Phones can join") : ""
        onClicked: tools.session.requested("menu")

        PhonesBadge {
            id: badge

            visible: Boolean(tools.view?.seating)
        }
    }
}
