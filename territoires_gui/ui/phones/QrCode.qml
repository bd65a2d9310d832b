pragma ComponentBehavior: Bound
pragma Translator: game
import QtQuick
import "../kit"

// A code to scan, on the white margin that cameras need. Give it a width.
Box {
    id: code

    // Its squares, "1" for dark.
    property list<string> rows
    readonly property int margin: 3
    readonly property real square: width / (rows.length + 2 * margin)

    // Each stretch of dark squares in a row.
    function runs(): list<rect> {
        const found = [];
        rows.forEach((row, y) => row.replace(/1+/g, (run, x) => found.push(Qt.rect(x + margin, y + margin, run.length, 1))));
        return found;
    }

    implicitHeight: width
    radius: Math.min(square * 1.5, Theme.radius)
    color: "white"
    Accessible.role: Accessible.Graphic
    Accessible.ignored: !enabled
    Accessible.name: qsTr("QR code")

    // In whole squares, so that no seam shows between them.
    Item {
        scale: code.square
        transformOrigin: Item.TopLeft

        Repeater {
            model: code.visible ? code.runs() : []

            Rectangle {
                required property rect modelData

                x: modelData.x
                y: modelData.y
                width: modelData.width
                height: 1
                color: Theme.night
            }
        }
    }
}
