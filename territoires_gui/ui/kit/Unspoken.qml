import QtQuick

// A part of something that a screen reader is told as a whole.
Label {
    Accessible.ignored: true
}
