import QtQuick
import QtQuick.Layouts
import "../kit"

// Made when it is first shown, then kept as it was scrolled.
LazyLoader {
    Layout.fillWidth: true
    Layout.fillHeight: true
    onVisibleChanged: {
        if (visible)
            now();
    }
}
