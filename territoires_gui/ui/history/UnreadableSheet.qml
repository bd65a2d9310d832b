pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// A listed file that cannot be read: why, and what can be done with it.
Sheet {
    id: sheet

    required property Session session
    required property Views.UnreadablePage view

    title: qsTr("This file cannot be opened")

    buttons: [
        Button {
            objectName: "delete"
            Layout.fillHeight: true
            look: Button.Outline
            icon: "trash"
            text: qsTr("Delete")
            onClicked: sheet.session.send(sheet.view.delete_game)
        },
        Button {
            objectName: "recover"
            look: Button.Gold
            text: sheet.view.go_on.label
            onClicked: sheet.session.send(sheet.view.go_on.intent)
        }
    ]

    Paragraph {
        text: sheet.view.fault
    }
}
