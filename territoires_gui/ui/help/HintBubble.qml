pragma Translator: game
import QtQuick
import QtQuick.Layouts
import "../kit"

// A hint, on the free patch of map that is nearest to what it speaks of.
Item {
    id: area

    required property string text
    // Empty if it speaks of nothing in sight.
    required property rect about
    required property list<rect> obstacles
    readonly property point aim: about.width > 0 ? Qt.point(about.x + about.width / 2, about.y + about.height / 2) : Qt.point(width / 2, height / 2)
    // Plain objects, which the search reads many times quicker than rects.
    readonly property var taken: obstacles.map(box => ({
                x: box.x,
                y: box.y,
                right: box.right,
                bottom: box.bottom
            }))
    readonly property list<size> shapes: [Qt.size(380, 84), Qt.size(480, Theme.bar), Qt.size(260, 124)]
    // Empty if there is no room. Sought once: each view makes a new bubble, and the search is slow.
    property rect patch

    signal dismissed

    // Each lines up with the aim, or lies against something.
    function patches(size: size): var {
        const gap = Theme.inset;
        const xs = new Set([aim.x - size.width / 2, gap, width - size.width - gap]);
        const ys = new Set([aim.y - size.height / 2]);
        for (const box of taken) {
            xs.add(Math.floor(box.x - size.width - gap)).add(Math.ceil(box.right + gap));
            ys.add(Math.floor(box.y - size.height - gap)).add(Math.ceil(box.bottom + gap));
        }
        const across = [...xs].filter(x => x >= 0 && x + size.width <= width);
        const found = [];
        for (const y of [...ys].filter(y => y >= 0 && y + size.height <= height)) {
            const level = taken.filter(box => box.y < y + size.height + gap && box.bottom > y - gap);
            for (const x of across.filter(x => !level.some(box => box.x < x + size.width + gap && box.right > x - gap)))
                found.push(Qt.rect(x, y, size.width, size.height));
        }
        return found;
    }

    function closest(box: rect, inset: real): point {
        return Qt.point(Math.min(Math.max(aim.x, box.x + inset), box.right - inset), Math.min(Math.max(aim.y, box.y + inset), box.bottom - inset));
    }

    function nearest(boxes: var): rect {
        const distances = boxes.map(box => closest(box, 30)).map(at => Math.hypot(at.x - aim.x, at.y - aim.y));
        return boxes[distances.indexOf(Math.min(...distances))] ?? Qt.rect(0, 0, 0, 0);
    }

    visible: patch.width > 0
    Component.onCompleted: patch = nearest([].concat(...shapes.map(shape => patches(shape))))

    Box {
        readonly property point root: area.closest(area.patch, 8)

        objectName: "hint.tip"
        // From afar, it would point at whatever lies between.
        visible: area.about.width > 0 && Math.hypot(root.x - area.aim.x, root.y - area.aim.y) < Math.max(area.about.width, area.about.height) / 2 + Theme.target
        x: root.x - width / 2
        y: root.y - height / 2
        width: 26
        height: 26
        rotation: 45
        color: Theme.night
        antialiasing: true
    }

    Card {
        objectName: "hint.bubble"
        x: area.patch.x
        y: area.patch.y
        width: area.patch.width
        height: area.patch.height
        columns: 2
        padding: Theme.tight
        sidePadding: Theme.tight
        spacing: Theme.tight
        color: Theme.night
        border.color: Theme.paleGold
        border.width: 1.5

        Paragraph {
            objectName: "hint"
            Layout.fillHeight: true
            Layout.leftMargin: Theme.inset
            text: area.text
            fit: true
            lines: 6
        }

        Button {
            objectName: "hint.close"
            look: Button.Bare
            icon: "close"
            label: qsTr("No more hints")
            onClicked: area.dismissed()
        }
    }
}
