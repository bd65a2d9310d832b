pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Corrects the contenders' figures, and at the verdict their bids and the turn. Each change holds at once.
Sheet {
    id: sheet

    required property Session session
    readonly property Views.Auction auction: session.view?.auction ?? null
    readonly property Views.Verdict verdict: auction?.verdict ?? null
    // -1 for every contender.
    property int seat: -1
    readonly property list<Views.Contender> rows: opened && auction ? auction.rows.filter(row => seat < 0 || row.seat === seat) : []
    readonly property real room: Math.min(preferredWidth, (angle % 180 ? height : width) - Theme.space) - 2 * Theme.margin
    readonly property string moment: `${auction?.continent}/${verdict !== null}`

    function openFor(contender: int): void {
        seat = contender;
        open();
    }

    objectName: "figuresSheet"
    title: qsTr("Correct a figure")
    preferredWidth: 900 * Theme.unitsPerPixel
    angle: session.angle(seat)
    onMomentChanged: close()

    buttons: DoneButton {
        onClicked: sheet.close()
    }

    Subheading {
        objectName: "outcome"
        visible: sheet.verdict !== null
        text: sheet.verdict?.headline ?? ""
        color: Theme.paleGold
    }

    Paragraph {
        visible: sheet.verdict !== null
        text: qsTr("Each change settles the auction again. Coins are counted before paying.")
        color: Theme.mist
    }

    Repeater {
        model: sheet.rows.length

        ColumnLayout {
            id: line

            required property int index
            readonly property Views.Contender row: sheet.rows[index] ?? null
            readonly property Views.Seat player: sheet.session.view.seats[row?.seat] ?? sheet.session.view.seats[0]

            spacing: 0

            Subheading {
                text: line.player.name
                serif: true
            }

            FigureSteppers {
                Layout.maximumWidth: Math.min(columns, cells.length) * (stepperWidth + Theme.gap) - Theme.gap
                columns: Math.max(1, Math.floor((sheet.room + Theme.gap) / (stepperWidth + Theme.gap)))
                session: sheet.session
                player: line.player
                cells: line.row ? [line.row.correct_bid, ...line.row.steppers, player.figures.coins].filter(Boolean) : []
                names: `correct.%1.${player.seat}`
                angle: sheet.angle
                captionAlignment: Text.AlignHCenter
            }
        }
    }

    Loader {
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        active: sheet.opened && sheet.seat < 0 && sheet.session.view.clock?.jumps.length > 0
        visible: active

        sourceComponent: OtherTurns {
            session: sheet.session
            clock: sheet.session.view.clock
            onTaken: sheet.close()
        }
    }
}
