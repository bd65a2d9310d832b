import QtQuick
import QtQuick.Templates as T

// For words. Numbers are entered on the NumberPad.
T.TextField {
    id: field

    property string label: placeholderText
    property bool wrong: false

    implicitWidth: 240
    implicitHeight: Theme.target
    leftPadding: Theme.inset
    rightPadding: leftPadding
    verticalAlignment: TextInput.AlignVCenter
    // Far above any limit of ours, so that a long paste is refused in words rather than cut.
    maximumLength: 1000
    color: Theme.paper
    selectionColor: Theme.paleGold
    selectedTextColor: Theme.ink
    font.family: Theme.sans
    font.pixelSize: Theme.body
    font.hintingPreference: Font.PreferNoHinting
    Accessible.name: label
    Accessible.ignored: !enabled

    background: Box {
        radius: Theme.radius
        color: Theme.night
        border.color: field.wrong ? Theme.alert : field.activeFocus ? Theme.focus : Theme.edge
        border.width: field.activeFocus || field.wrong ? 2 : 1
    }

    Unspoken {
        anchors.fill: parent
        anchors.leftMargin: field.leftPadding
        anchors.rightMargin: field.rightPadding
        visible: field.length === 0 && field.preeditText === ""
        text: field.placeholderText
        color: Theme.mist
        fit: true
    }
}
