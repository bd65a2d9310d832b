pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The Age and the turn.
Tappable {
    id: face

    required property Views.Clock clock
    // On two lines, for a corner.
    property bool small: false

    objectName: "clock"
    implicitWidth: grid.implicitWidth + Theme.space
    label: [clock.age_name, clock.title, clock.detail].filter(part => part).join(", ")
    meaning: ""

    component Words: Label {
        Accessible.ignored: true
    }

    GridLayout {
        id: grid

        x: Theme.gap
        anchors.verticalCenter: parent.verticalCenter
        width: Math.min(implicitWidth, face.width - Theme.space)
        columns: face.small ? 2 : 4
        rowSpacing: -Theme.tight
        columnSpacing: face.small ? Theme.gap : Theme.space

        Words {
            text: face.clock.age_name
            size: face.small ? Theme.large : Theme.heading + 4
            serif: true
            bold: true
        }

        Row {
            visible: !face.small
            spacing: Theme.gap

            Repeater {
                model: face.small ? 0 : face.clock.turns

                Box {
                    required property int index
                    readonly property bool now: index + 1 === face.clock.turn && !["conflicts", "scoring", "finished"].includes(face.clock.phase)

                    width: 13
                    height: width
                    radius: width / 2
                    scale: now ? 1.45 : 1
                    color: index < face.clock.turn ? Theme.gold : "transparent"
                    border.color: Theme.gold
                    border.width: 1.3

                    Behavior on scale {
                        NumberAnimation {
                            duration: Theme.slow
                            easing.type: Easing.OutBack
                        }
                    }
                }
            }
        }

        Words {
            Layout.fillWidth: face.small
            text: face.clock.title
            size: face.small ? Theme.large : Theme.heading - 4
            bold: true
            fit: true
        }

        Words {
            Layout.columnSpan: face.small ? 2 : 1
            Layout.fillWidth: true
            text: face.clock.detail
            size: face.small ? Theme.small : Theme.body
            color: Theme.mist
            fit: true
        }
    }
}
