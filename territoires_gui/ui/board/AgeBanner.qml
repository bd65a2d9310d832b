pragma ComponentBehavior: Bound
import QtQuick
import "../kit"

// A new Age, across the map for a moment once it is made. It takes no tap.
Rectangle {
    id: banner

    property bool twoSided: false
    property string text
    property real spread: 0

    objectName: "ageBanner"
    implicitHeight: lines.implicitHeight + 2 * Theme.margin
    visible: opacity > 0
    opacity: 0

    gradient: Gradient {
        orientation: Gradient.Horizontal

        GradientStop {
            position: 0
            color: Qt.alpha(Theme.night, 0)
        }

        GradientStop {
            position: 0.25
            color: Qt.alpha(Theme.night, 0.94)
        }

        GradientStop {
            position: 0.75
            color: Qt.alpha(Theme.night, 0.94)
        }

        GradientStop {
            position: 1
            color: Qt.alpha(Theme.night, 0)
        }
    }

    component Title: Label {
        anchors.horizontalCenter: parent.horizontalCenter
        text: banner.text
        size: Theme.huge
        serif: true
        bold: true
        color: Theme.paleGold
        font.capitalization: Font.AllUppercase
        font.letterSpacing: Theme.gap
        Accessible.ignored: true
    }

    component Rule: Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        width: banner.width / 3
        height: 2
        scale: banner.spread
        color: Theme.gold
    }

    Column {
        id: lines

        anchors.verticalCenter: parent.verticalCenter
        width: parent.width

        Title {
            visible: banner.twoSided
            rotation: 180
        }

        Rule {}

        Title {}

        Rule {
            visible: !banner.twoSided
        }
    }

    SequentialAnimation {
        running: true

        NumberAnimation {
            target: banner
            property: "opacity"
            from: 0
            to: 1
            duration: Theme.time(220)
        }

        NumberAnimation {
            target: banner
            property: "spread"
            from: 0
            to: 1
            duration: Theme.time(1100)
            easing.type: Easing.OutCubic
        }

        NumberAnimation {
            target: banner
            property: "opacity"
            to: 0
            duration: Theme.time(380)
        }
    }
}
