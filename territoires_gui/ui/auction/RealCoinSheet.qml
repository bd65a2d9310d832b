pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The number sheet, for any amount of real coins.
CellSheet {
    id: sheet

    required property ShownAuction shown
    // As the sheet opened: if the table moves on, the referee still knows which bid was meant.
    property Views.Seal fist: null
    readonly property Views.Contender row: shown.active ? shown.row(seat) : null
    readonly property bool overtaken: !shown.active || shown.auction.id !== fist?.moment
    readonly property string what: qsTr("Bid")

    function openFor(bidder: int, typed: string): void {
        fist = shown.row(bidder).pad.fist;
        begin(session.angle(bidder), typed);
    }

    objectName: "fistSheet"
    session: shown.session
    title: `${shown.player(seat).name}, ${what}`
    seat: fist?.seat ?? -1
    key: "bid"
    sums: false
    lasting: false
    choices: row?.pad?.usual_fists ?? []
    // Anything but digits is no amount, and is refused with the legal ones.
    write: typed => shown.showFist(fist, /^\d{1,6}$/.test(typed.trim()) ? Number(typed) : 0)
    onOvertakenChanged: deferred.ask()

    header: OwnStrength {
        Layout.fillWidth: true
        visible: sheet.row !== null
        row: sheet.row ?? sheet.shown.auction.rows[0]
        onClicked: sheet.shown.correctionAsked(sheet.seat)
    }

    DeferredCall {
        id: deferred

        onTriggered: {
            if (sheet.overtaken && !sheet.dirty)
                sheet.close();
        }
    }

    Button {
        objectName: "purse"
        Layout.fillWidth: true
        visible: text !== ""
        look: Button.Outline
        text: sheet.row?.pad?.correct_purse ?? ""
        onClicked: sheet.session.edit(sheet.shown.player(sheet.seat).figures.coins, sheet.angle)
    }
}
