pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// A listed file that cannot be read: why, and what can be done with it.
Sheet {
    id: sheet

    required property var history
    required property var view

    title: qsTr("This file cannot be opened")

    buttons: [
        Button {
            objectName: "delete"
            Layout.fillHeight: true
            look: Button.Outline
            icon: "trash"
            text: qsTr("Delete")
            onClicked: sheet.history.session.send(sheet.view.delete)
        },
        Button {
            objectName: "recover"
            look: Button.Gold
            text: sheet.view.go_on.label
            onClicked: sheet.history.session.send(sheet.view.go_on.intent)
        }
    ]

    Label {
        Layout.fillWidth: true
        text: sheet.view.fault
    }
}
