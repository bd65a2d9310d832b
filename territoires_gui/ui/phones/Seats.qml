pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Who has a phone. Each seat lights up as its phone arrives.
ColumnLayout {
    id: seats

    required property Session session
    readonly property var phones: session.view.seating?.phones ?? []

    spacing: 2

    Repeater {
        model: seats.phones.length

        Box {
            id: seat

            required property int index
            readonly property var phone: seats.phones[index] ?? {}
            readonly property var player: seats.session.view.seats[index] ?? {}
            readonly property string name: player.name ?? ""
            readonly property bool present: phone.present ?? false
            readonly property string status: present ? qsTr("connected") : phone.taken ? qsTr("asleep") : qsTr("shared screen")

            objectName: `seat.${index}`
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.minimumHeight: Theme.target
            Layout.maximumHeight: Theme.bar
            radius: Theme.radius
            color: present ? Theme.raised : Theme.haze
            border.color: Theme.laurel
            border.width: present ? 1.5 : 0
            Accessible.role: Accessible.ListItem
            Accessible.ignored: !enabled
            Accessible.name: `${name}, ${status}`

            Behavior on color {
                ColorAnimation {
                    duration: Theme.slow
                }
            }

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: free.visible ? 0 : Theme.space
                spacing: Theme.gap

                Pawn {
                    colour: seat.player.colour ?? ""
                    emblem: seat.player.emblem ?? ""
                    standing: false
                    shadow: false
                    size: Theme.target - Theme.radius
                }

                Label {
                    Layout.fillWidth: true
                    text: seat.name
                    size: Theme.large
                    bold: true
                    fit: true
                    Accessible.ignored: true
                }

                Icon {
                    visible: seat.phone.taken ?? false
                    name: "phone"
                    size: Theme.large
                    color: seat.present ? Theme.paleGold : Theme.mist
                }

                Label {
                    text: seat.status
                    size: Theme.small
                    color: seat.present ? Theme.paleGold : Theme.mist
                    Accessible.ignored: true
                }

                Button {
                    id: free

                    objectName: `free.${seat.index}`
                    Layout.fillHeight: true
                    visible: seat.phone.taken ?? false
                    look: Button.Bare
                    size: Theme.small
                    text: qsTr("Free the seat")
                    label: `${text}, ${seat.name}`
                    onClicked: seats.session.send(seat.phone.free)

                    Rectangle {
                        anchors.verticalCenter: parent.verticalCenter
                        width: 1
                        height: Theme.margin
                        color: Theme.edge
                    }
                }
            }
        }
    }

    Label {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.margins: Theme.gap
        visible: seats.phones.length > 0 && seats.phones.length < 7
        text: qsTr("Whoever has no phone plays on the shared screen.")
        size: Theme.large
        serif: true
        color: Theme.mist
        horizontalAlignment: Text.AlignHCenter
    }
}
