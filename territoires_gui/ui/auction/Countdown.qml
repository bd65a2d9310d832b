pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"
import "../views" as Views

// "3, 2, 1, open", for fists to open together. It takes no tap.
Item {
    id: countdown

    required property Session session
    readonly property Views.Countdown asked: session.view?.auction?.countdown ?? null
    readonly property int serial: asked?.serial ?? -1
    property Views.Countdown playing: null
    // From 3 down to 0, which is "Open!"; -1 at rest.
    property int count: -1
    readonly property bool running: count >= 0
    readonly property string open: qsTr("Open!")
    readonly property string text: count > 0 ? String(count) : open

    objectName: "countdown"
    visible: running
    // The referee's clock and this one run out together: fists are told to open whichever comes first.
    onSerialChanged: {
        if (serial >= 0) {
            playing = asked;
            count = 3;
        } else if (playing?.reveals) {
            count = -1;
        }
    }
    onCountChanged: {
        if (count < 0)
            return;
        session.sounded(count > 0 ? "count" : "open");
        Accessible.announce(count > 0 ? String(count) : open);
        beat.restart();
        ticking.restart();
    }

    // The count keeps its pace under reduced motion: people keep time by it.
    Timer {
        id: ticking

        interval: countdown.count > 0 ? countdown.playing.ms / 3 : countdown.playing?.open_ms ?? 0
        onTriggered: countdown.count = Math.max(-1, countdown.count - 1)
    }

    Row {
        id: faces

        readonly property real side: Math.min(240, countdown.height - Theme.margin)

        anchors.centerIn: parent
        spacing: Theme.margin

        Repeater {
            model: countdown.session.flat ? [180, 0] : [0]

            Sign {
                required property int modelData

                name: "coin"
                size: faces.side
                rotation: modelData

                Label {
                    objectName: "count"
                    anchors.centerIn: parent
                    width: parent.width * 0.7
                    text: countdown.text
                    size: parent.width * 0.6
                    serif: true
                    bold: true
                    fit: true
                    color: Theme.ink
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }

        NumberAnimation on scale {
            id: beat

            running: false
            from: 1.35
            to: 1
            duration: Theme.time(320)
            easing.type: Easing.OutBack
        }
    }
}
