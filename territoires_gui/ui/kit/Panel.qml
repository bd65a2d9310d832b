import QtQuick

// The ground of a card on a FullPage.
Box {
    radius: Theme.radius + Theme.tight
    color: Theme.panel
    border.color: Theme.raised
}
