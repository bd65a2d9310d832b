pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The codes to scan, who has joined, and what to check when nobody does. Opening it starts the server.
Sheet {
    id: sheet

    enum Page {
        Players,
        Tablet,
        Television,
        Help
    }

    // A `Phones` of phones.py.
    required property var phones
    required property Session session
    readonly property var seats: session.view.seating?.phones ?? []
    readonly property var seen: JSON.parse(phones?.overview ?? "null")
    readonly property string obstacle: seen?.obstacle ?? ""
    readonly property var table: seen?.doors.table
    readonly property var watcher: seen?.doors.watcher
    readonly property bool upright: height > width
    readonly property int anyone: seats.filter(phone => phone.taken).length + (table?.connected ?? 0) + (watcher?.connected ?? 0)
    property int page: PhonesSheet.Players
    // As tall on every page, so that the tabs stay under the finger: eight seats' worth.
    readonly property int pageHeight: 8 * (Theme.target + 2)

    function turnTo(chosen: int): void {
        page = chosen;
        phones.showTableCode(false);
        // A screen that has just been set up should show the board, not a code over it.
        phones.invite(page === PhonesSheet.Players || page === PhonesSheet.Help);
    }

    function enter(): void {
        phones.enter();
        turnTo(PhonesSheet.Players);
    }

    function move(host: string): void {
        phones.move(host);
        turnTo(page);
    }

    title: obstacle === "" ? qsTr("Phones") : qsTr("Phones cannot join")
    preferredWidth: obstacle === "" ? 1000 : 640
    Accessible.description: obstacle || (seen?.warning ?? "")
    onOpenedChanged: opened ? enter() : phones.leave()

    buttons: [
        Button {
            objectName: "stop"
            visible: sheet.seen?.paired ?? false
            look: Button.Outline
            text: qsTr("Stop using phones")
            onClicked: stopping.open()
        },
        Label {
            objectName: "warning"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            text: sheet.seen?.warning ?? ""
            color: Theme.alert
            fit: true
            lines: 3
            horizontalAlignment: Text.AlignHCenter
        },
        Button {
            objectName: "done"
            Layout.minimumWidth: 180
            Layout.minimumHeight: Theme.target + Theme.gap
            // The tablet's hidden code has the gold button.
            look: sheet.page === PhonesSheet.Tablet && !sheet.table?.url ? Button.Plain : Button.Gold
            text: sheet.obstacle === "" ? qsTr("Done") : qsTr("Try again")
            onClicked: sheet.obstacle === "" ? sheet.close() : sheet.enter()
        }
    ]

    Label {
        Layout.fillWidth: true
        visible: sheet.obstacle !== ""
        text: sheet.obstacle
    }

    Addresses {
        Layout.fillWidth: true
        addresses: sheet.obstacle === "" ? [] : sheet.seen.addresses
        onChosen: host => sheet.move(host)
    }

    Tabs {
        objectName: "page"
        visible: sheet.obstacle === ""
        uniformCellSizes: true
        texts: [qsTr("Players"), qsTr("Tablet as the board"), qsTr("Television"), qsTr("No phone arrives?")]
        current: sheet.page
        onChosen: index => sheet.turnTo(index)
    }

    GridLayout {
        visible: sheet.obstacle === ""
        columns: sheet.upright ? 1 : 2
        columnSpacing: Theme.space
        rowSpacing: Theme.space

        CodeCard {
            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop
            Layout.preferredWidth: 360
            Layout.preferredHeight: sheet.upright ? width : sheet.pageHeight
            door: [sheet.seen?.doors.seat, sheet.table, sheet.watcher, sheet.seen?.doors.seat][sheet.page]
            caption: sheet.page === PhonesSheet.Tablet ? qsTr("Whoever scans it can play for everyone.") : sheet.page === PhonesSheet.Television ? qsTr("This address only shows the board.") : qsTr("Join the same Wi-Fi, scan, and tap your name.")
            onAsked: sheet.phones.showTableCode(true)
        }

        StackLayout {
            Layout.minimumHeight: sheet.pageHeight
            Layout.preferredHeight: Math.max(sheet.pageHeight, children[currentIndex].implicitHeight)
            currentIndex: sheet.page

            Item {
                Seats {
                    anchors.fill: parent
                    session: sheet.session
                }

                Explanation {
                    anchors.fill: parent
                    visible: sheet.seats.length === 0
                    icon: "phone"
                    title: qsTr("A phone in every hand")
                    text: qsTr("Phones can scan now, and pick a name once a game starts.")
                }
            }

            Explanation {
                icon: "people"
                title: qsTr("Put the computer on a shelf")
                text: qsTr("A tablet that scans this code becomes the shared board, in its browser. The code is shown only here, never on a display.")

                Label {
                    objectName: "tablets"
                    Layout.fillWidth: true
                    text: sheet.table?.connected ? qsTr("%n tablet(s) connected.", "", sheet.table.connected) : qsTr("No tablet is connected.")
                    color: sheet.table?.connected ? Theme.paleGold : Theme.mist
                    horizontalAlignment: Text.AlignHCenter
                }

                Button {
                    objectName: "withdraw"
                    Layout.alignment: Qt.AlignHCenter
                    enabled: sheet.table?.issued ?? false
                    look: Button.Outline
                    text: qsTr("Withdraw the code")
                    onClicked: sheet.phones.withdrawTableCode()
                }
            }

            Explanation {
                icon: "screen"
                title: qsTr("The board, for the whole room")
                text: qsTr("Open this address in the browser of a television or a tablet: it shows the board, live. No bid appears there before the reveal.")

                Label {
                    Layout.fillWidth: true
                    text: (sheet.watcher?.url ?? "").replace("http://", "")
                    size: Theme.heading
                    color: Theme.paleGold
                    bold: true
                    fit: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    Layout.fillWidth: true
                    text: sheet.watcher?.connected ? qsTr("%n screen(s) watching.", "", sheet.watcher.connected) : qsTr("No screen is watching yet.")
                    color: sheet.watcher?.connected ? Theme.paleGold : Theme.mist
                    horizontalAlignment: Text.AlignHCenter
                }
            }

            ColumnLayout {
                Checks {
                    Layout.fillHeight: false
                    Layout.topMargin: Theme.gap
                    port: sheet.seen?.port ?? 0
                }

                Item {
                    Layout.fillHeight: true
                }

                Addresses {
                    Layout.fillHeight: false
                    addresses: sheet.seen?.addresses ?? []
                    current: sheet.seen?.address ?? ""
                    onChosen: host => {
                        moving.host = host;
                        sheet.anyone > 0 ? moving.open() : sheet.move(host);
                    }
                }
            }
        }
    }

    // Not the card's content: its column would lay them out.
    Item {
        visible: false

        Message {
            id: stopping

            title: qsTr("Stop using phones?")
            text: qsTr("Every seat and every code will be forgotten. To use a phone, a tablet or a television again, everyone will have to scan a new code.")
            yes: qsTr("Stop using phones")
            no: qsTr("Keep the phones")
            dangerous: true
            onAccepted: {
                sheet.close();
                sheet.phones.stop();
            }
        }

        Message {
            id: moving

            property string host

            title: qsTr("Change the address?")
            text: qsTr("Everyone who has joined will have to scan a new code.")
            yes: qsTr("Change the address")
            no: qsTr("Cancel")
            onAccepted: sheet.move(host)
        }
    }
}
