pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// Stands between unsaved play and quitting, for one game after another.
Sheet {
    id: sheet

    required property Session session
    readonly property Views.Unsaved unsaved: session.view.evening.unsaved
    // As it was when the chooser opened.
    property Views.SaveElsewhere elsewhere
    property bool accepted: false
    property string failure

    function quit(): void {
        close();
        Window.window.close();
    }

    objectName: "quitSheet"
    title: qsTr("A game is not saved")
    preferredWidth: 720
    Accessible.description: words.text
    onClosed: failure = ""
    // The disk has caught up by itself.
    onUnsavedChanged: {
        if (!unsaved)
            close();
    }

    buttons: [
        Button {
            objectName: "quit.lose"
            look: Button.Danger
            guard: Guard.turn
            text: qsTr("Quit and lose it")
            onClicked: {
                sheet.accepted = true;
                sheet.quit();
            }
        },
        Button {
            objectName: "quit.stay"
            Layout.fillWidth: true
            look: Button.Outline
            text: qsTr("Stay here")
            onClicked: sheet.close()
        },
        Button {
            objectName: "quit.elsewhere"
            Layout.fillWidth: true
            look: Button.Gold
            text: qsTr("Save elsewhere")
            onClicked: {
                sheet.elsewhere = sheet.unsaved.save_elsewhere;
                chooser.name = sheet.unsaved.file_name;
                chooser.open();
            }
        }
    ]

    Paragraph {
        id: words

        text: sheet.unsaved?.if_you_quit ?? ""
    }

    Paragraph {
        visible: text !== ""
        text: sheet.failure
        color: Theme.alert
    }

    FileChooser {
        id: chooser

        title: qsTr("Save elsewhere")
        saving: true
        suffix: "territoires"
        kind: qsTr("Territoires games")
        onChosen: path => {
            sheet.failure = sheet.session.attempt(sheet.elsewhere.withPath(path));
            if (sheet.failure === "")
                sheet.quit();
        }
    }
}
