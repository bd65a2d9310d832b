pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// One player's private bid, over everything. A glance at it gives nothing away.
Layer {
    id: pad

    required property ShownAuction shown
    readonly property Session session: shown.session
    property int seat: -1
    // As the pad opened, so that the referee can tell which of two seals came last.
    property Views.BidPad intents: null
    property string auction
    readonly property Views.Contender row: shown.row(seat)
    // Null once that auction is void.
    readonly property Views.BidPad offered: shown.active && shown.auction.id === auction ? row?.pad ?? null : null
    readonly property Views.Seat player: shown.player(seat)
    // With few contenders there is room for more than their list.
    readonly property bool few: rivals.count <= 4
    readonly property int angle: session.angle(seat)
    property bool widened: false
    readonly property bool compact: session.flat && !widened
    property list<real> lots
    // The referee has been told that somebody is choosing here: not so while it has only opened by itself.
    property bool awaited: false
    readonly property bool needless: !awaited && (shown.realCoins || row?.status !== "awaited" || row.choosing || row.on_phone)
    readonly property string voided: qsTr("The game has changed: that bid was not sealed.")

    function openFor(bidder: int, onRequest: bool): void {
        seat = bidder;
        auction = shown.auction.id;
        rivals.count = shown.count;
        intents = offered;
        widened = awaited = false;
        lots = Array.from({
            length: 64
        }, Math.random);
        if (onRequest && !holdTheTable())
            return;
        open();
        keyboard.forceActiveFocus();
        if (onRequest)
            cover.lift();
        else
            cover.drop();
    }

    function holdTheTable(): bool {
        awaited = true;
        return session.send(intents.open);
    }

    function putAway(): void {
        shown.declined = auction;
        close();
    }

    function closeIfVoid(): void {
        if (!opened || offered && !needless)
            return;
        secret.erase();
        close();
        if (awaited)
            session.said(voided);
    }

    function seal(): void {
        const refusal = session.attempt(intents.seal.withCoins(secret.coins));
        if (refusal !== "") {
            secret.erase();
            secret.refusal = refusal;
            Accessible.announce(refusal);
            return;
        }
        // Sealed by keyboard, the pointer would still lie on the coin.
        if (pointer.hovered) {
            const away = panel.mapToGlobal(panel.width / 2, panel.height - Theme.margin);
            session.link.movePointer(away.x, away.y);
        }
        secret.erase();
        shown.declined = "";
        close();
    }

    objectName: "privatePad"
    veil: Theme.night
    Accessible.role: Accessible.Dialog
    Accessible.name: player.name
    Accessible.description: warning.text
    onEscaped: putAway()
    // However it is closed, the table must not go on waiting for it.
    onClosed: {
        if (secret.made)
            session.said(qsTr("That bid was not sealed."));
        secret.reset();
        if (offered && awaited)
            session.attempt(intents.close);
    }
    onOfferedChanged: deferred.ask()
    onNeedlessChanged: deferred.ask()
    onActiveFocusChanged: secret.peeking = false
    onEnabledChanged: secret.peeking = false

    DeferredCall {
        id: deferred

        onTriggered: pad.closeIfVoid()
    }

    SecretChoice {
        id: secret

        offered: pad.offered
        onMadeChanged: {
            if (made && !pad.awaited)
                pad.holdTheTable();
        }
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
            cover.lift();
        if (digit >= 0)
            secret.type(String(digit));
        else if (event.key === Qt.Key_Space)
            secret.peeking = true;
        else if (event.key === Qt.Key_Backspace || event.key === Qt.Key_Delete)
            secret.erase();
        else if (secret.typing && Keyboard.isStray(event))
            secret.type(event.text);
        else
            event.accepted = false;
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
            anchors.fill: parent
            anchors.topMargin: parent.height / 3

            gradient: Gradient {
                GradientStop {
                    position: 0
                    color: Theme.night
                }

                GradientStop {
                    position: 1
                    color: Qt.tint(Theme.night, Qt.alpha(Theme.pawns[pad.player.colour].fill, 0.2))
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
            readonly property real byMat: Math.max(0, Math.min(width * along - panel.width / 2, width - panel.width))
            readonly property int between: Theme.margin
            // Beside a small pad, the strength has its keys there.
            readonly property int infoWidth: rivals.columns > 1 || pad.compact ? 13 * Theme.target : 432
            readonly property int leastInfo: 10 * Theme.target + between

            anchors.fill: parent
            anchors.margins: Theme.space

            // In no state, the keys are on the right of the middle, and the rest is on their left.
            states: [
                State {
                    name: "one above the other"
                    when: room.portrait

                    PropertyChanges {
                        panel.x: room.byMat
                        panel.y: room.height - panel.height
                        info.x: (room.width - info.width) / 2
                        info.y: panel.y - info.height - Theme.gap
                        info.width: Math.min(room.width, room.infoWidth)
                        info.height: Math.min(info.implicitHeight, panel.y - Theme.gap)
                    }
                },
                State {
                    name: "by the mat"
                    when: pad.compact && room.along >= 0.5

                    PropertyChanges {
                        panel.x: Math.max(room.byMat, room.leastInfo)
                        panel.y: room.height - panel.height
                        info.y: room.height - info.height
                    }
                },
                State {
                    name: "by a mat on the left"
                    extend: "by the mat"
                    when: pad.compact

                    PropertyChanges {
                        panel.x: Math.min(room.byMat, room.width - room.leastInfo - panel.width)
                        info.x: panel.x + panel.width + room.between
                        info.width: Math.min(room.width - info.x, room.infoWidth)
                    }
                }
            ]

            SecretPanel {
                id: panel

                x: Math.min((room.width + room.infoWidth + room.between - width) / 2, room.width - width)
                y: (room.height - height) / 2
                width: pad.compact ? 288 : 11 * Theme.target + 2 * Theme.icon + Theme.space
                height: Math.min(implicitHeight, room.height)
                session: pad.session
                choice: secret
                row: pad.row ?? pad.shown.auction.rows[0]
                compact: pad.compact
                lots: pad.lots
                onTouched: keyboard.forceActiveFocus()
                onSealed: pad.seal()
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
                id: info

                x: panel.x - room.between - width
                y: (room.height - height) / 2
                width: Math.min(panel.x - room.between, room.infoWidth)
                height: Math.min(implicitHeight, room.height)
                spacing: Theme.gap

                RowLayout {
                    spacing: Theme.space

                    Pawn {
                        colour: pad.player.colour
                        emblem: pad.player.emblem
                        standing: !pad.session.flat && pad.few
                        size: standing ? 132 : 84
                    }

                    ColumnLayout {
                        spacing: 0

                        Label {
                            objectName: "bidder"
                            Layout.fillWidth: true
                            text: pad.player.name
                            size: Theme.title
                            serif: true
                            bold: true
                            fit: true
                        }

                        Label {
                            Layout.fillWidth: true
                            text: pad.shown.auction.title
                            size: Theme.large
                            color: Theme.mist
                            fit: true
                        }

                        Label {
                            objectName: "due"
                            Layout.fillWidth: true
                            visible: text !== ""
                            text: pad.shown.view.lands.find(land => land.tribute?.seat === pad.seat)?.tribute.text ?? ""
                            color: Theme.paleGold
                        }
                    }
                }

                LookAway {
                    id: warning

                    Layout.fillWidth: true
                }

                Rivals {
                    id: rivals

                    columns: (room.portrait || pad.compact) && !pad.few ? 2 : 1
                    shown: pad.shown
                    seat: pad.seat
                }

                Label {
                    Layout.fillWidth: true
                    visible: !room.portrait && pad.few && !pad.compact || pad.session.view.evening?.guide
                    text: pad.session.view.evening?.guide?.text ?? pad.shown.auction.note
                    color: Theme.mist
                }

                StrengthKeys {
                    Layout.fillWidth: true
                    visible: pad.compact
                    session: pad.session
                    row: panel.row
                }

                RowLayout {
                    spacing: Theme.gap

                    Button {
                        objectName: "back"
                        look: Button.Outline
                        icon: "back"
                        text: qsTr("Back")
                        onClicked: pad.putAway()
                    }

                    Button {
                        objectName: "realCoins"
                        Layout.fillWidth: true
                        visible: !pad.awaited && !pad.shown.auction.rows.some(each => each.status === "sealed")
                        look: Button.Outline
                        text: qsTr("Real coins")
                        onClicked: pad.session.send(pad.shown.auction.real_coins.intent)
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
            LookAway {
                anchors.horizontalCenter: parent.horizontalCenter
                width: 432
                visible: pad.compact && info.y >= height && panel.y >= height
                rotation: 180
                spoken: false
            }
        }

        PadCover {
            id: cover

            anchors.fill: parent
            player: pad.player
        }
    }
}
