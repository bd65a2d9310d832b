pragma Translator: game
import QtQuick
import QtQuick.Layouts

// For the `buttons` of a Sheet whose changes hold at once.
Button {
    objectName: "done"
    Layout.alignment: Qt.AlignRight
    implicitWidth: 180
    look: Button.Gold
    text: qsTr("Done")
}
