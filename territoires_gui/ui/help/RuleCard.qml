import QtQuick
import QtQuick.Layouts
import "../kit"
import "../views" as Views

// One rule, on parchment. A child stands beside its title.
Card {
    id: card

    default property alias badge: heading.data
    required property Views.Rule rule

    Layout.fillWidth: true
    padding: Theme.space
    sidePadding: Theme.margin
    spacing: Theme.tight
    color: Theme.paper

    RowLayout {
        id: heading

        Heading {
            text: card.rule.title
            size: Theme.heading
            color: Theme.ink
        }
    }

    Paragraph {
        text: card.rule.text
        color: Theme.ink
    }
}
