pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// Three pawns on their continents, and the dusk that the home screen's words stand on.
Item {
    id: scene

    required property bool upright

    component Held: ContinentTint {
        id: land

        required property string emblem
        // In pixels of the map.
        required property point spot

        asynchronous: true

        Pawn {
            parent: map
            x: map.at(land.spot.x, land.spot.y).x - width / 2
            y: map.at(land.spot.x, land.spot.y).y - height
            size: Math.max(Theme.target, Math.min(190 * map.zoom, 200))
            colour: land.colour
            emblem: land.emblem
        }
    }

    Scenery {
        id: map

        width: parent.width
        height: scene.upright ? parent.height * 0.7 : parent.height
        middle: scene.upright ? Qt.point(1260, 1020) : Qt.point(900, 850)
        span: scene.upright ? 1200 : 1800

        Held {
            continent: "europe"
            spot: Qt.point(1130, 640)
            colour: "green"
            emblem: "hexagon"
        }

        Held {
            continent: "asia"
            spot: Qt.point(1590, 900)
            colour: "purple"
            emblem: "moon"
        }

        Held {
            continent: "africa"
            spot: Qt.point(1245, 1125)
            colour: "red"
            emblem: "triangle"
        }
    }

    Rectangle {
        anchors.fill: parent

        gradient: Gradient {
            orientation: scene.upright ? Gradient.Vertical : Gradient.Horizontal

            GradientStop {
                position: scene.upright ? 0.62 : 330 / Math.max(scene.width, 640)
                color: Qt.alpha(Theme.night, scene.upright ? 1 : 0.94)
            }

            GradientStop {
                position: scene.upright ? 0.4 : 620 / Math.max(scene.width, 640)
                color: Qt.alpha(Theme.night, 0)
            }
        }
    }
}
