import QtQuick

// A quiet, centred sentence, which shrinks to its box.
Label {
    color: Theme.mist
    fit: true
    lines: 3
    horizontalAlignment: Text.AlignHCenter
}
