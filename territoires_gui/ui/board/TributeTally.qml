pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// For each size that a hand may have by now, the turns of tribute that a holder has had.
RowLayout {
    id: tally

    required property Views.Clock clock
    property bool captioned: true
    readonly property int side: 2 * Theme.tiny

    objectName: "tally"
    spacing: Theme.gap
    Accessible.role: Accessible.StaticText
    Accessible.ignored: !enabled
    Accessible.name: clock.hands.map(hand => hand.spoken).join(". ")

    Unspoken {
        Layout.preferredWidth: 7.5 * Theme.tiny
        visible: tally.captioned
        text: tally.clock.hands_caption
        size: Theme.tiny + 1
        color: Theme.mist
        lineHeight: 0.85
        horizontalAlignment: Text.AlignRight
    }

    Row {
        Layout.alignment: Qt.AlignHCenter
        spacing: 1

        Repeater {
            model: tally.clock.hands.length

            Column {
                id: column

                required property int index
                readonly property Views.Hand hand: tally.clock.hands[index] ?? null

                Box {
                    x: 2
                    width: tally.side - 2 * x
                    height: tally.side
                    radius: 3
                    color: Theme.paperShade

                    Unspoken {
                        anchors.centerIn: parent
                        text: column.hand?.cards ?? ""
                        size: Theme.tiny + 4
                        bold: true
                        color: Theme.ink
                    }
                }

                Coin {
                    size: tally.side
                    text: column.hand?.tribute ?? ""
                }
            }
        }
    }
}
