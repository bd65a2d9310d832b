import QtQuick
import QtQuick.Layouts

// A title over its caption, in something that a screen reader is told as a whole.
ColumnLayout {
    property alias title: title
    property alias caption: caption

    spacing: 0

    Unspoken {
        id: title

        Layout.fillWidth: true
        bold: true
    }

    Caption {
        id: caption

        visible: text !== ""
        Accessible.ignored: true
    }
}
