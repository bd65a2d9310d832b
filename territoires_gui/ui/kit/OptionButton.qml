import QtQuick

// One of a few, which a screen reader knows to be `selected` or not.
Button {
    Accessible.role: Accessible.RadioButton
    Accessible.checkable: true
    Accessible.checked: selected
}
