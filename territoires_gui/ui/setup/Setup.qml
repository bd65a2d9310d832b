pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// Who plays, in seating order, and with which rules.
Folio {
    id: setup

    required property Session session
    readonly property var view: session.view.evening.setup
    // The card whose pawn or wonder is being chosen.
    property int chosen: 0
    readonly property var seat: view.cards.find(each => each.edit.card === chosen) ?? view.cards[0]

    function editName(place: int): void {
        if (place < view.cards.length)
            (cards.itemAt(place).children[0] as SeatCard).edit();
        else
            start.forceActiveFocus();
    }

    objectName: "setup"
    title: qsTr("New game")
    focus: true
    Accessible.role: Accessible.Pane
    Accessible.ignored: !enabled
    Accessible.name: title
    Keys.onEscapePressed: back()
    onBack: session.send(view.back)

    tools: [
        Button {
            objectName: "clear"
            Layout.fillWidth: true
            visible: setup.view.clear !== null
            look: Button.Outline
            icon: "people"
            text: qsTr("Clear the table")
            onClicked: setup.session.send(setup.view.clear)
        },
        Button {
            objectName: "draw"
            Layout.fillWidth: true
            look: Button.Outline
            icon: "dice"
            text: qsTr("Draw wonders")
            onClicked: setup.session.send(setup.view.draw)
        }
    ]

    GridLayout {
        columns: setup.upright ? 1 : 2
        columnSpacing: Theme.space
        rowSpacing: Theme.gap

        ColumnLayout {
            Layout.preferredWidth: 100
            Layout.horizontalStretchFactor: 66
            Layout.preferredHeight: 500
            spacing: Theme.gap

            RowLayout {
                Layout.fillHeight: false
                visible: setup.view.known.length > 0

                // Those who do not fit wrap out of sight.
                Flow {
                    id: guests

                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.target
                    spacing: Theme.tight

                    Repeater {
                        model: Math.min(8, setup.view.known.length)

                        Item {
                            id: slot

                            required property int index

                            width: guest.width
                            height: guest.height

                            KnownPlayer {
                                id: guest

                                objectName: `known.${slot.index}`
                                visible: slot.y === 0
                                player: setup.view.known[slot.index]
                                onClicked: setup.session.send(player.intent)
                            }
                        }
                    }
                }

                Button {
                    objectName: "known.more"
                    look: Button.Outline
                    radius: height / 2
                    text: qsTr("Others…")
                    onClicked: knownSheet.open()
                }
            }

            Label {
                Layout.fillWidth: true
                text: qsTr("Players, in seating order, clockwise")
                size: Theme.small
                color: Theme.mist
            }

            GridLayout {
                columns: 4
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap
                uniformCellWidths: true
                uniformCellHeights: true

                // Eight places from the start, so that nothing moves as players are added.
                Repeater {
                    id: cards

                    model: 8

                    Item {
                        id: spot

                        required property int index
                        readonly property bool taken: index < setup.view.cards.length

                        Layout.fillWidth: true
                        Layout.fillHeight: true

                        SeatCard {
                            anchors.fill: parent
                            visible: spot.taken
                            session: setup.session
                            place: spot.index
                            seat: setup.view.cards[spot.index] ?? setup.view.cards[0]
                            onNamed: setup.editName(place + 1)
                            onDressing: {
                                setup.chosen = seat.edit.card;
                                pawnSheet.open();
                            }
                            onBuilding: {
                                setup.chosen = seat.edit.card;
                                wonders.fault = "";
                                wonderSheet.open();
                            }
                        }

                        Panel {
                            anchors.fill: parent
                            visible: !spot.taken
                            color: Theme.haze
                        }

                        Button {
                            objectName: "add"
                            anchors.fill: parent
                            visible: spot.index === setup.view.cards.length
                            look: Button.Outline
                            radius: Theme.radius + Theme.tight
                            icon: "plus"
                            text: qsTr("Add a player")
                            onClicked: setup.session.send(setup.view.add)
                        }
                    }
                }
            }
        }

        ColumnLayout {
            Layout.preferredWidth: 50
            Layout.horizontalStretchFactor: 34
            Layout.preferredHeight: 380
            spacing: Theme.gap

            Panel {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Options {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    anchors.leftMargin: Theme.gap + Theme.tight
                    anchors.rightMargin: Theme.tight
                    session: setup.session
                    view: setup.view
                }
            }

            Button {
                id: start

                objectName: "start"
                Layout.fillWidth: true
                look: Button.Gold
                text: qsTr("Start the game")
                onClicked: {
                    const wrong = setup.view.cards.findIndex(each => each.fault !== "");
                    if (wrong >= 0)
                        setup.editName(wrong);
                    else
                        setup.session.send(setup.view.start);
                }
            }
        }
    }

    Sheet {
        id: pawnSheet

        title: setup.seat.name
        preferredWidth: 620

        buttons: Button {
            objectName: "done"
            Layout.fillWidth: true
            look: Button.Gold
            text: qsTr("Done")
            onClicked: pawnSheet.close()
        }

        PawnPicker {
            colour: setup.seat.colour
            emblem: setup.seat.emblem
            onPicked: (part, value) => setup.session.send(setup.seat.edit, {
                    [part]: value
                })
        }
    }

    Sheet {
        id: wonderSheet

        title: setup.seat.name
        preferredWidth: 680
        dirty: wonders.dirty
        onKeep: {
            wonders.pickTyped();
            if (wonders.fault === "")
                close();
        }

        buttons: Button {
            objectName: "done"
            Layout.fillWidth: true
            look: Button.Gold
            text: qsTr("Done")
            onClicked: wonderSheet.keep()
        }

        WonderPicker {
            id: wonders

            wonders: setup.view.wonders
            wonder: setup.seat.wonder
            side: setup.seat.side
            taken: setup.view.cards.map(each => each.wonder)
            onPicked: wonder => fault = setup.session.attempt(setup.seat.edit, {
                    wonder: wonder
                })
            onSided: side => setup.session.send(setup.seat.edit, {
                    side: side
                })
        }
    }

    Sheet {
        id: knownSheet

        title: qsTr("Known players")
        preferredWidth: 760

        buttons: Button {
            objectName: "done"
            Layout.fillWidth: true
            look: Button.Gold
            text: qsTr("Done")
            onClicked: knownSheet.close()
        }

        Label {
            Layout.fillWidth: true
            text: qsTr("Tap the players in seating order. A table seats eight.")
            color: Theme.mist
        }

        Flow {
            Layout.fillWidth: true
            spacing: Theme.gap

            Repeater {
                model: knownSheet.opened ? setup.view.known.length : 0

                KnownPlayer {
                    required property int index

                    objectName: `guest.${index}`
                    player: setup.view.known[index]
                    onClicked: setup.session.send(player.intent)
                }
            }
        }
    }
}
