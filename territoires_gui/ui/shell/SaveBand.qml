import QtQuick
import "../kit"

// Red for as long as any game, on the table or not, has play that the disk lacks.
Rectangle {
    id: band

    required property string warning

    objectName: "saveBand"
    height: words.height + Theme.gap
    visible: warning !== ""
    color: Theme.brick
    onVisibleChanged: {
        if (visible)
            Qt.callLater(() => words.Accessible.announce(words.text, Accessible.Assertive));
    }

    Label {
        id: words

        anchors.centerIn: parent
        width: parent.width - 2 * Theme.space
        horizontalAlignment: Text.AlignHCenter
        text: band.warning
        size: Theme.small
        bold: true
        Accessible.role: Accessible.AlertMessage
    }
}
