pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The result: counted up a category at a time, tribute last, and then who stands where.
FocusScope {
    id: podium

    required property Session session
    // The last view that had a podium, which outlives the one that closes it.
    property var view: session.view
    readonly property var result: view.podium
    readonly property bool scored: result.ranks.length > 0
    readonly property var counts: result.counts
    // How many categories have been counted.
    property real progress: counts.length
    property bool counting: false
    readonly property int current: Math.min(Math.floor(progress), counts.length - 1)
    readonly property bool upright: height > width

    signal putAside
    signal turnAsked

    function end(): void {
        count.stop();
        progress = Qt.binding(() => counts.length);
        counting = false;
        if (!session.watchOnly)
            Accessible.announce([result.headline, ...result.tie_breaks].join(". "));
    }

    objectName: "podium"
    focus: true
    Keys.onPressed: event => {
        event.accepted = counting && (Keyboard.isEnter(event) || [Qt.Key_Space, Qt.Key_Escape].includes(event.key));
        if (event.accepted)
            skip.pressByKey(event);
    }
    Component.onCompleted: {
        // From here on it is set by hand.
        view = session.view;
        if (!session.reducedMotion && count.duration > 0) {
            progress = 0;
            counting = true;
            count.start();
        } else {
            end();
        }
    }
    onCurrentChanged: {
        if (counting)
            session.sounded("coin");
    }

    Connections {
        function onViewChanged(): void {
            const now = podium.session.view;
            if (!now?.podium)
                return;
            const stepped = now.cause.serial !== podium.view.cause.serial;
            podium.view = now;
            if (stepped)
                podium.end();
        }

        target: podium.session
    }

    NumberAnimation {
        id: count

        target: podium
        property: "progress"
        from: 0
        to: podium.counts.length
        duration: Theme.time(podium.result.row_ms) * podium.counts.length
        onFinished: {
            podium.session.sounded("conquest");
            podium.end();
        }
    }

    // For the other long side.
    Headline {
        anchors.bottom: parent.top
        anchors.horizontalCenter: parent.horizontalCenter
        width: parent.width - 2 * 170
        height: Theme.bar - Theme.gap
        visible: podium.session.flat
        rotation: 180
        Accessible.ignored: true
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Headline {
            objectName: "headline"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.bar
        }

        GridLayout {
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            columns: podium.upright ? 1 : 2
            columnSpacing: Theme.margin
            rowSpacing: Theme.space

            Item {
                Layout.preferredWidth: podium.width * 0.3
                Layout.preferredHeight: podium.height * 0.3
                Layout.fillWidth: podium.upright
                Layout.fillHeight: !podium.upright
                visible: podium.scored

                CountedCard {
                    anchors.fill: parent
                    visible: podium.counting
                    counts: podium.counts
                    progress: podium.progress
                }

                Steps {
                    anchors.fill: parent
                    shown: !podium.counting
                    ranks: podium.result.steps
                    seats: podium.view.seats
                }
            }

            Race {
                Layout.fillWidth: true
                Layout.fillHeight: true
                view: podium.view
                counts: podium.counts
                progress: podium.progress
                counting: podium.counting
            }
        }

        // Laid out from the start, so that nothing moves when the count ends.
        Label {
            objectName: "tie_break"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            visible: podium.result.tie_breaks.length > 0
            text: podium.counting ? "" : podium.result.tie_breaks.join(" ")
            color: Theme.paleGold
            fit: true
            lines: 3
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target + Theme.gap
            visible: podium.counting && !podium.session.watchOnly
            text: qsTr("Tap to see the result")
            color: Theme.mist
            serif: true
            horizontalAlignment: Text.AlignHCenter
        }

        Footer {
            visible: !podium.counting && !podium.session.watchOnly
            session: podium.session
            onPutAside: podium.putAside()
            onTurnAsked: podium.turnAsked()

            Request {
                objectName: "podium.home"
                Layout.fillWidth: false
                icon: "home"
                label: qsTr("Home")
                action: "home"
            }

            Request {
                objectName: "podium.keep"
                visible: podium.scored
                text: qsTr("Keep the result")
                onClicked: keepsakes.open()
            }

            Request {
                objectName: "podium.records"
                text: qsTr("Records")
                action: "records"
            }

            Request {
                objectName: "reopen"
                text: podium.result.reopen?.label ?? ""
                onClicked: podium.session.send(podium.result.reopen.intent)
            }

            Request {
                objectName: "podium.new"
                visible: !podium.upright
                text: qsTr("New game")
                action: "new"
            }

            Button {
                objectName: "rematch"
                Layout.fillWidth: true
                Layout.minimumWidth: 3 * Theme.target
                look: Button.Gold
                // The Enter that finished the pad may have a twin: this must be reached on purpose.
                primary: false
                guard: Guard.turn
                text: podium.view.go_on?.label ?? ""
                onClicked: podium.session.send(podium.view.go_on.intent)
            }
        }
    }

    Skip {
        id: skip

        objectName: "podium.skip"
        anchors.fill: parent
        visible: podium.counting && !podium.session.watchOnly
        onClicked: podium.end()
    }

    KeepSheet {
        id: keepsakes

        session: podium.session
    }

    component Headline: Label {
        text: podium.counting ? qsTr("The final count") : podium.result.headline
        size: podium.scored ? Theme.title + Theme.gap : Theme.heading
        color: podium.counting ? Theme.paper : Theme.paleGold
        serif: true
        bold: true
        fit: true
        lines: 2
        horizontalAlignment: Text.AlignHCenter
        Accessible.role: Accessible.Heading
    }

    component Request: Button {
        property string action

        Layout.fillWidth: true
        Layout.minimumWidth: Theme.target
        look: Button.Outline
        onClicked: {
            if (action !== "")
                podium.session.requested(action);
        }
    }
}
