pragma ComponentBehavior: Bound
pragma Translator: game

import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// A verdict as it lies on the map, until the next thing happens.
Box {
    id: card

    required property Session session
    // Null for a moment, as it goes.
    required property Views.Auction auction
    required property list<Views.Seat> seats
    // A screen reader hears one side of a flat table only.
    property bool spoken: true
    readonly property Views.Verdict verdict: auction?.verdict ?? null
    readonly property list<Views.Contender> rows: verdict?.suspense ? auction.rows : []
    readonly property bool grand: !session.flat && Theme.unitsPerPixel <= 1
    readonly property string action: qsTr("See the bids again")

    signal bidsAsked
    signal correctionAsked

    objectName: "verdict"
    implicitHeight: column.implicitHeight + 2 * Theme.gap
    radius: Theme.space
    color: Qt.alpha(Theme.night, 0.95)
    border.color: Theme.pawns[seats[verdict?.winner]?.colour]?.fill ?? Theme.mist
    border.width: 2

    component Words: Label {
        Layout.fillWidth: true
        lineHeight: 0.92
        Accessible.ignored: !card.spoken || !enabled || text === ""
    }

    // Keeps taps from the map beneath.
    Tappable {
        anchors.fill: parent
        activeFocusOnTab: false
        Accessible.ignored: true
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.inset
        spacing: 2

        Words {
            objectName: "headline"
            text: card.verdict?.headline ?? ""
            Layout.preferredHeight: size * (card.grand && text.length < 24 ? 2.2 : 2.6)
            size: card.grand ? Theme.heading : Theme.large
            fit: true
            serif: true
            bold: true
            lines: 3
            color: card.verdict?.winner === null ? Theme.paper : Theme.paleGold
            Accessible.role: Accessible.Heading
        }

        Words {
            objectName: "payment"
            text: card.verdict?.payment ?? ""
            size: card.grand ? Theme.body : Theme.tiny + 3
            bold: true
        }

        Words {
            objectName: "consequences"
            text: card.verdict?.consequences ?? ""
            size: Theme.tiny + (card.grand ? 3 : 1)
            color: Theme.mist
        }

        RowLayout {
            Layout.fillHeight: false
            visible: card.rows.length > 0 || !card.session.watchOnly
            spacing: Theme.tight

            Button {
                objectName: "why"
                Layout.fillWidth: true
                visible: card.rows.length === 0
                look: Button.Outline
                text: qsTr("Why?")
                onClicked: card.session.requested("why")
            }

            Button {
                id: bids

                objectName: "bids"
                Layout.fillWidth: true
                Layout.preferredHeight: Math.max(Theme.target, totals.height + Theme.tight)
                visible: card.rows.length > 0
                radius: Theme.radius
                label: [card.action, ...card.rows.map(row => row.summary)].join(". ")
                onClicked: card.bidsAsked()

                Grid {
                    id: totals

                    readonly property int size: card.rows.length > 2 ? Theme.tiny + (card.rows.length > 6 ? 3 : 6) : Theme.heading

                    anchors.centerIn: parent
                    columns: card.rows.length > 6 ? 4 : Math.min(3, Math.max(1, card.rows.length))
                    columnSpacing: card.rows.length > 2 ? Theme.tight : Theme.space

                    Repeater {
                        model: card.rows.length

                        Unspoken {
                            id: total

                            required property int index
                            readonly property Views.Contender row: card.rows[index] ?? null

                            objectName: `total.${row?.seat}`
                            leftPadding: totals.size + 2
                            text: String(row?.total).replace("-", "−")
                            size: totals.size
                            bold: true
                            color: row?.top ? Theme.paleGold : Theme.mist

                            PlayerDisc {
                                anchors.verticalCenter: parent.verticalCenter
                                player: card.seats[total.row?.seat] ?? null
                                shadow: false
                                size: totals.size
                            }
                        }
                    }
                }
            }

            Button {
                objectName: "correct"
                Layout.fillWidth: text !== ""
                visible: !card.session.watchOnly
                look: Button.Outline
                radius: Theme.radius
                icon: card.rows.length > 0 ? "edit" : ""
                text: icon ? "" : label
                label: qsTr("Correct")
                onClicked: card.correctionAsked()
            }
        }
    }
}
