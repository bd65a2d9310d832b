pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// The keys of a private pad. It looks the same whatever has been chosen.
ColumnLayout {
    id: panel

    required property Session session
    required property SecretChoice choice
    required property Views.Contender row
    // Small enough to shield with one hand.
    property bool compact: false
    // A random number for each key, which sets its place.
    property list<real> lots
    readonly property list<int> values: choice.keys?.values ?? []

    // A key was pressed: the focus must not stay on it.
    signal touched
    signal sealed
    signal purseAsked

    spacing: Theme.gap

    Label {
        objectName: "advice"
        Layout.fillWidth: true
        Layout.preferredHeight: panel.compact ? 2 * Theme.margin : Theme.heading + Theme.gap
        text: panel.choice.refusal || (panel.choice.keys?.advice ?? "")
        size: panel.compact ? Theme.body : Theme.large
        color: panel.choice.refusal === "" ? Theme.paper : Theme.alert
        fit: true
        lines: 2
        horizontalAlignment: Text.AlignHCenter
    }

    Item {
        id: tray

        // The side of a key, with so many columns.
        function side(columns: int): real {
            return Math.min(width / columns, height / Math.ceil(panel.values.length / columns), 132);
        }

        // As many as make the keys largest, with the rows evened out.
        function bestColumns(count: int): int {
            let best = 1;
            for (let columns = 2; columns <= count; columns++) {
                if (side(columns) >= side(best))
                    best = columns;
            }
            return Math.ceil(count / Math.ceil(count / best));
        }

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: (panel.compact ? 4 : 7) * Theme.target

        Box {
            anchors.fill: parent
            anchors.margins: -Theme.tight
            radius: Theme.margin
            color: Qt.darker(Theme.night, 1.35)
            border.color: Theme.deepGold
        }

        NumberKeys {
            id: keys

            anchors.centerIn: parent
            width: across * tray.side(across)
            height: down * tray.side(across)
            across: tray.bestColumns(Math.max(1, values.length))
            secret: true
            coins: !panel.choice.keys?.digits
            prefix: coins ? "coin" : "digit"
            guard: coins ? Guard.brief : Guard.none
            values: panel.values
            places: {
                const lots = panel.choice.offered?.shuffled ? Array.from(panel.lots).slice(0, values.length) : [];
                return lots.map(lot => lots.filter(other => other < lot).length);
            }
            Accessible.role: Accessible.Grouping
            Accessible.ignored: !enabled
            Accessible.name: qsTr("Coins")
            // What was chosen before must not pass for the press that was lost.
            onMissed: panel.choice.erase()
            onChosen: value => {
                if (coins)
                    panel.choice.set(String(value), false);
                else
                    panel.choice.type(String(value));
                panel.choice.unchecked = !coins;
                panel.touched();
            }
        }
    }

    GridLayout {
        Layout.fillHeight: false
        columns: panel.compact ? 1 : 2
        rowSpacing: Theme.gap
        columnSpacing: Theme.gap

        RowLayout {
            Layout.fillWidth: panel.compact
            spacing: Theme.gap

            Button {
                objectName: "more"
                Layout.fillWidth: true
                visible: text !== ""
                look: Button.Outline
                text: panel.choice.keys?.more ?? ""
                onClicked: {
                    panel.choice.askForDigits();
                    panel.touched();
                }
            }

            Button {
                objectName: "purse"
                Layout.fillWidth: true
                visible: text !== ""
                look: Button.Outline
                text: panel.choice.offered?.correct_purse ?? ""
                onClicked: panel.purseAsked()
            }

            Button {
                objectName: "erase"
                look: Button.Outline
                radius: Theme.radius
                icon: "erase"
                label: qsTr("Start again")
                onClicked: {
                    panel.choice.reset();
                    panel.touched();
                }
            }
        }

        Box {
            id: peek

            readonly property string text: panel.choice.unchecked ? qsTr("Hold here to check your bid, then seal it.") : panel.choice.made ? qsTr("Bid chosen. Hold here to see it.") : qsTr("No bid chosen yet")
            readonly property bool showing: panel.choice.made && panel.choice.peeking

            // Spoken only when asked for: by Enter here, or by a screen reader's press.
            function speak(): void {
                panel.choice.unchecked = false;
                if (panel.choice.made)
                    Accessible.announce(qsTr("%n coin(s)", "", panel.choice.coins));
            }

            objectName: "peek"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.target
            radius: Theme.radius
            color: Theme.panel
            border.color: Theme.focus
            border.width: activeFocus ? 3 : 0
            activeFocusOnTab: true
            Accessible.role: Accessible.Button
            Accessible.ignored: !enabled
            Accessible.name: text
            Accessible.focusable: true
            Accessible.onPressAction: speak()
            Keys.onReturnPressed: speak()
            Keys.onEnterPressed: speak()

            PointHandler {
                onActiveChanged: panel.choice.peeking = active
            }

            Label {
                anchors.fill: parent
                anchors.margins: Theme.tight
                visible: !peek.showing
                text: peek.text
                color: panel.choice.made ? Theme.paleGold : Theme.mist
                fit: true
                lines: 2
                horizontalAlignment: Text.AlignHCenter
                Accessible.ignored: true
            }

            // On both sides, since the finger that holds hides the middle.
            Repeater {
                model: peek.showing ? [Text.AlignLeft, Text.AlignRight] : []

                Label {
                    required property int modelData

                    anchors.fill: parent
                    leftPadding: Theme.margin
                    rightPadding: Theme.margin
                    text: panel.choice.digits
                    size: Theme.heading
                    bold: true
                    horizontalAlignment: modelData
                    Accessible.ignored: true
                }
            }
        }
    }

    Label {
        objectName: "strength"
        Layout.fillWidth: true
        text: qsTr("Your seal confirms: %1").arg(panel.row.strength_text)
        color: panel.row.guess ? Theme.mist : Theme.paper
        fit: true
        Accessible.name: panel.row.strength_spoken
    }

    StrengthKeys {
        Layout.fillWidth: true
        Layout.topMargin: -Theme.tight
        visible: !panel.compact
        session: panel.session
        row: panel.row
    }

    Button {
        objectName: "seal"
        Layout.fillWidth: true
        Layout.preferredHeight: panel.compact ? implicitHeight : Math.max(Theme.target, 64)
        enabled: panel.choice.made && !panel.choice.unchecked && !keys.latest?.occupied
        // It has been in sight since the pad opened, and a quick hand must not be held up.
        guard: Guard.none
        look: Button.Gold
        text: qsTr("Seal my bid")
        onClicked: panel.sealed()
    }
}
