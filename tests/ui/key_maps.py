"""Tests name a shortcut by its key on Windows and Linux. The driver presses the platform's own."""

import os

from PySide6.QtGui import QKeySequence

# TERRITOIRES_KEYS=mac runs any test with macOS's shortcuts, on any system.
FORCE_MAC = os.environ.get("TERRITOIRES_KEYS") == "mac"
ON_A_MAC = {
    "F1": "Ctrl+/",
    "F2": "Ctrl+R",
    "F3": "Ctrl+Y",
    "F10": "Ctrl+K",
    "F11": "Ctrl+Meta+F",
    "Ctrl+Y": "Ctrl+Shift+Z",
}


def as_shown(keys):
    """A Mac writes Ctrl+Z as ⌘Z."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
