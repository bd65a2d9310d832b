import QtQuick

// A coin, or another round token, with a number on it.
Sign {
    id: coin

    property string text
    property color ink: Theme.ink

    name: text ? "coin" : "coin-face"
    size: 40

    Text {
        anchors.centerIn: parent
        width: coin.size * (coin.name === "coin" ? 0.76 : 0.56)
        text: coin.text
        textFormat: Text.PlainText
        color: coin.ink
        font.family: Theme.sans
        font.bold: true
        font.underline: Theme.flat && Theme.reversible(text)
        font.pixelSize: Math.max(1, coin.size * 0.54)
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 6
        horizontalAlignment: Text.AlignHCenter
    }
}
