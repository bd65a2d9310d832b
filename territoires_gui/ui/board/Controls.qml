import QtQuick
import "../kit"
import "../views" as Views

// The clock and the tools: a bar along the top, or on a flat table one long side's left corner.
Item {
    id: controls

    required property Session session
    required property Views.Clock clock
    // Flat, the other screens leave only a small corner.
    property bool roomy: true
    // Flat, the depth of the mats along the edge.
    property real rim: 0
    // Kept free at the right of the bar.
    property real reserved: 0
    readonly property int cornerWidth: 208
    readonly property bool cramped: session.flat && !roomy
    readonly property real leastTools: session.watchOnly ? 0 : 4 * (Theme.target + Theme.gap) + Theme.space

    signal clockClicked
    signal undone

    states: State {
        when: controls.session.flat

        PropertyChanges {
            // Clear of the first mat's note.
            face.x: Math.min(controls.rim - Theme.gap, controls.cornerWidth - face.width)
            face.y: controls.height - controls.rim - face.height
            face.width: Math.min(face.implicitWidth, controls.cornerWidth - Theme.gap)
            tools.x: Theme.tight + 2
            tools.y: controls.height - tools.height - (controls.roomy ? Theme.space : Theme.gap)
        }
    }

    DarkBand {
        width: parent.width
        height: Theme.bar + fade * 0.4
        fade: 32
        visible: !controls.session.flat
        rotation: 180
    }

    Clock {
        id: face

        x: Theme.space
        y: (Theme.bar - height) / 2
        width: Math.min(implicitWidth, controls.width - x - controls.reserved - controls.leastTools)
        visible: !controls.cramped
        enabled: !controls.session.watchOnly
        small: controls.session.flat || controls.width < 800
        clock: controls.clock
        onClicked: controls.clockClicked()
    }

    Tools {
        id: tools

        x: controls.width - width - Theme.space
        y: (Theme.bar - height) / 2
        width: Math.min(implicitWidth, controls.width - face.x - face.width - Theme.margin)
        visible: !controls.session.watchOnly
        session: controls.session
        named: !controls.session.flat
        speaker: !controls.cramped
        onUndone: controls.undone()
    }
}
