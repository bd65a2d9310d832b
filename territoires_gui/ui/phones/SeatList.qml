pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Who has a phone. Each seat lights up as its phone arrives.
GridLayout {
    id: seats

    required property Session session
    // There is room for only four rows and a line.
    required property bool low
    readonly property int count: session.view.seating?.phones.length ?? 0

    columns: low && count > 4 ? 2 : 1
    rowSpacing: 2
    columnSpacing: Theme.gap
    uniformCellWidths: true

    Repeater {
        model: seats.count

        Card {
            id: seat

            required property int index
            // Null for a moment, when the next game has fewer seats.
            readonly property Views.Phone phone: seats.session.view.seating?.phones[index] ?? null
            readonly property Views.Seat player: seats.session.view.seats[index] ?? null
            readonly property string name: player?.name ?? ""
            readonly property bool present: phone?.present ?? false
            readonly property bool taken: phone?.taken ?? false
            readonly property string status: present ? qsTr("connected") : taken ? qsTr("asleep") : qsTr("shared screen")

            objectName: `seat.${index}`
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Theme.target
            Layout.maximumHeight: Theme.bar
            columns: 3
            padding: 0
            sidePadding: Theme.gap
            color: present ? Theme.raised : Theme.haze
            border.color: Theme.laurel
            border.width: present ? Theme.hairline : 0
            Accessible.role: Accessible.ListItem
            Accessible.ignored: !enabled
            Accessible.name: `${name}, ${status}`

            Behavior on color {
                ColorAnimation {
                    duration: Theme.slow
                }
            }

            PlayerDisc {
                player: seat.player
                shadow: false
                size: Theme.target - Theme.radius
            }

            GridLayout {
                Layout.fillHeight: false
                Layout.rightMargin: seat.taken ? 0 : Theme.gap
                columns: seats.columns === 1 ? 2 : 1
                rowSpacing: 0
                columnSpacing: Theme.gap

                Field {
                    text: seat.name
                    size: Theme.large
                    bold: true
                }

                RowLayout {
                    spacing: Theme.gap

                    Icon {
                        visible: seat.taken
                        name: "phone"
                        size: Theme.large
                        color: seat.present ? Theme.paleGold : Theme.mist
                    }

                    Unspoken {
                        text: seat.status
                        size: Theme.small
                        color: seat.present ? Theme.paleGold : Theme.mist
                    }
                }
            }

            Button {
                objectName: `free.${seat.index}`
                Layout.fillHeight: true
                Layout.rightMargin: -seat.sidePadding
                // Side by side, its words take two lines, which leaves the name room.
                Layout.maximumWidth: seats.columns === 1 ? implicitWidth : 104
                visible: seat.taken
                look: Button.Bare
                size: Theme.small
                text: qsTr("Free the seat")
                label: `${text}, ${seat.name}`
                onClicked: seats.session.send(seat.phone.free)

                Rectangle {
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.ceil(Theme.unitsPerPixel)
                    height: Theme.margin
                    color: Theme.edge
                }
            }
        }
    }

    Lead {
        Layout.fillHeight: true
        Layout.margins: Theme.gap
        Layout.columnSpan: seats.columns
        visible: seats.count > 0 && seats.count < 7
        text: qsTr("Whoever has no phone plays on the shared screen.")
        color: Theme.mist
    }
}
