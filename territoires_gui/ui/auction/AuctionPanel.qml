import QtQuick
import QtQuick.Layouts
import "../kit"

// The headline, the instructions and the table's buttons, as one card beside the contenders.
Box {
    id: panel

    required property ShownAuction shown
    property bool spoken: true
    // Of the buttons.
    property alias columns: buttons.columns

    radius: Theme.space
    color: Theme.night
    border.color: Theme.raised

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.tight

        Headline {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            shown: panel.shown
            size: Theme.heading
            lines: 4
            spoken: panel.spoken
        }

        Instructions {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1.4
            shown: panel.shown
            size: Theme.body + 2
            spoken: panel.spoken
        }

        AuctionButtons {
            id: buttons

            Layout.fillHeight: false
            shown: panel.shown
            squeezed: true
        }
    }
}
