import QtQuick

// Inside it a unit is one pixel of the screen, so that pictures are copied, not scaled: twice as quick.
Item {
    id: outer

    default property alias content: inner.data
    // Enlarges its content, which is then scaled after all.
    property real stretch: 1
    property list<real> factors: [1, 1]

    // Whenever the scale of what holds it has changed. Qt keeps each scale as a 32-bit float, and
    // copies only if their product is 1 to twelve places: one float cannot undo another, but two can.
    function measure(): void {
        let above = Screen.devicePixelRatio;
        for (let item = parent; item; item = item.parent)
            above *= Math.fround(item.scale);
        let first, second;
        for (let step = 0; step < 500000; step++) {
            first = Math.fround(1 + step / 1048576);
            second = Math.fround(1 / (above * first));
            if (Math.abs(above * first * second - 1) < 9e-13)
                break;
        }
        factors = [first, second];
    }

    scale: factors[0] * stretch
    transformOrigin: Item.TopLeft

    Item {
        id: inner

        scale: outer.factors[1]
        transformOrigin: Item.TopLeft
    }
}
