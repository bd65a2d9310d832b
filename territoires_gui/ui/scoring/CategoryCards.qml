pragma ComponentBehavior: Bound
import QtQuick
import "../kit"
import "../views" as Views

// A card for each category, dealt onto the last as it is counted.
Item {
    id: pile

    required property Views.Podium podium
    required property real progress

    Repeater {
        model: pile.podium.counts

        RowColour {
            id: card

            required property int index
            required property Views.Count modelData
            // From 1, in the hand, to 0, on the pile.
            readonly property real lift: Math.pow(1 - Math.max(0, Math.min(1, (pile.progress - index) * 4)), 3)

            anchors.centerIn: parent
            anchors.horizontalCenterOffset: -lift * width
            width: Math.min(pile.width * 0.72, pile.height * 0.56)
            height: width * 1.5
            visible: pile.progress >= index
            opacity: 1 - lift
            rotation: [-4, 5, -7, 2, -2, 7][index % 6] - lift * 25
            radius: Theme.space
            antialiasing: true
            key: modelData.key

            Box {
                anchors.fill: parent
                anchors.margins: Theme.gap
                // Only the top card, and the one that it is covering, need a face.
                visible: pile.progress < card.index + 1.25
                radius: Theme.radius
                color: "transparent"
                border.color: card.ink
                border.width: 1.5
                antialiasing: true

                Sign {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: -card.height / 7
                    size: card.width / 2
                    name: ({
                            military: "swords",
                            treasury: "coin-face",
                            wonder: "stages",
                            science: "gear",
                            leaders: "crown"
                        })[card.key] ?? "laurel"
                }

                FittedTitle {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    anchors.topMargin: parent.height * 0.55
                    text: card.modelData.label
                    size: Theme.title
                    color: card.ink
                    lines: 2
                }
            }
        }
    }
}
