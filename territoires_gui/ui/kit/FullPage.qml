pragma Translator: game
import QtQuick
import QtQuick.Layouts

// A whole page over the dimmed map: a way back, a title, some tools, and a column.
Rectangle {
    id: page

    default property alias content: body.data
    property alias tools: tools.data
    property string title
    readonly property bool upright: height > width

    signal back

    color: Theme.night

    Scenery {
        anchors.fill: parent
        opacity: 0.12
        sharp: false
    }

    // Parchment alone would dim to grey.
    Rectangle {
        anchors.fill: parent
        color: "#70082634"
    }

    GridLayout {
        id: header

        x: Theme.space
        y: Theme.gap
        width: parent.width - 2 * Theme.space
        columns: page.upright ? 2 : 3
        columnSpacing: Theme.space
        rowSpacing: Theme.gap

        Button {
            objectName: "back"
            look: Button.Outline
            icon: "back"
            label: qsTr("Back")
            onClicked: page.back()
        }

        Title {
            objectName: "title"
            Layout.fillWidth: true
            Layout.minimumWidth: 180
            text: page.title
            size: Theme.heading
            fit: true
            Accessible.role: Accessible.Heading
        }

        RowLayout {
            id: tools

            Layout.columnSpan: page.upright ? 2 : 1
            Layout.fillWidth: true
            Layout.maximumWidth: page.upright ? header.width : implicitWidth
            spacing: Theme.gap
        }
    }

    ColumnLayout {
        id: body

        anchors.fill: parent
        anchors.margins: Theme.space
        anchors.topMargin: header.y + header.height + Theme.gap
        spacing: Theme.gap
    }
}
