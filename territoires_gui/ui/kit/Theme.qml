pragma Singleton
import QtQuick

// Colours, type and sizes: the same under a light or a dark desktop.
QtObject {
    property bool largeText: false
    property bool reducedMotion: false
    // The screen lies on the table, and is read from every side.
    property bool flat: false
    // Above 1 in a low window, where all else shrinks but targets and the smallest text do not.
    property real unitsPerPixel: 1
    // Multiplies every duration. Tests set 0, to see the end of each motion at once.
    property real pace: 1
    // By window, its zoom when its size last came to rest.
    property var restingZooms: new Map()

    readonly property var palette: JSON.parse(Resources.palette)
    // By colour: {fill, ink: "paper" or "ink"}.
    readonly property var pawns: palette.pawns
    readonly property var signs: ({
            coins: "coin",
            points: "laurel",
            shields: "shield",
            defeats: "defeat"
        })
    readonly property color night: palette.colours.night
    readonly property color panel: palette.colours.panel
    readonly property color raised: palette.colours.raised
    readonly property color edge: palette.colours.edge
    readonly property color paper: palette.colours.paper
    readonly property color paperShade: palette.colours.paperShade
    readonly property color mist: palette.colours.mist // quiet text on night, panel or raised
    readonly property color ink: palette.colours.ink
    readonly property color sepia: palette.colours.sepia // quiet text on paper
    readonly property color gold: palette.colours.gold
    readonly property color paleGold: palette.colours.paleGold
    readonly property color deepGold: "#9a6f1c"
    readonly property color alert: palette.colours.alert // warnings on night, panel or raised
    readonly property color brick: palette.colours.brick // behind paper text, for a warning
    readonly property color laurel: palette.colours.laurel
    readonly property color focus: palette.colours.focus
    readonly property color scrim: "#c80a161c"
    readonly property color haze: "#460a161c"

    readonly property string sans: "Source Sans Pro"
    readonly property string serif: "Source Serif Pro"
    readonly property int tiny: Math.ceil(12 * unitsPerPixel) // the least that a label shrinks to
    readonly property int small: Math.max(tiny, largeText ? 17 : 15)
    readonly property int body: largeText ? 20 : 18
    readonly property int large: largeText ? 24 : 22
    readonly property int heading: 30
    readonly property int title: 42
    readonly property int huge: 64

    readonly property int target: Math.ceil(48 * unitsPerPixel) // the least side of anything to tap
    readonly property int tight: 4
    readonly property int gap: 8
    readonly property int space: 16
    readonly property int margin: 24
    readonly property int radius: 10
    readonly property int bar: target + space // the strip along the top of a screen

    readonly property int goldTarget: target + gap // the height of the thing to press next
    readonly property int icon: 24
    readonly property int inset: gap + tight // between a control's edge and its content
    readonly property real hairline: 1.5
    readonly property real dimmed: 0.45 // the opacity of what is disabled

    readonly property int quick: time(140)
    readonly property int slow: time(400)

    // A figure's name stands for its sign.
    function art(name: string): string {
        return `${Resources.folder}/art/${signs[name] ?? name}.svg`;
    }

    // A control's ground under the pointer, or pressed.
    function lit(ground: color, down: bool): color {
        return Qt.tint(ground, down ? "#40f4ead2" : "#18f4ead2");
    }

    // A number that would be another one upside down: it is underlined, as on a die.
    function reversible(text: string): bool {
        return flat && /^−?[01689]*[69][01689]*\??$/.test(text);
    }

    // Every duration goes through here, so that reduced motion holds everywhere.
    function time(milliseconds: real): int {
        return reducedMotion ? 0 : milliseconds * pace;
    }

    // The zoom to draw pictures for. While a window is being resized, they are stretched instead.
    function sharpness(window: Window): real {
        return restingZooms.get(window) ?? zoom(window?.width ?? 0, window?.height ?? 0);
    }

    // Pixels per unit in a window. Layouts may count on 1024 × 640 units, and mostly get 1280 × 720.
    function zoom(width: real, height: real): real {
        const length = Math.max(width, height, 1);
        const breadth = Math.max(Math.min(width, height), 1);
        const roomy = Math.max(1, Math.min(length / 1280, breadth / 720));
        return Math.min(length / 1024, breadth / 640, roomy * (largeText ? 1.125 : 1));
    }
}
