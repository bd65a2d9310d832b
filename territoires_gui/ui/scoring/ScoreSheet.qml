pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// A leaf of parchment: a column for each player, and a row in the colour of each kind of card.
Box {
    id: sheet

    required property var view
    required property var rows
    required property Cursor cursor
    property bool watchOnly: false
    // What is being typed into the cursor's cell.
    property string typed
    property bool wrong: false
    readonly property int players: view.order.length
    readonly property real labelWidth: width > 800 ? 168 : 112
    readonly property real columnWidth: (width - 2 * Theme.gap - labelWidth) / players
    // Nobody can scroll a display, so its rows shrink instead.
    readonly property real rowHeight: Math.max(watchOnly ? 0 : Theme.target, Math.min(Math.floor(body.height / rows.length), 2 * Theme.target))

    signal chosen(string key, int seat)
    signal rowChosen(string key)
    signal columnChosen(int seat)
    signal rowsAsked

    function revealCursor(): void {
        const line = lines.itemAt(rows.findIndex(row => row.key === cursor.key));
        if (line)
            body.reveal(line);
    }

    radius: Theme.radius
    color: Theme.paper

    Connections {
        function onMoved(): void {
            sheet.revealCursor();
        }

        target: sheet.cursor
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: Theme.tight
        spacing: 0

        Row {
            Item {
                width: sheet.labelWidth
                height: Theme.bar

                Button {
                    objectName: "rows"
                    anchors.verticalCenter: parent.verticalCenter
                    width: parent.width - Theme.tight
                    visible: !sheet.watchOnly
                    look: Button.Outline
                    ink: Theme.sepia
                    icon: "plus"
                    size: Theme.small
                    padding: Theme.tight
                    text: qsTr("Rows")
                    label: qsTr("Add a row")
                    onClicked: sheet.rowsAsked()
                }
            }

            Repeater {
                model: sheet.players

                ColumnHead {
                    required property int index

                    width: sheet.columnWidth
                    height: Theme.bar
                    enabled: !sheet.watchOnly
                    player: sheet.view.seats[sheet.view.order[index] ?? 0]
                    current: enabled && sheet.cursor.row !== null && sheet.cursor.seat === player.seat
                    typing: sheet.view.pad.typists.includes(player.seat)
                    onClicked: sheet.columnChosen(player.seat)
                }
            }
        }

        Scroller {
            id: body

            objectName: "score.rows"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            // The bar runs in the margin, clear of the last column.
            Layout.rightMargin: -Theme.gap
            inset: 0
            spacing: 0
            onHeightChanged: sheet.revealCursor()
            onContentHeightChanged: sheet.revealCursor()

            Repeater {
                id: lines

                model: sheet.rows.length

                Row {
                    id: line

                    required property int index
                    readonly property var row: sheet.rows[index] ?? sheet.rows[0]

                    Tappable {
                        objectName: `row.${line.row.key}`
                        width: sheet.labelWidth
                        height: sheet.rowHeight
                        enabled: !sheet.watchOnly
                        activeFocusOnTab: false
                        label: line.row.label
                        onClicked: sheet.rowChosen(line.row.key)

                        RowColour {
                            id: family

                            anchors.fill: parent
                            anchors.margins: 1.5
                            key: line.row.key

                            Label {
                                anchors.fill: parent
                                anchors.leftMargin: Theme.gap
                                anchors.rightMargin: Theme.tight
                                text: line.row.label
                                size: sheet.watchOnly ? Theme.large : Theme.body
                                color: family.ink
                                bold: true
                                fit: true
                                lines: 2
                                Accessible.ignored: true
                            }
                        }
                    }

                    Repeater {
                        model: sheet.players

                        ScoreBox {
                            required property int index
                            readonly property int seat: sheet.view.order[index] ?? 0

                            objectName: `cell.${seat}.${line.row.key}`
                            width: sheet.columnWidth
                            height: sheet.rowHeight
                            enabled: !sheet.watchOnly
                            title: `${sheet.view.seats[seat].name}, ${line.row.label}`
                            box: line.row.boxes[seat] ?? line.row.boxes[0]
                            tint: family.color
                            aristotle: line.row.key === "science" && sheet.view.pad.aristotle[seat]?.on ? sheet.view.pad.aristotle[seat].label : ""
                            replaced: box.replaced ?? false
                            current: enabled && sheet.cursor.key === line.row.key && sheet.cursor.seat === seat
                            typed: current ? sheet.typed : ""
                            wrong: current && sheet.wrong
                            onClicked: sheet.chosen(line.row.key, seat)
                        }
                    }
                }
            }
        }

        Box {
            Layout.fillWidth: true
            Layout.topMargin: Theme.tight
            visible: totals.visible
            implicitHeight: 2
            color: Theme.sepia
        }

        Row {
            id: totals

            visible: sheet.view.pad.show_totals.on

            Total {
                width: sheet.labelWidth
                text: qsTr("Total")
                size: Theme.large
            }

            Repeater {
                model: sheet.players

                Total {
                    required property int index
                    readonly property int seat: sheet.view.order[index] ?? 0

                    objectName: `total.${seat}`
                    width: sheet.columnWidth
                    text: sheet.view.pad.totals[seat] ?? ""
                    Accessible.name: `${sheet.view.seats[seat].name}, ${qsTr("Total")}, ${text}`
                }
            }
        }
    }

    component Total: Label {
        size: Theme.heading
        serif: true
        bold: true
        fit: true
        height: Theme.target - Theme.gap
        color: Theme.brick
        horizontalAlignment: Text.AlignHCenter
    }
}
