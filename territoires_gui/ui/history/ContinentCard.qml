import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// A continent, and how often holding it went with winning.
Card {
    id: card

    required property Views.ContinentRecord modelData
    // In the map's pixels.
    readonly property point middle: ({
            europe: Qt.point(980, 620),
            africa: Qt.point(950, 1200),
            asia: Qt.point(1750, 950)
        })[modelData.key]

    objectName: `reign.${modelData.key}`
    framed: true
    padding: Theme.space
    spacing: columns > 1 ? Theme.space : Theme.gap

    Scenery {
        id: map

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        middle: card.middle
        span: 1200

        ContinentTint {
            continent: card.modelData.key
            colour: card.modelData.ruler?.colour ?? ""
            asynchronous: true
        }

        Pawn {
            parent: map
            anchors.centerIn: parent
            visible: card.modelData.ruler !== null
            size: Math.max(1, Math.min(110, map.height * 0.8))
            colour: card.modelData.ruler?.colour ?? ""
            emblem: card.modelData.ruler?.emblem ?? ""
        }
    }

    ColumnLayout {
        Layout.fillHeight: false
        Layout.preferredWidth: 1
        spacing: Theme.gap

        RowLayout {
            Heading {
                text: card.modelData.title
                size: Theme.heading
                color: Theme.paper
            }

            Title {
                text: card.modelData.figure
                size: Theme.title
                color: Theme.gold
            }
        }

        Paragraph {
            Layout.preferredHeight: 96
            text: `${card.modelData.note}\n${card.modelData.rule}`
            fit: true
            lines: 5
            color: Theme.mist
            verticalAlignment: Text.AlignTop
        }
    }
}
