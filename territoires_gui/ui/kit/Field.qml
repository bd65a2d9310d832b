import QtQuick.Layouts

// An unspoken line that shrinks to the room that it is left.
Unspoken {
    Layout.fillWidth: true
    fit: true
}
