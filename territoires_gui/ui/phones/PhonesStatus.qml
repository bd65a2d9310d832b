pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import Territoires
import "../kit"

// Says that phones can join, and at launch asks before the last table's may do so again.
Item {
    id: status

    required property Phones phones
    required property Session session
    // In a game, the menu's button wears a badge instead.
    property bool atHome: false
    readonly property string question: phones.question

    onQuestionChanged: deferred.ask()

    Connections {
        function onCameBack(words: string): void {
            status.session.said(words);
        }

        function onMoved(): void {
            status.session.requested("phones");
        }

        target: status.phones
    }

    Button {
        objectName: "listening"
        anchors.top: parent.top
        anchors.right: parent.right
        anchors.topMargin: Theme.space
        anchors.rightMargin: Theme.space + Theme.target + Theme.gap
        visible: status.atHome && status.session.view.seating !== null
        radius: height / 2
        color: Theme.night
        icon: "phone"
        text: qsTr("Phones can join")
        size: Theme.small
        onClicked: status.session.requested("phones")
    }

    DeferredCall {
        id: deferred

        onTriggered: {
            if (status.question !== "")
                (asking.now() as Message).open();
        }
    }

    LazyLoader {
        id: asking

        sourceComponent: Message {
            title: qsTr("Use phones again?")
            text: status.question
            yes: qsTr("Use phones")
            no: qsTr("Play without phones")
            onAccepted: status.session.requested("phones")
            onDismissed: status.phones.decline()
            // A change of game closes every sheet, answered or not.
            onClosed: deferred.ask()
        }
    }
}
