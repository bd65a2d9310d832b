pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// The keys of a private pad. It looks the same whatever has been chosen.
ColumnLayout {
    id: panel

    required property SecretChoice choice
    // The view's Contender.
    required property var row
    // Small enough to shield with one hand.
    property bool compact: false
    property list<real> lots
    readonly property var offered: choice.offered

    // A key was pressed: the focus must not stay on it.
    signal touched
    signal sealed
    signal purseAsked
    signal strengthAsked

    spacing: Theme.gap

    Label {
        objectName: "advice"
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.target
        text: panel.choice.refusal || (panel.choice.keys?.advice ?? "")
        size: panel.compact ? Theme.body : Theme.large
        color: panel.choice.refusal === "" ? Theme.paper : Theme.alert
        fit: true
        lines: 2
        horizontalAlignment: Text.AlignHCenter
    }

    SecretKeys {
        id: keys

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: panel.compact ? 4 * Theme.target : 7 * Theme.target
        digits: panel.choice.keys?.digits ?? false
        lots: panel.offered?.shuffled ? panel.lots : []
        values: panel.choice.keys?.values ?? []
        onMissed: panel.choice.erase()
        onChosen: value => {
            if (digits)
                panel.choice.type(String(value));
            else
                panel.choice.set(String(value), false);
            panel.touched();
        }

        // The tray that the coins lie in.
        Box {
            z: -1
            anchors.fill: parent
            anchors.margins: -Theme.tight
            radius: Theme.margin
            color: Qt.darker(Theme.night, 1.35)
            border.color: Theme.deepGold
        }
    }

    RowLayout {
        spacing: Theme.gap

        Button {
            objectName: "more"
            Layout.fillWidth: true
            visible: text !== ""
            look: Button.Outline
            text: panel.choice.keys?.more ?? ""
            onClicked: {
                panel.choice.haveMore();
                panel.touched();
            }
        }

        Button {
            objectName: "purse"
            Layout.fillWidth: true
            visible: text !== ""
            look: Button.Outline
            text: panel.offered?.correct_purse ?? ""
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

        readonly property string text: panel.choice.made ? qsTr("Bid chosen. Hold here to see it.") : qsTr("No bid chosen yet")
        readonly property bool showing: panel.choice.made && panel.choice.peeking

        // Spoken only when asked for: by Enter here, or by a screen reader's press.
        function speak(): void {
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

    OwnStrength {
        Layout.fillWidth: true
        row: panel.row
        onClicked: panel.strengthAsked()
    }

    Button {
        objectName: "seal"
        Layout.fillWidth: true
        Layout.preferredHeight: panel.compact ? implicitHeight : Theme.bar
        enabled: panel.choice.made && !keys.pending
        // It has been in sight since the pad opened, and a quick hand must not be held up.
        guard: Guard.none
        look: Button.Gold
        text: qsTr("Seal my bid")
        onClicked: panel.sealed()
    }
}
