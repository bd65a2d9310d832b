import QtQuick

// Its component costs nothing until it is wanted. It is then made between frames, or at once by `now`.
Loader {
    property bool wanted: false
    // Once asked for by `now`, it stays.
    property bool kept: false

    function now(): QtObject {
        asynchronous = false;
        kept = true;
        return item;
    }

    active: wanted || kept
    asynchronous: true
}
