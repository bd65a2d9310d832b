import pytest
from PySide6.QtCore import Qt

from territoires_gui import __version__
from territoires_gui.paths import resource
from territoires_gui.ui.dialogs.about import notices


def test_about_gives_the_version_and_the_data_folder(table):
    table.launch().tap("menu", "about")
    assert table.says(__version__) and table.says(str(table.data_dir))


@pytest.mark.parametrize(
    ("key", "words"), [("qt", "GNU LESSER GENERAL PUBLIC"), ("fonts", "SIL OPEN FONT LICENSE")]
)
def test_a_notice_is_read_and_scrolled_by_keyboard(table, key, words):
    table.launch().tap("menu", "about", f"licence.{key}")
    assert words in table.find("notice").toPlainText()
    table.press(Qt.Key.Key_PageDown)
    assert table.find("notice").verticalScrollBar().value() > 0
    table.press(Qt.Key.Key_Escape)
    assert table.offers("licence.python")


def test_every_notice_is_offered():
    assert {notice.path for notice in notices()} == set(resource("licences").iterdir())
