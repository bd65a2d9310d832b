import QtQuick
import QtQuick.Layouts

// Across a column or a row.
Title {
    Layout.fillWidth: true
    color: Theme.paleGold
    Accessible.role: Accessible.Heading
}
