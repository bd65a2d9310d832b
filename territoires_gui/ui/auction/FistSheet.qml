pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Any amount of real coins, on the number pad.
Sheet {
    id: sheet

    required property Contest contest
    property int seat: -1
    // As the sheet opened: if the table moves on, the referee still knows which bid was meant.
    property var entry: null
    property string refusal
    readonly property var row: contest.row(seat)
    readonly property string auction: contest.auction?.id ?? ""
    readonly property string what: qsTr("Bid")

    function openFor(bidder: int, typed: string): void {
        seat = bidder;
        pad.reset();
        pad.typed = typed;
        refusal = "";
        entry = {
            key: "bid",
            intent: row.pad.fist
        };
        open();
        // At once, or a quick second digit would go nowhere.
        pad.forceActiveFocus();
    }

    // Anything but digits is no amount, and is refused with the legal ones.
    function enter(typed: string): void {
        refusal = typed === "" ? "" : contest.showFist(entry.intent, /^\d{1,6}$/.test(typed.trim()) ? Number(typed) : 0);
        if (refusal === "")
            close();
    }

    objectName: "fistSheet"
    title: `${contest.session.view?.seats[seat]?.name ?? ""}, ${what}`
    preferredWidth: 420
    angle: contest.session.angle(seat)
    dirty: pad.typed !== ""
    onKeep: enter(pad.typed)
    // Also as it is uncovered: the referee keeps one entry for a seat and a device.
    onUppermostChanged: {
        if (uppermost)
            contest.session.typing(entry, true);
    }
    onClosed: contest.session.typing(entry, false)
    onAuctionChanged: soon.ask()

    Soon {
        id: soon

        onTriggered: {
            if (!sheet.dirty && sheet.entry?.intent.moment !== sheet.auction)
                sheet.close();
        }
    }

    OwnStrength {
        Layout.fillWidth: true
        visible: row !== null
        row: sheet.row
        onClicked: sheet.contest.correctionAsked(sheet.seat)
    }

    Label {
        Layout.fillWidth: true
        visible: text !== ""
        text: sheet.refusal
        size: Theme.small
        color: Theme.alert
    }

    NumberPad {
        id: pad

        Layout.fillWidth: true
        sums: false
        choices: sheet.row?.pad?.usual_fists ?? []
        wrong: sheet.refusal !== ""
        onTypedChanged: sheet.refusal = ""
        onEntered: typed => sheet.enter(typed)
    }

    Button {
        objectName: "purse"
        Layout.fillWidth: true
        visible: text !== ""
        look: Button.Outline
        text: sheet.row?.pad?.correct_purse ?? ""
        onClicked: sheet.contest.session.edit(sheet.contest.session.view.seats[sheet.seat].figures.coins, sheet.angle)
    }
}
