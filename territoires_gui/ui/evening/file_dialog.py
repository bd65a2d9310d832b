"""The system's file dialog, opening on the user's documents."""

from pathlib import Path

from PySide6.QtCore import QFileInfo, QSize, QStandardPaths, Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QFileDialog,
    QHeaderView,
    QLineEdit,
    QSplitter,
    QToolButton,
    QTreeView,
    QWidget,
)

from territoires_gui.ui import theme
from territoires_gui.wording import translate

_ARROWS = {"backButton": "←", "forwardButton": "→", "toParentButton": "↑"}
_NAME, _SIZE, _TYPE, _DATE = range(4)


class _Dialog(QFileDialog):
    def accept(self) -> None:
        """Qt adds the default suffix only to a name with no dot, and "Soirée 25.12" has one."""
        chosen, suffix = next(iter(self.selectedFiles()), ""), f".{self.defaultSuffix()}"
        whole = chosen.rstrip(".") + suffix
        named = suffix == "." or chosen.lower().endswith(suffix)
        if named or not chosen or QFileInfo(chosen).isDir():
            super().accept()
        elif field := self.findChild(QLineEdit, "fileNameEdit"):
            # Qt then asks before replacing a file of that name.
            field.setText(whole)
            super().accept()
        elif QFileInfo.exists(whole):
            # The system's dialog asked about another name: it opens again, on this one.
            self.hide()
            self.selectFile(whole)
            self.open()
        else:
            self.fileSelected.emit(whole)
            QDialog.accept(self)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        # Only Qt's own dialog has widgets, for a desktop that lends none.
        if files := self.findChild(QTreeView, "treeView"):
            self._suit_the_theme(files)

    def _suit_the_theme(self, files: QTreeView) -> None:
        line = self.fontMetrics().height()
        for button in self.findChildren(QToolButton):
            button.setMinimumSize(2 * line, 2 * line)
            button.setIconSize(QSize(line, line))
            if arrow := _ARROWS.get(button.objectName()):
                # Its icon is black; a letter takes the text's colour.
                button.setText(arrow)
                button.setFont(theme.font(line, bold=True))
                button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        header = files.header()
        header.setStretchLastSection(False)
        header.hideSection(_SIZE)
        header.hideSection(_TYPE)
        header.setSectionResizeMode(_NAME, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(_DATE, QHeaderView.ResizeMode.ResizeToContents)
        for splitter in self.findChildren(QSplitter):
            splitter.setSizes([self.width() // 5, self.width() * 4 // 5])


def file_dialog(parent: QWidget, title: str, kinds: str) -> QFileDialog:
    """Not yet open. It deletes itself when it closes."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folder = Path(documents) if Path(documents).is_dir() else Path.home()
    dialog = _Dialog(parent, title, str(folder), kinds)
    dialog.setFont(theme.font(round(17 * theme.scale(parent.size()))))
    dialog.resize(parent.size() * 0.8)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    # Qt's own French lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, translate("library", "Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, translate("library", "Type:"))
    return dialog
