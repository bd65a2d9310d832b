import QtQuick.Layouts

// Words across a column, or in what a row leaves.
Label {
    Layout.fillWidth: true
}
