import QtQuick
import "../kit"

// A name, always whole: it shrinks, wraps, is set closer, and only as a last resort breaks inside a word.
Unspoken {
    readonly property real widest: Math.max(...text.replace(/-/g, "- ").split(" ").map(word => smallest.advanceWidth(word)))
    readonly property bool squeezed: widest > width

    bold: width >= 1.6 * Theme.target
    font.pixelSize: squeezed ? Theme.tiny : size
    font.letterSpacing: squeezed ? -0.8 * Theme.unitsPerPixel : 0
    fit: true
    lines: 3
    lineHeight: 0.85
    wrapMode: squeezed ? Text.Wrap : Text.WordWrap

    FontMetrics {
        id: smallest

        font.family: Theme.sans
        font.bold: true
        font.pixelSize: Theme.tiny
        font.hintingPreference: Font.PreferNoHinting
    }
}
