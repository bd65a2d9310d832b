import QtQuick.Layouts
import "../kit"

// A card with a heading, and a column under it.
Card {
    property alias title: heading.text

    Layout.fillWidth: true
    framed: true
    spread: false
    padding: Theme.inset

    Heading {
        id: heading

        visible: text !== ""
    }
}
