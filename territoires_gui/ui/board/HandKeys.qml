pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Closes announcements by the size of a hand, which tells the turn. None is gold: the app cannot know.
GridLayout {
    id: keys

    required property Session session
    required property Views.Clock clock
    // Before each key's objectName.
    property string prefix
    // In a corner: the question on top, and the keys on two lines.
    property bool stacked: false
    readonly property bool spoken: prefix === ""

    function takeFocus(): void {
        hands.itemAt(0)?.nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason);
    }

    columns: stacked ? 1 : 2
    columnSpacing: Theme.gap
    rowSpacing: 0
    Keys.onPressed: event => {
        const hand = clock.hands.find(each => each.cards === Keyboard.digit(event));
        event.accepted = Keyboard.digit(event) >= 0;
        if (hand && !event.isAutoRepeat)
            session.send(hand.close.intent);
    }

    Label {
        objectName: "hands.caption"
        Layout.fillWidth: keys.stacked
        Layout.preferredWidth: 11 * Theme.tiny
        Layout.preferredHeight: keys.stacked ? 3 * Theme.tiny : Theme.goldTarget
        text: keys.clock.hands_caption
        size: Theme.small + 1
        bold: true
        fit: true
        lines: 4
        lineHeight: 0.85
        horizontalAlignment: keys.stacked ? Text.AlignHCenter : Text.AlignRight
        Accessible.ignored: !keys.spoken || !enabled
    }

    Grid {
        Layout.alignment: Qt.AlignRight
        columns: keys.stacked ? 4 : 9
        spacing: keys.stacked ? 2 : Theme.tight

        Repeater {
            id: hands

            model: keys.clock.hands.length

            Item {
                id: slot

                required property int index
                readonly property Views.Hand hand: keys.clock.hands[index] ?? null

                objectName: `${keys.prefix}hand.${hand?.cards}`
                width: Theme.target
                height: keys.stacked ? Theme.target : Theme.goldTarget

                Button {
                    objectName: slot.index === 0 ? `${keys.prefix}goOn` : ""
                    anchors.fill: parent
                    radius: 6
                    color: Theme.paperShade
                    guard: Guard.turn
                    label: slot.hand?.spoken ?? ""
                    meaning: `${label} ${keys.clock.age} ${slot.hand?.close?.intent.moment}`
                    activeFocusOnTab: keys.spoken
                    Accessible.ignored: !keys.spoken || !keys.enabled
                    onClicked: keys.session.send(slot.hand.close.intent)
                }

                Unspoken {
                    x: slot.hand?.tribute ? Theme.gap : (slot.width - width) / 2
                    y: slot.hand?.tribute ? -2 : (slot.height - height) / 2
                    text: slot.hand?.cards ?? ""
                    size: Theme.heading
                    bold: true
                    color: Theme.ink
                }

                Coin {
                    anchors.right: parent.right
                    anchors.bottom: parent.bottom
                    visible: slot.hand?.tribute > 0
                    size: 2 * Theme.tiny
                    text: slot.hand?.tribute ?? ""
                }
            }
        }

        // Its place is kept in Age III, so that the keys stay where a hand expects them.
        Item {
            width: keys.stacked ? Theme.target : Theme.bar + Theme.gap
            height: keys.stacked ? Theme.target : Theme.goldTarget
            visible: !(keys.stacked && hands.count > 7)

            Button {
                readonly property Views.Offer offer: keys.clock.next_age

                objectName: `${keys.prefix}nextAge`
                anchors.fill: parent
                visible: offer !== null
                look: Button.Outline
                radius: 6
                size: Theme.small
                padding: 2
                icon: keys.stacked ? "last" : ""
                text: keys.stacked ? "" : label
                label: offer?.label ?? ""
                meaning: offer?.intent.moment ?? ""
                guard: Guard.turn
                activeFocusOnTab: keys.spoken
                Accessible.ignored: !keys.spoken || !keys.enabled
                onClicked: keys.session.send(offer.intent)
            }
        }
    }
}
