import QtQuick
import QtQuick.Layouts
import "../kit"

// A heading, and what is put under it. Side by side, sections are equally wide.
ColumnLayout {
    property alias title: heading.text
    property alias size: heading.size

    Layout.alignment: Qt.AlignTop
    Layout.preferredWidth: 1
    spacing: Theme.gap

    Heading {
        id: heading

        size: Theme.large
        bold: false
        fit: true
    }
}
