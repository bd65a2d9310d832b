pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// What to do next, or who pays and who leaves.
ColumnLayout {
    id: words

    required property Contest contest
    property bool spoken: true
    property int size: Theme.large
    property int align: Text.AlignLeft
    readonly property var verdict: contest.decided ? contest.verdict : null
    readonly property string skip: qsTr("Tap to skip")

    spacing: 0

    Label {
        objectName: "payment"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        text: words.verdict?.payment ?? words.contest.auction?.instruction ?? ""
        size: words.size
        bold: words.verdict !== null
        fit: true
        lines: 4
        horizontalAlignment: words.align
        Accessible.ignored: !words.spoken || text === "" || !enabled
    }

    Label {
        objectName: "consequences"
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        text: words.verdict?.consequences ?? (!words.contest.suspense ? (words.contest.auction?.typing || words.contest.auction?.note) ?? "" : words.contest.session.watchOnly ? "" : words.skip)
        size: words.size * 0.82
        color: Theme.mist
        fit: true
        lines: 5
        horizontalAlignment: words.align
        Accessible.ignored: !words.spoken || text === "" || !enabled
    }
}
