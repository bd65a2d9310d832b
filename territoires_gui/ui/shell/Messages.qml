pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// All that a session has to say or ask: passing words, messages, questions, and the number pad.
Item {
    id: messages

    required property Session session
    required property Stage stage
    // The window's own messages, still to be read.
    property list<string> unreadTitles
    property list<string> unreadTexts
    // The referee's oldest, which comes before them.
    readonly property Views.Alert alert: session.view.alerts[0] ?? null
    readonly property int alertId: alert?.id ?? 0
    readonly property string notNow: qsTr("Not now")
    // The referee's last question.
    property Views.Question asked

    function tell(title: string, text: string): void {
        unreadTitles.push(title);
        unreadTexts.push(text);
        showNext();
    }

    function tellOnce(title: string, text: string): void {
        if (!unreadTitles.includes(title))
            tell(title, text);
    }

    function showNext(): void {
        if (alert || unreadTitles.length > 0)
            (message.now() as Message).open();
    }

    // Later, since an answer may bring another question.
    function answer(intent: Views.Intent): void {
        if (intent)
            Qt.callLater(session.send, intent);
    }

    // Another screen may have answered it. The next one opens afresh, and so ignores a tap under way.
    onAlertIdChanged: {
        (message.item as Message)?.close();
        next.ask();
    }

    DeferredCall {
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

        function onAsked(asked: Views.Question): void {
            messages.asked = asked;
            const sheet = question.now() as Message;
            sheet.angle = messages.session.angle(asked.seat ?? -1);
            sheet.open();
        }

        function onEditing(cell: Views.Cell, angle: int, typed: string): void {
            (pad.now() as CellSheet).edit(cell, angle, typed);
        }

        target: messages.session
    }

    Toast {
        id: toast

        anchors.fill: parent
        flat: messages.stage.flat
    }

    LazyLoader {
        id: message

        sourceComponent: Message {
            readonly property list<Views.Offer> offers: messages.alert?.offers ?? []

            function forget(): void {
                if (messages.alert) {
                    messages.session.send(messages.alert.close);
                } else {
                    messages.unreadTitles.shift();
                    messages.unreadTexts.shift();
                }
            }

            objectName: "messageSheet"
            title: messages.alert?.title ?? messages.unreadTitles[0] ?? ""
            text: messages.alert?.text ?? messages.unreadTexts[0] ?? ""
            yes: offers[0]?.label ?? qsTr("OK")
            no: offers[1]?.label ?? (offers.length > 0 ? messages.notNow : "")
            onAccepted: {
                messages.answer(offers[0]?.intent ?? null);
                forget();
            }
            onDeclined: messages.answer(offers[1]?.intent ?? null)
            onDismissed: forget()
            // A change of game closes every sheet, read or not.
            onClosed: next.ask()
        }
    }

    LazyLoader {
        id: question

        sourceComponent: Message {
            id: put

            readonly property Views.Intent intent: messages.asked.yes.intent
            // Going on is moot once somebody else has.
            readonly property bool moot: intent.type === "go_on" && intent.moment !== messages.session.view.go_on?.intent.moment
            // A number that waits for its answer is still being entered.
            readonly property bool entering: opened && messages.asked.holds_entry
            readonly property DeferredCall following: DeferredCall {
                onTriggered: put.follow()
            }

            function follow(): void {
                if (moot)
                    close();
                if (messages.asked.holds_entry)
                    messages.session.typingIn(messages.asked.seat, "question", entering);
            }

            objectName: "questionSheet"
            text: messages.asked.text
            yes: messages.asked.yes.label
            no: messages.asked.no
            even: messages.asked.confirms
            onAccepted: messages.answer(intent)
            onDeclined: messages.answer(messages.asked.otherwise)
            onMootChanged: following.ask()
            onEnteringChanged: following.ask()
        }
    }

    LazyLoader {
        id: pad

        sourceComponent: CellSheet {
            session: messages.session
        }
    }
}
