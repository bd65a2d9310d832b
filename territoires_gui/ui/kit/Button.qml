pragma ComponentBehavior: Bound
import QtQuick

// Gold marks the one thing to press next. With an icon and no text, give it a `label`.
Tappable {
    id: button

    enum Look {
        Plain,
        Gold,
        Outline,
        Bare,
        Danger
    }

    property int look: Button.Plain
    property string text
    property string icon
    property int size: gold ? Theme.large : Theme.body
    // Shown as chosen, among its like.
    property bool selected: false
    property int padding: Theme.space
    property color color: selected ? Theme.paper : ButtonParts.grounds[look]
    property color ink: gold || selected ? Theme.ink : Theme.paper
    readonly property bool gold: look === Button.Gold
    // Left of the text.
    property real iconRoom: icon === "" ? 0 : Theme.icon + (text === "" ? 0 : Theme.gap)
    property WaitShade shade

    label: text
    primary: gold
    radius: text === "" && look !== Button.Plain ? height / 2 : Theme.radius
    implicitWidth: text === "" ? Theme.target : Math.max(Theme.target, ButtonParts.textWidth(text, caption.font) + 2 + iconRoom + 2 * padding)
    implicitHeight: gold ? Theme.goldTarget : Theme.target
    opacity: enabled ? 1 : Theme.dimmed
    onGuarded: {
        if (guard !== Guard.turn || !visible)
            return;
        shade = shade ?? ButtonParts.shade.createObject(face) as WaitShade;
        shade.restart();
    }

    // Under a gold face, as its lip.
    Box {
        anchors.fill: parent
        visible: button.gold
        radius: button.radius
        color: Theme.deepGold
    }

    Box {
        id: face

        y: button.gold && button.down ? 3 : 0
        width: button.width
        height: button.height - (button.gold ? 3 : 0)
        radius: button.radius
        color: button.down || button.hovered ? Theme.lit(button.color, button.down) : button.color
        border.color: Theme.edge
        border.width: button.look === Button.Outline && !button.selected ? Theme.hairline : 0

        Loader {
            z: 1
            active: button.icon !== ""

            sourceComponent: Icon {
                x: (face.width - button.iconRoom - caption.contentWidth) / 2
                y: Math.round((face.height - height) / 2)
                name: button.icon
                color: button.ink
            }
        }

        // Not a Label, which costs three times as much.
        Text {
            id: caption

            z: 1
            x: Math.min(button.padding, Theme.gap) + button.iconRoom
            width: face.width - 2 * x + button.iconRoom
            height: face.height
            text: button.text
            textFormat: Text.PlainText
            color: button.ink
            font.family: Theme.sans
            font.pixelSize: button.size
            font.bold: button.look !== Button.Outline && button.look !== Button.Bare
            font.hintingPreference: Font.PreferNoHinting
            fontSizeMode: Text.Fit
            minimumPixelSize: Theme.tiny
            maximumLineCount: 2
            wrapMode: Text.WordWrap
            elide: Text.ElideRight
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
        }
    }
}
