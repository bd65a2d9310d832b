import QtQuick
import QtQuick.Controls.impl

// A line drawing of resources/art/icons, which browsers show too, in any colour.
Item {
    id: icon

    property string name
    property alias color: drawing.color
    property real size: Theme.icon

    // An image's own implicit size is in pixels, which layouts would take for units.
    implicitWidth: size
    implicitHeight: size

    ColorImage {
        id: drawing

        readonly property int pixels: Math.max(2, Math.ceil(icon.size * Theme.sharpness(Window.window)))

        anchors.centerIn: parent
        width: icon.size
        height: icon.size
        source: icon.name ? `${Resources.folder}/art/icons/${icon.name}.svg` : ""
        sourceSize: Qt.size(pixels, pixels)
        color: Theme.paper
    }
}
