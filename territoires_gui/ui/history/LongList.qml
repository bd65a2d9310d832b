import QtQuick
import QtQuick.Templates as T
import "../kit"

// A list of any length, which makes only the rows in sight. The arrows move from row to row.
ListView {
    id: list

    required property int total
    // The referee gives a very long list a page at a time: `known` rows, from `first`.
    property int first: 0
    property int known: total
    readonly property real rowWidth: width - leftMargin - rightMargin

    signal rowWanted(int row)

    model: total
    clip: true
    spacing: Theme.tight
    leftMargin: Theme.tight
    rightMargin: Theme.inset
    topMargin: Theme.tight
    bottomMargin: Theme.tight
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    highlightResizeDuration: 0
    activeFocusOnTab: count > 0 || activeFocus
    Accessible.role: Accessible.List
    Accessible.ignored: !enabled
    Keys.onPressed: event => {
        const page = Math.ceil(count * visibleArea.heightRatio);
        const by = {
            [Qt.Key_Home]: -count,
            [Qt.Key_End]: count,
            [Qt.Key_PageUp]: -page,
            [Qt.Key_PageDown]: page
        }[event.key];
        event.accepted = by !== undefined;
        if (event.accepted)
            currentIndex = Math.max(0, Math.min(count - 1, currentIndex + by));
    }
    onContentYChanged: looking.ask()
    onHeightChanged: looking.ask()
    onTotalChanged: looking.ask()
    onFirstChanged: looking.ask()
    onKnownChanged: looking.ask()

    T.ScrollBar.vertical: ScrollBar {}

    DeferredCall {
        id: looking

        onTriggered: {
            const inSight = row => row.index >= 0 && row.index < list.total && row.y + row.height > list.contentY && row.y < list.contentY + list.height;
            const lacking = list.contentItem.children.find(row => inSight(row) && (row.index < list.first || row.index >= list.first + list.known));
            if (lacking)
                list.rowWanted(lacking.index);
        }
    }
}
