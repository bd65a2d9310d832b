pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// All that a session has to say or ask: passing words, messages, questions, and the number pad.
Item {
    id: messages

    required property Session session
    required property Stage stage
    // The window's own messages, still to be read: {title, text}.
    property var unread: []
    // The one on show. The referee's alerts come first.
    readonly property var first: session.view.alerts[0] ?? unread[0] ?? null
    readonly property int alertId: first?.id ?? 0
    readonly property string notNow: qsTr("Not now")
    // The referee's last question.
    property var asked: null

    function tell(title: string, text: string): void {
        unread = [...unread,
            {
                title: title,
                text: text
            }
        ];
        showNext();
    }

    function tellOnce(title: string, text: string): void {
        if (!unread.some(each => each.title === title))
            tell(title, text);
    }

    function showNext(): void {
        if (first)
            (message.made() as Message).open();
    }

    // Later, since an answer may bring another question.
    function answer(intent: var): void {
        if (intent)
            Qt.callLater(session.send, intent);
    }

    // Another screen may have answered it. The next one opens afresh, and so ignores a tap under way.
    onAlertIdChanged: {
        (message.item as Message)?.close();
        next.ask();
    }

    Soon {
        id: next

        onTriggered: messages.showNext()
    }

    Connections {
        function onSaid(text: string): void {
            toast.show(text);
            messages.Accessible.announce(text);
        }

        function onTold(title: string, text: string): void {
            messages.tell(title, text);
        }

        function onAsked(asked: var): void {
            const sheet = question.made() as Message;
            messages.asked = asked;
            sheet.angle = messages.session.angle(asked.yes.intent.seat ?? -1);
            sheet.open();
        }

        function onEditing(cell: var, angle: int): void {
            (pad.made() as CellSheet).edit(cell, angle);
        }

        target: messages.session
    }

    Toast {
        id: toast

        anchors.fill: parent
        flat: messages.stage.flat
    }

    Later {
        id: message

        sourceComponent: Message {
            readonly property var offers: messages.first?.offers ?? []

            function forget(): void {
                if (messages.first?.close)
                    messages.session.send(messages.first.close);
                else
                    messages.unread = messages.unread.slice(1);
            }

            objectName: "messageSheet"
            title: messages.first?.title ?? ""
            text: messages.first?.text ?? ""
            yes: offers[0]?.label ?? qsTr("OK")
            no: offers[1]?.label ?? (offers.length > 0 ? messages.notNow : "")
            onAccepted: {
                messages.answer(offers[0]?.intent);
                forget();
            }
            onDeclined: messages.answer(offers[1]?.intent)
            onDismissed: forget()
            // A change of game closes every sheet, read or not.
            onClosed: next.ask()
        }
    }

    Later {
        id: question

        sourceComponent: Message {
            id: put

            readonly property var intent: messages.asked?.yes.intent
            // Going on is moot once somebody else has.
            readonly property bool moot: intent?.type === "go_on" && intent.moment !== messages.session.view.go_on?.intent.moment
            // A number that waits for its answer is still being entered.
            readonly property bool entering: opened && intent?.typed !== undefined
            readonly property Soon following: Soon {
                onTriggered: put.follow()
            }

            function follow(): void {
                if (moot)
                    close();
                if (intent?.typed !== undefined)
                    messages.session.typing({
                        key: "question",
                        intent: intent
                    }, entering);
            }

            objectName: "questionSheet"
            text: messages.asked?.text ?? ""
            yes: messages.asked?.yes.label ?? ""
            no: messages.asked?.no ?? ""
            even: messages.asked?.confirms ?? false
            onAccepted: messages.answer(messages.asked.yes.intent)
            onDeclined: messages.answer(messages.asked.otherwise)
            onMootChanged: following.ask()
            onEnteringChanged: following.ask()
        }
    }

    Later {
        id: pad

        sourceComponent: CellSheet {
            session: messages.session
        }
    }
}
