pragma Singleton
import QtQuick

// What a key means, on any layout.
QtObject {
    property bool mac: Qt.platform.os === "osx"
    // AZERTY's top row without Shift, from 0 to 9. Its ', - and ! are elsewhere on other layouts: only their place tells.
    readonly property list<string> azerty: ["à", "&", "é", "\"", "", "(", "§", "è", "_", "ç"]
    // The scan codes of that row. On macOS, mac_key_codes.py supplies them.
    readonly property list<int> topRow: {
        if (mac)
            return [29, 18, 19, 20, 21, 23, 22, 26, 28, 25];
        return Qt.platform.os === "windows" ? [11, 2, 3, 4, 5, 6, 7, 8, 9, 10] : [19, 10, 11, 12, 13, 14, 15, 16, 17, 18];
    }
    // The number pad with Num Lock off.
    readonly property list<int> unlocked: [Qt.Key_Insert, Qt.Key_End, Qt.Key_Down, Qt.Key_PageDown, Qt.Key_Left, Qt.Key_Clear, Qt.Key_Right, Qt.Key_Home, Qt.Key_Up, Qt.Key_PageUp]

    // From 0 to 9, or -1.
    function digit(event: KeyEvent): int {
        if (event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier))
            return -1;
        if (/^[0-9]$/.test(event.text))
            return Number(event.text);
        // macOS has no Num Lock, and counts the arrows as part of the pad.
        if (event.modifiers & Qt.KeypadModifier)
            return mac ? -1 : unlocked.indexOf(event.key);
        if (event.text === "" || event.modifiers & (Qt.ShiftModifier | Qt.GroupSwitchModifier))
            return -1;
        const printed = azerty.indexOf(event.text.toLowerCase());
        return printed >= 0 ? printed : topRow.indexOf(event.nativeScanCode);
    }

    // A character in the middle of a number: dropping it would turn "3,5" into 35.
    function isStray(event: KeyEvent): bool {
        // AltGr, which Windows gives as Ctrl+Alt, and a Mac's Option key type characters too.
        const shortcut = event.modifiers & (Qt.ControlModifier | Qt.AltModifier | Qt.MetaModifier) && (/^[a-z0-9]$/i.test(event.text) || !(event.modifiers & Qt.AltModifier));
        return !shortcut && event.text >= " " && event.key !== Qt.Key_Delete;
    }

    function isEnter(event: KeyEvent): bool {
        return event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
    }
}
