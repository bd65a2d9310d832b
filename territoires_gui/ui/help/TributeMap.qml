pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The three continents, each with a holder and what it pays.
Item {
    id: map

    required property list<Views.ExampleLand> lands

    Scenery {
        id: scenery

        anchors.fill: parent
        middle: Qt.point(1340, 900)
        span: 2300
        sharp: false

        Repeater {
            model: map.lands

            ContinentTint {
                required property Views.ExampleLand modelData

                continent: modelData.key
                colour: modelData.holder.colour
            }
        }
    }

    Repeater {
        model: map.lands

        Column {
            id: land

            required property Views.ExampleLand modelData
            // In the map's pixels.
            readonly property point spot: ({
                    europe: Qt.point(1060, 520),
                    africa: Qt.point(1040, 1270),
                    asia: Qt.point(1640, 900)
                })[modelData.key]

            objectName: `tribute.${modelData.key}`
            x: scenery.at(spot.x, spot.y).x - width / 2
            y: scenery.at(spot.x, spot.y).y - height / 2
            Accessible.role: Accessible.StaticText
            Accessible.ignored: !enabled
            Accessible.name: modelData.spoken

            Pawn {
                anchors.horizontalCenter: parent.horizontalCenter
                colour: land.modelData.holder.colour
                emblem: land.modelData.holder.emblem
                size: 72
            }

            Card {
                width: snugWidth
                height: 48
                columns: 3
                padding: 0
                spacing: Theme.tight
                radius: height / 2
                color: Theme.night

                Title {
                    Layout.rightMargin: Theme.tight
                    text: land.modelData.title
                    size: Theme.large
                    Accessible.ignored: true
                }

                Coin {
                    size: 32
                    text: land.modelData.coins
                }

                Coin {
                    visible: land.modelData.points > 0
                    name: "laurel"
                    size: 36
                    ink: Theme.paper
                    text: land.modelData.points
                }
            }
        }
    }

    Box {
        anchors.fill: parent
        color: "transparent"
        border.color: Theme.deepGold
        border.width: 2
    }
}
