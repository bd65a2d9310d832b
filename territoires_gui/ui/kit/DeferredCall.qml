import QtQuick

// Like Qt.callLater, once for many `ask`s, but never after its owner is gone.
QtObject {
    id: deferred

    property int asked: 0
    property int answered: 0
    readonly property Binding later: Binding {
        target: deferred
        property: "answered"
        value: deferred.asked
        delayed: true
    }

    signal triggered

    function ask(): void {
        asked++;
    }

    onAnsweredChanged: triggered()
}
