pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// One player's card in set-up: their pawn, their name and their wonder.
Panel {
    id: card

    required property Session session
    required property var seat
    required property int place
    readonly property bool offering: seat.suggestion !== null && (seat.suggestion.lookalike || field.activeFocus)

    signal dressing
    signal building
    signal named

    function about(what: string): string {
        return `${seat.name}, ${what}`;
    }

    function edit(): void {
        field.forceActiveFocus();
        field.selectAll();
    }

    Box {
        anchors.fill: parent
        radius: parent.radius

        gradient: Gradient {
            GradientStop {
                position: 0
                color: Qt.alpha(Theme.pawns[card.seat.colour].fill, 0.4)
            }

            GradientStop {
                position: 0.65
                color: Qt.alpha(Theme.pawns[card.seat.colour].fill, 0)
            }
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.tight

        Tappable {
            id: stand

            objectName: `pawn.${card.place}`
            Layout.fillHeight: true
            Layout.alignment: Qt.AlignHCenter
            Layout.preferredWidth: Math.max(Theme.target, card.width - 2 * Theme.target)
            label: card.about(card.seat.pawn)
            meaning: ""
            onClicked: card.dressing()

            WonderSign {
                anchors.bottom: pawn.bottom
                x: pawn.x + pawn.width * 0.55
                size: Math.max(Theme.target, Math.min(pawn.size * 0.72, card.width / 2))
                wonder: card.seat.wonder
            }

            Pawn {
                id: pawn

                anchors.centerIn: parent
                anchors.horizontalCenterOffset: card.seat.wonder ? -width * 0.36 : 0
                size: Math.max(Theme.target, Math.min(130, card.width * 0.7, stand.height - Theme.gap))
                colour: card.seat.colour
                emblem: card.seat.emblem
                lift: stand.hovered ? 0.2 : 0
            }
        }

        TextField {
            id: field

            objectName: `name.${card.place}`
            Layout.fillWidth: true
            Layout.leftMargin: card.width < 150 ? -Theme.tight : 0
            Layout.rightMargin: Layout.leftMargin
            leftPadding: Theme.tight
            label: qsTr("Name")
            text: card.seat.name
            wrong: card.seat.fault !== ""
            color: card.seat.named ? Theme.paper : Theme.mist
            horizontalAlignment: TextInput.AlignHCenter
            font.bold: true
            font.pixelSize: Math.max(Theme.tiny, Math.min(Theme.large, Theme.large * (width - Theme.space) / Math.max(1, natural.advanceWidth)))
            Accessible.description: card.seat.fault
            onTextEdited: card.session.send(card.seat.edit, {
                name: text
            })
            Keys.onReturnPressed: card.named()
            Keys.onEnterPressed: card.named()
            onActiveFocusChanged: {
                if (activeFocus && !card.seat.named)
                    Qt.callLater(selectAll);
            }

            TextMetrics {
                id: natural

                font.family: Theme.sans
                font.bold: true
                font.pixelSize: Theme.large
                text: field.text
            }
        }

        Button {
            objectName: `wonder.${card.place}`
            Layout.fillWidth: true
            visible: !card.offering && card.seat.fault === ""
            look: Button.Bare
            size: card.seat.wonder ? Theme.body : Theme.small
            ink: card.seat.wonder ? Theme.paleGold : Theme.mist
            text: card.seat.wonder_text.replace(/ ([AB])$/, "\u00a0$1") || qsTr("Wonder…")
            label: card.about(text)
            onClicked: card.building()
        }

        Label {
            objectName: `fault.${card.place}`
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            visible: card.seat.fault !== ""
            text: card.seat.fault
            size: Theme.small
            color: Theme.alert
            fit: true
            lines: 3
            horizontalAlignment: Text.AlignHCenter
        }

        RowLayout {
            visible: card.offering
            spacing: 0

            Button {
                objectName: `offer.${card.place}`
                Layout.fillWidth: true
                selected: true
                text: qsTr("%1?").arg(card.seat.suggestion?.name ?? "")
                onClicked: card.session.send(card.seat.suggestion.accept)
            }

            Button {
                objectName: `decline.${card.place}`
                look: Button.Bare
                icon: "close"
                label: qsTr("No, someone else")
                onClicked: card.session.send(card.seat.suggestion.decline)
            }
        }
    }

    Button {
        objectName: `up.${card.place}`
        look: Button.Bare
        icon: "back"
        ink: Theme.mist
        label: card.about(qsTr("Move up"))
        onClicked: card.session.send(card.seat.move_up)
    }

    Button {
        objectName: `remove.${card.place}`
        anchors.right: parent.right
        visible: card.seat.remove !== null
        look: Button.Bare
        icon: "close"
        ink: Theme.mist
        label: card.about(qsTr("Remove"))
        onClicked: card.session.send(card.seat.remove)
    }
}
