"""The system's file dialog, opening on the user's documents."""

from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from territoires_gui.wording import translate


def file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    """Not yet open. It deletes itself when it closes."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(documents) if Path(documents).is_dir() else Path.home()
    dialog = QFileDialog(parent, title, str(folder), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own French lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("library", "Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("library", "Type:"))
    return dialog
