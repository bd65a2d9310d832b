pragma Translator: game
import QtQuick
import QtQuick.Layouts

// Something to read, or with `no`, a question. Leaving it is answering no.
Sheet {
    id: message

    property string text
    property string yes: qsTr("OK")
    property string no
    property bool dangerous: false
    // Neither answer is the one to press next.
    property bool even: false
    // A list of what is at stake has to be read whole, without scrolling.
    readonly property bool lengthy: text.length > 300 || text.split("\n").length > 5

    signal accepted
    // By its button, which Escape and the cross are not.
    signal declined

    bare: title === ""
    preferredWidth: lengthy ? 900 : 560
    Accessible.description: text

    buttons: [
        Button {
            objectName: "no"
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: message.no !== ""
            look: Button.Outline
            text: message.no
            onClicked: {
                message.declined();
                message.leave();
            }
        },
        Button {
            objectName: "yes"
            Layout.fillWidth: true
            look: message.dangerous ? Button.Danger : message.even ? Button.Outline : Button.Gold
            text: message.yes
            onClicked: {
                message.accepted();
                message.close();
            }
        }
    ]

    Paragraph {
        objectName: "message"
        Layout.minimumHeight: message.bare ? Theme.target : 0
        Layout.rightMargin: message.bare ? Theme.target : 0
        Layout.bottomMargin: Theme.gap
        text: message.text
        // A short question is its own title.
        serif: message.bare && text.length < 60 && !message.lengthy
        bold: serif
        size: serif ? Theme.heading : message.bare && !message.lengthy ? Theme.large : Theme.body
    }
}
