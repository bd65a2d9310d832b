pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// Says that phones can join, and at launch asks before the last table's may do so again.
Item {
    id: listening

    // A `Phones` of phones.py.
    required property var phones
    required property Session session
    // In a game, the menu's button wears a badge instead.
    property bool atHome: false
    readonly property string question: phones?.question ?? ""

    onQuestionChanged: soon.ask()

    Connections {
        function onCameBack(words: string): void {
            listening.session.said(words);
        }

        target: listening.phones
    }

    Button {
        objectName: "listening"
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.topMargin: Theme.space
        anchors.rightMargin: Theme.space + Theme.target + Theme.gap
        visible: listening.atHome && Boolean(listening.session.view.seating)
        radius: height / 2
        color: Theme.night
        icon: "phone"
        text: qsTr("Phones can join")
        size: Theme.small
        onClicked: listening.session.requested("phones")
    }

    Soon {
        id: soon

        onTriggered: {
            if (listening.question !== "")
                (asking.made() as Message).open();
        }
    }

    Later {
        id: asking

        sourceComponent: Message {
            title: qsTr("Use phones again?")
            text: listening.question
            yes: qsTr("Use phones")
            no: qsTr("Play without phones")
            onAccepted: listening.session.requested("phones")
            onDismissed: listening.phones.decline()
            // A change of game closes every sheet, answered or not.
            onClosed: soon.ask()
        }
    }
}
