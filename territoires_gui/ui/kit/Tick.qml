import QtQuick
import QtQuick.Layouts

// A choice that is on or off. It shows `checked`, and asks for the opposite by `toggled`.
Tappable {
    id: tick

    property string text
    property string hint
    property bool checked: false

    signal toggled(bool on)

    label: text
    implicitWidth: Math.max(Theme.target, row.implicitWidth)
    implicitHeight: Math.max(Theme.target, row.implicitHeight + Theme.gap)
    opacity: enabled ? 1 : Theme.dimmed
    Accessible.role: Accessible.CheckBox
    Accessible.description: hint
    Accessible.checkable: true
    Accessible.checked: checked
    Accessible.onToggleAction: press()
    onClicked: toggled(!checked)

    RowLayout {
        id: row

        width: parent.width
        anchors.verticalCenter: parent.verticalCenter
        spacing: Theme.inset

        TickBox {
            checked: tick.checked
            lit: tick.down || tick.hovered
        }

        Captioned {
            title.text: tick.text
            title.bold: false
            caption.text: tick.hint
        }
    }
}
