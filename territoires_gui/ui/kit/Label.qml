import QtQuick

// Plain text, whatever a player typed. Given a width it wraps; with `fit` it shrinks first.
Text {
    property int size: Theme.body
    property bool bold: false
    // The serif is bold for titles, and italic otherwise.
    property bool serif: false
    // One line that shrinks to its width; with `lines`, that many, in the height given.
    property bool fit: false
    property int lines: fit ? 1 : 1000

    color: Theme.paper
    textFormat: Text.PlainText
    font.family: serif ? Theme.serif : Theme.sans
    font.pixelSize: size
    font.bold: bold
    font.italic: serif && !bold
    font.underline: Theme.flat && Theme.reversible(text)
    // Unhinted text keeps its proportions when scaled or turned.
    font.hintingPreference: Font.PreferNoHinting
    fontSizeMode: !fit ? Text.FixedSize : lines === 1 ? Text.HorizontalFit : Text.Fit
    minimumPixelSize: Theme.tiny
    maximumLineCount: lines
    wrapMode: lines === 1 ? Text.NoWrap : fit ? Text.WordWrap : Text.Wrap
    elide: fit ? Text.ElideRight : Text.ElideNone
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === "" || !enabled
}
