import QtQuick

// On a round button's corner, while phones can join.
Box {
    objectName: "listening"
    anchors.top: parent.top
    anchors.right: parent.right
    anchors.margins: -2
    width: 22
    height: width
    radius: width / 2
    color: Theme.laurel
    border.color: Theme.night
    border.width: 1.5

    Icon {
        anchors.centerIn: parent
        name: "phone"
        size: 14
        color: Theme.night
    }
}
