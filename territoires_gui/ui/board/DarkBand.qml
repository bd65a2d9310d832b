import QtQuick
import "../kit"

// Night along the bottom of its box, fading into the map above, so that words can be read there.
Item {
    id: band

    property real fade: 40

    Rectangle {
        width: parent.width
        height: band.fade

        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.alpha(Theme.night, 0)
            }

            GradientStop {
                position: 0.55
                color: Qt.alpha(Theme.night, 0.62)
            }

            GradientStop {
                position: 1
                color: Qt.alpha(Theme.night, 0.96)
            }
        }
    }

    Rectangle {
        anchors.fill: parent
        anchors.topMargin: band.fade
        color: Qt.alpha(Theme.night, 0.96)
    }
}
