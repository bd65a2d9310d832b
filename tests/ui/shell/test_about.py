import pytest

from territoires_gui import __version__
from territoires_gui.paths import resource
from territoires_gui.ui.shell.about import NOTICES, notice_path
from tests.ui.repeats import one_by_default


def test_about_gives_the_version_the_data_folder_and_who_translated(app):
    app.start().menu("about")
    assert app.says(__version__) and app.says(str(app.data_dir))
    assert app.says("German, Spanish and Italian are model-translated")


@pytest.mark.parametrize(
    ("key", "words"),
    one_by_default(["qt", "GNU LESSER GENERAL PUBLIC"], ["fonts", "SIL OPEN FONT LICENSE"]),
)
def test_a_notice_is_read_and_scrolled_by_keyboard(app, key, words):
    app.start().menu("about").tap(f"licence.{key}")
    assert words in app.text("notice")
    top = app.screenshot()
    app.key("PgDown")
    assert app.screenshot() != top
    app.key("Escape")
    assert app.sheets() == ["About"]


def test_every_notice_is_offered():
    assert set(map(notice_path, NOTICES)) == set(resource("licences").iterdir())
