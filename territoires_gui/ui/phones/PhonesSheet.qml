pragma Translator: game
import QtQuick
import QtQuick.Layouts
import Territoires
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

    required property Phones phones
    required property Session session
    readonly property bool blocked: phones.obstacle !== ""
    readonly property int tablets: phones.tableCode.connected
    readonly property int watchers: phones.watcherCode.connected
    readonly property bool upright: height > width
    readonly property string howToJoin: qsTr("Join the same Wi-Fi, scan, and tap your name.")
    property int page: PhonesSheet.Players
    // As tall on every page, so that the tabs stay under the finger: eight seats' worth, or in a low
    // window what the title, the tabs and the buttons leave.
    readonly property int pageHeight: low ? height - 3 * Theme.target - 92 : 8 * (Theme.target + 2)
    readonly property bool low: !upright && Theme.unitsPerPixel > 1
    readonly property int pageWidth: low ? 1180 : 1000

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

    title: blocked ? qsTr("Phones cannot join") : qsTr("Phones")
    preferredWidth: blocked ? 640 : pageWidth
    Accessible.description: phones.obstacle || phones.warning
    onOpenedChanged: opened ? enter() : phones.leave()

    buttons: [
        Button {
            objectName: "stop"
            visible: sheet.phones.paired
            look: Button.Outline
            text: qsTr("Stop using phones")
            onClicked: stopping.open()
        },
        Centred {
            objectName: "warning"
            Layout.preferredHeight: Theme.target
            text: sheet.phones.warning
            color: Theme.alert
            fit: true
            lines: 3
        },
        Button {
            objectName: "done"
            Layout.minimumWidth: 180
            Layout.minimumHeight: Theme.goldTarget
            // The tablet's hidden code has the gold button.
            look: sheet.page === PhonesSheet.Tablet && card.address === "" ? Button.Plain : Button.Gold
            text: sheet.blocked ? qsTr("Try again") : qsTr("Done")
            onClicked: sheet.blocked ? sheet.enter() : sheet.close()
        }
    ]

    Paragraph {
        visible: sheet.blocked
        text: sheet.phones.obstacle
    }

    Addresses {
        Layout.fillWidth: true
        visible: sheet.blocked && sheet.phones.hosts.length > 0
        phones: sheet.phones
        onChosen: host => sheet.move(host)
    }

    Tabs {
        objectName: "page"
        visible: !sheet.blocked
        uniformCellSizes: true
        texts: [qsTr("Players"), qsTr("Tablet as the board"), qsTr("Television"), qsTr("No phone arrives?")]
        current: sheet.page
        onChosen: index => sheet.turnTo(index)
    }

    SpacedGrid {
        visible: !sheet.blocked
        columns: sheet.upright ? 1 : 2
        spacing: Theme.space

        CodeCard {
            id: card

            Layout.alignment: Qt.AlignHCenter | Qt.AlignTop
            Layout.preferredWidth: 360
            Layout.preferredHeight: sheet.upright ? width : sheet.pageHeight
            code: [sheet.phones.seatCode, sheet.phones.tableCode, sheet.phones.watcherCode, sheet.phones.seatCode][sheet.page]
            caption: [sheet.howToJoin, qsTr("Whoever scans it can play for everyone."), qsTr("This address only shows the board."), sheet.howToJoin][sheet.page]

            ColumnLayout {
                anchors.centerIn: parent
                width: parent.width - 2 * Theme.space
                visible: card.address === ""
                spacing: Theme.margin

                Icon {
                    Layout.alignment: Qt.AlignHCenter
                    name: "expand"
                    size: 180
                    color: Theme.paperShade

                    Icon {
                        anchors.centerIn: parent
                        name: "people"
                        size: Theme.huge
                        color: Theme.sepia
                    }
                }

                Button {
                    objectName: "show"
                    Layout.fillWidth: true
                    look: Button.Gold
                    icon: "eye"
                    text: qsTr("Show the code")
                    onClicked: sheet.phones.showTableCode(true)
                }
            }
        }

        StackLayout {
            Layout.minimumHeight: sheet.pageHeight
            Layout.preferredHeight: Math.max(sheet.pageHeight, children[currentIndex].implicitHeight)
            currentIndex: sheet.page

            Item {
                SeatList {
                    id: seats

                    low: sheet.low
                    anchors.fill: parent
                    session: sheet.session
                }

                Explanation {
                    anchors.fill: parent
                    visible: seats.count === 0
                    icon: "phone"
                    title: qsTr("A phone in every hand")
                    text: qsTr("Phones can scan now, and pick a name once a game starts.")
                }
            }

            Explanation {
                icon: "people"
                title: qsTr("Put the computer on a shelf")
                text: qsTr("A tablet that scans this code becomes the shared board, in its browser. The code is shown only here, never on a display.")

                Centred {
                    objectName: "tablets"
                    text: sheet.tablets ? qsTr("%n tablet(s) connected.", "", sheet.tablets) : qsTr("No tablet is connected.")
                    color: sheet.tablets ? Theme.paleGold : Theme.mist
                }

                Button {
                    objectName: "withdraw"
                    Layout.alignment: Qt.AlignHCenter
                    enabled: sheet.phones.tableCodeIssued
                    look: Button.Outline
                    text: qsTr("Withdraw the code")
                    onClicked: sheet.phones.withdrawTableCode()
                }
            }

            Explanation {
                icon: "screen"
                title: qsTr("The board, for the whole room")
                text: qsTr("Open this address in the browser of a television or a tablet: it shows the board, live. No bid appears there before the reveal.")

                Centred {
                    text: sheet.phones.watcherCode.url.replace("http://", "")
                    size: Theme.heading
                    color: Theme.paleGold
                    bold: true
                    fit: true
                }

                Centred {
                    text: sheet.watchers ? qsTr("%n screen(s) watching.", "", sheet.watchers) : qsTr("No screen is watching yet.")
                    color: sheet.watchers ? Theme.paleGold : Theme.mist
                }
            }

            ColumnLayout {
                Troubleshooting {
                    Layout.fillHeight: false
                    Layout.topMargin: Theme.gap
                    port: sheet.phones.port
                }

                Item {
                    Layout.fillHeight: true
                }

                Addresses {
                    Layout.fillHeight: false
                    phones: sheet.phones
                    current: sheet.phones.address
                    onChosen: host => {
                        moving.host = host;
                        if (sheet.tablets + sheet.watchers > 0 || sheet.session.view.seating?.phones.some(phone => phone.taken))
                            moving.open();
                        else
                            sheet.move(host);
                    }
                }
            }
        }
    }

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
