import QtQuick

// Walks the items in sight for driver.py, many times faster than Python would.
// PySide hands back a bare QObject for a component that is named as one of its enums, such as Key.
QtObject {
    function walk(item, wanted, found) {
        const children = item.children;
        for (let index = 0, count = children.length; index < count; index++) {
            const child = children[index];
            if (child.visible) {
                if (wanted(child))
                    found.push(child);
                walk(child, wanted, found);
            }
        }
        return found;
    }

    function items(root, unused) {
        return walk(root, item => true, []);
    }

    function named(root, name) {
        return walk(root, item => item.objectName === name, []);
    }

    function names(root, unused) {
        return walk(root, item => item.objectName, []).map(item => item.objectName);
    }

    function texts(root, unused) {
        const isText = item => item instanceof Text && item.text;
        return walk(root, isText, isText(root) ? [root] : []).map(item => item.text);
    }
}
