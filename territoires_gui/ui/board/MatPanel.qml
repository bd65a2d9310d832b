pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// On a flat table, a player's own figures, pawn and seat, opened over their mat. Others play on meanwhile.
Box {
    id: panel

    required property Session session
    required property Seating seating
    required property Views.View view
    required property Views.Seat player
    readonly property bool sideways: rotation % 180 !== 0
    readonly property point middle: seating.beside(player.seat, 0, (seating.mat.height - height) / 2 - Theme.tight)

    signal done
    signal nameAsked

    // Its middle along one side of the window, kept from going over the edge.
    function within(wished: real, reach: real, side: real): real {
        return Math.max(reach / 2, Math.min(wished, side - reach / 2));
    }

    objectName: `panel.${player.seat}`
    x: within(middle.x, sideways ? height : width, seating.width) - width / 2
    y: within(middle.y, sideways ? width : height, seating.height) - height / 2
    width: 528
    height: column.implicitHeight + 2 * Theme.gap
    rotation: session.angle(player.seat)
    radius: Theme.space
    color: Theme.panel
    border.color: Theme.pawns[player.colour].fill
    border.width: 2

    // Keeps taps from what is beneath.
    Tappable {
        anchors.fill: parent
        activeFocusOnTab: false
        Accessible.ignored: true
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.tight

        FigureSteppers {
            columns: 3
            session: panel.session
            player: panel.player
            angle: panel.rotation
        }

        PawnPicker {
            Layout.fillWidth: true
            compact: true
            colour: panel.player.colour
            emblem: panel.player.emblem
            onPicked: (part, value) => panel.session.send(part === "colour" ? panel.player.correct.withColour(value) : panel.player.correct.withEmblem(value))
        }

        Caption {
            Layout.bottomMargin: -Theme.tight
            text: qsTr("Swap seats with")
            Accessible.ignored: true
        }

        RowLayout {
            spacing: Theme.gap

            SeatSwaps {
                session: panel.session
                view: panel.view
                seat: panel.player.seat
            }

            Button {
                objectName: `city.${panel.player.seat}.player`
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                look: Button.Outline
                icon: "edit"
                text: panel.player.name
                label: `${qsTr("Name")}, ${text}`
                onClicked: panel.nameAsked()
            }

            Button {
                objectName: `city.${panel.player.seat}.done`
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                selected: true
                text: qsTr("Done")
                onClicked: panel.done()
            }
        }
    }
}
