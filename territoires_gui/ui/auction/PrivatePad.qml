pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// One player's private bid, over everything. A glance at it gives nothing away.
Layer {
    id: pad

    required property Contest contest
    readonly property Session session: contest.session
    property int seat: -1
    // As the pad opened, so that the referee can tell which of two seals came last.
    property var intents: null
    property string auction
    readonly property var row: contest.row(seat)
    readonly property var offered: contest.auction?.id === auction ? row?.pad ?? null : null
    readonly property var player: session.view?.seats[seat] ?? null
    readonly property int angle: session.angle(seat)
    property bool widened: false
    readonly property bool compact: session.flat && !widened
    property list<real> lots
    readonly property string voided: qsTr("The game has changed: that bid was not sealed.")
    readonly property string warning: qsTr("Everyone else, look away.")

    function openFor(bidder: int): void {
        seat = bidder;
        auction = contest.auction.id;
        intents = offered;
        widened = false;
        lots = Array.from({
            length: 64
        }, Math.random);
        if (!session.send(intents.open))
            return;
        open();
        keyboard.forceActiveFocus();
    }

    function closeIfVoid(): void {
        if (offered || !opened)
            return;
        secret.erase();
        close();
        session.said(voided);
    }

    function seal(): void {
        const refusal = session.attempt(intents.seal, {
            coins: secret.coins,
            more: secret.more
        });
        if (refusal !== "") {
            secret.erase();
            secret.refusal = refusal;
            Accessible.announce(refusal);
            return;
        }
        // Sealed by keyboard, the pointer would still lie on the coin.
        if (pointer.hovered) {
            const away = panel.mapToGlobal(panel.width / 2, panel.height - Theme.margin);
            session.line.movePointer(away.x, away.y);
        }
        secret.erase();
        close();
    }

    objectName: "privatePad"
    veil: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: player?.name ?? ""
    Accessible.description: warning
    onEscaped: close()
    // However it is closed, the table must not go on waiting for it.
    onClosed: {
        if (secret.made)
            session.said(qsTr("That bid was not sealed."));
        secret.reset();
        if (offered)
            session.attempt(intents.close, {});
    }
    onOfferedChanged: soon.ask()
    onActiveFocusChanged: secret.peeking = false
    onEnabledChanged: secret.peeking = false

    Soon {
        id: soon

        onTriggered: pad.closeIfVoid()
    }

    SecretChoice {
        id: secret

        offered: pad.offered
    }

    Item {
        id: keyboard

        focus: true
    }

    Keys.onPressed: event => {
        const digit = Keyboard.digit(event);
        event.accepted = true;
        if (event.isAutoRepeat && (digit >= 0 || event.key === Qt.Key_Space))
            return;
        if (digit >= 0)
            secret.type(String(digit));
        else if (event.key === Qt.Key_Space)
            secret.peeking = true;
        else if (event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete)
            secret.erase();
        else if (secret.typing && Keyboard.isStray(event))
            secret.type(event.text);
        else
            event.accepted = event.text === "+";
        if (event.text === "+")
            secret.more = true;
    }
    Keys.onReleased: event => {
        if (event.key === Qt.Key_Space && !event.isAutoRepeat)
            secret.peeking = false;
    }

    Facing {
        anchors.fill: parent
        angle: pad.angle

        // The bidder's colour rises from their edge of the screen.
        Rectangle {
            id: wash

            readonly property color fill: Theme.pawns[pad.player?.colour]?.fill ?? Theme.night

            anchors.fill: parent
            anchors.topMargin: parent.height / 3

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: Theme.night
                }

                GradientStop {
                    position: 1
                    color: Qt.tint(Theme.night, Qt.alpha(wash.fill, 0.2))
                }
            }
        }

        Item {
            id: room

            readonly property bool portrait: height > width
            // Where the player's mat lies along their edge, from 0 (their left) to 1.
            readonly property real along: {
                const place = pad.session.places[pad.seat];
                return pad.compact && place ? [place.x, place.y, 1 - place.x, 1 - place.y][(pad.angle + 360) % 360 / 90] : 0.5;
            }
            readonly property bool infoFirst: portrait || along >= 0.5

            anchors.fill: parent
            anchors.margins: Theme.space

            SecretPanel {
                id: panel

                x: pad.compact ? Math.max(0, Math.min(room.width * room.along - width / 2, room.width - width)) : room.portrait ? (room.width - width) / 2 : Math.min(room.width / 2, room.width - width)
                y: (room.height - height) / (pad.compact || room.portrait ? 1 : 2)
                width: pad.compact ? 6 * Theme.target : 11 * Theme.target
                height: Math.min(implicitHeight, room.height)
                choice: secret
                row: pad.row
                compact: pad.compact
                lots: pad.lots
                onTouched: keyboard.forceActiveFocus()
                onSealed: pad.seal()
                onStrengthAsked: pad.contest.correctionAsked(pad.seat)
                onPurseAsked: pad.session.edit(pad.player.figures.coins, pad.angle)

                HoverHandler {
                    id: pointer

                    // Where it was when the bid was chosen; it is not drawn until it has left.
                    property point resting
                    readonly property string chosen: secret.digits

                    cursorShape: chosen !== "" && Math.hypot(point.position.x - resting.x, point.position.y - resting.y) < Theme.gap ? Qt.BlankCursor : Qt.ArrowCursor
                    onChosenChanged: resting = point.position
                }
            }

            ColumnLayout {
                readonly property real free: room.portrait ? room.width : (room.infoFirst ? panel.x : room.width - panel.x - panel.width) - Theme.target

                x: room.portrait ? (room.width - width) / 2 : room.infoFirst ? panel.x - Theme.target - width : panel.x + panel.width + Theme.target
                y: room.portrait ? panel.y - height - Theme.gap : (room.height - height) / (pad.compact ? 1 : 2)
                width: Math.min(free, (rivals.columns > 1 ? 13 : 9) * Theme.target)
                height: Math.min(implicitHeight, room.portrait ? panel.y - Theme.gap : room.height)
                spacing: Theme.gap

                RowLayout {
                    spacing: Theme.space

                    Pawn {
                        colour: pad.player?.colour ?? ""
                        emblem: pad.player?.emblem ?? ""
                        standing: !pad.session.flat && pad.contest.rows.length <= 4
                        size: standing ? 132 : 84
                    }

                    ColumnLayout {
                        spacing: 0

                        Label {
                            objectName: "bidder"
                            Layout.fillWidth: true
                            text: pad.player?.name ?? ""
                            size: Theme.title
                            serif: true
                            bold: true
                            fit: true
                        }

                        Label {
                            Layout.fillWidth: true
                            text: pad.contest.auction?.title ?? ""
                            size: Theme.large
                            color: Theme.mist
                            fit: true
                        }
                    }
                }

                Warning {
                    Layout.fillWidth: true
                    text: pad.warning
                }

                Rivals {
                    id: rivals

                    columns: room.portrait && pad.contest.rows.length > 4 ? 2 : 1
                    contest: pad.contest
                    seat: pad.seat
                }

                Label {
                    Layout.fillWidth: true
                    visible: !room.portrait && pad.contest.rows.length <= 4
                    text: pad.contest.auction?.note ?? ""
                    color: Theme.mist
                }

                RowLayout {
                    spacing: Theme.gap

                    Button {
                        objectName: "back"
                        look: Button.Outline
                        icon: "back"
                        text: qsTr("Back")
                        onClicked: pad.close()
                    }

                    Button {
                        objectName: "widen"
                        Layout.fillWidth: true
                        visible: pad.session.flat
                        look: Button.Outline
                        text: pad.widened ? qsTr("Small pad") : qsTr("Large pad")
                        onClicked: pad.widened = !pad.widened
                    }
                }
            }

            // For those across a flat table.
            Warning {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 9 * Theme.target
                visible: pad.compact && pad.contest.rows.length <= 4
                rotation: 180
                text: pad.warning
                spoken: false
            }
        }
    }
}
