import QtQuick
import QtQuick.Layouts
import "../kit"

// What a kind of screen does at the table, centred, with whatever is put under it.
Item {
    id: explanation

    default property alias content: column.data
    property string icon
    property string title
    property string text

    implicitHeight: column.implicitHeight

    ColumnLayout {
        id: column

        anchors.centerIn: parent
        width: parent.width - 2 * Theme.space
        spacing: Theme.space

        Icon {
            Layout.alignment: Qt.AlignHCenter
            name: explanation.icon
            size: 2 * Theme.icon
            color: Theme.gold
        }

        FittedTitle {
            Layout.fillWidth: true
            text: explanation.title
            Accessible.role: Accessible.Heading
        }

        Centred {
            text: explanation.text
        }
    }
}
