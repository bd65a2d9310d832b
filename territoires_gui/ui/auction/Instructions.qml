pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// What to do next, or who pays and who leaves.
Item {
    id: words

    required property ShownAuction shown
    property bool spoken: true
    property int size: Theme.large
    property int align: Text.AlignHCenter
    readonly property Views.Verdict verdict: shown.decided ? shown.verdict : null
    readonly property string skip: qsTr("Tap to skip")
    readonly property string aside: {
        if (verdict)
            return verdict.consequences;
        if (shown.suspense)
            return shown.session.watchOnly ? "" : skip;
        return shown.auction.typing || shown.auction.note;
    }

    Label {
        objectName: "payment"
        width: parent.width
        height: parent.height / 2
        text: words.verdict?.payment ?? words.shown.auction.instruction
        size: words.size
        bold: words.verdict !== null
        fit: true
        lines: 6
        horizontalAlignment: words.align
        Accessible.ignored: !words.spoken || text === "" || !enabled
    }

    Label {
        objectName: "consequences"
        y: height
        width: parent.width
        height: parent.height / 2
        text: words.aside
        size: words.size * 0.82
        color: Theme.mist
        fit: true
        lines: 6
        horizontalAlignment: words.align
        Accessible.ignored: !words.spoken || text === "" || !enabled
    }
}
