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
    property bool due: false

    // Empty if there is no such piece.
    function of(name: string): rect {
        return byName[name] ?? Qt.rect(0, 0, 0, 0);
    }

    function measureSoon(): void {
        ready = due = false;
        if (wanted)
            rest.restart();
        else
            rest.stop();
    }

    function measure(): void {
        const boxes = [];
        const names = {};
        let building = false;
        const visit = item => {
            if (!item.visible || item.opacity === 0)
                return;
            building = building || (item as Loader)?.status === Loader.Loading;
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
        due = false;
        if (building)
            rest.restart();
        else
            showing.ask();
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

        objectName: "rest"
        interval: Math.max(Theme.time(900), 30)
        onTriggered: {
            positions.due = true;
            positions.Window.window.update();
        }
    }

    // Layouts take their places only as a frame is prepared.
    Connections {
        function onAfterAnimating(): void {
            positions.measure();
        }

        target: positions.due ? positions.Window.window : null
    }

    // It is too late to lay anything new out in that frame.
    DeferredCall {
        id: showing

        onTriggered: positions.ready = positions.wanted && !positions.due && !rest.running
    }
}
