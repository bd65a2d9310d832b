import QtQuick
import "../kit"

// Taps on the bare map, each finger for itself, so that a resting palm blocks none and makes none.
MultiPointTouchArea {
    id: area

    // A touch that came down under another meaning is no tap.
    required property string meaning
    property var landed: ({})
    // When it was last uncovered.
    property real since: 0
    readonly property int longest: 700

    signal tapped(point where)

    Accessible.ignored: true
    Component.onCompleted: since = Guard.now()
    onEnabledChanged: since = Guard.now()
    onPressed: points => points.forEach(point => landed[point.pointId] = [Guard.now(), meaning, Guard.passed(since, Guard.brief)])
    onReleased: points => {
        for (const point of points) {
            const still = Math.hypot(point.x - point.startX, point.y - point.startY) < Theme.margin;
            const [down, meant, taken] = landed[point.pointId];
            if (taken && still && meant === meaning && !Guard.passed(down, longest))
                tapped(Qt.point(point.x, point.y));
        }
    }
}
