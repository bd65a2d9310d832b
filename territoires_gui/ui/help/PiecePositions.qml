import QtQuick
import "../kit"
import "../views" as Views

// Where the table's pieces are, measured once they have come to rest.
Item {
    id: positions

    required property Item table
    required property Views.View view
    required property bool wanted
    // Of all that should not be covered.
    property list<rect> taken
    property var byName: ({})
    property bool ready: false

    // Empty if there is no such piece.
    function of(name: string): rect {
        return byName[name] ?? Qt.rect(0, 0, 0, 0);
    }

    function measureSoon(): void {
        ready = false;
        if (wanted)
            rest.restart();
        else
            rest.stop();
    }

    function measure(): void {
        const boxes = [];
        const names = {};
        const visit = item => {
            if (!item.visible || item.opacity === 0)
                return;
            const box = item.mapToItem(positions, 0, 0, item.width, item.height);
            if (item.objectName !== "" && item.enabled)
                names[item.objectName] = box;
            const piece = item instanceof Tappable || item instanceof Pawn || (item instanceof Text && item.text !== "");
            if (piece && box.width * box.height < table.width * table.height / 8)
                boxes.push(box);
            item.children.forEach(visit);
        };
        visit(table);
        taken = boxes;
        byName = names;
        ready = true;
    }

    objectName: "piecePositions"
    onViewChanged: measureSoon()
    onWantedChanged: measureSoon()
    onEnabledChanged: measureSoon()
    onWidthChanged: measureSoon()
    onHeightChanged: measureSoon()
    Component.onCompleted: measureSoon()

    Timer {
        id: rest

        interval: Math.max(Theme.time(900), 30)
        onTriggered: positions.measure()
    }
}
