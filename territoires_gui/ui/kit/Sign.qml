import QtQuick

// A drawing of resources/art, sharp at its size. A figure's name stands for its sign.
Image {
    required property string name
    property real size: 28
    // It is drawn only once it has been in sight.
    property bool seen: visible
    readonly property int pixels: Math.max(2, Math.ceil(size * Theme.sharpness(Window.window)))

    width: size
    height: size
    source: name && seen ? Theme.art(name) : ""
    sourceSize: Qt.size(pixels, pixels)
    fillMode: Image.PreserveAspectFit
    onVisibleChanged: {
        if (visible)
            seen = true;
    }
}
