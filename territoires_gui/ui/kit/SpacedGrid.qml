import QtQuick.Layouts

// With one spacing for both ways.
GridLayout {
    property real spacing: Theme.gap

    columnSpacing: spacing
    rowSpacing: spacing
}
