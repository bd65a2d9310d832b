import pytest

from territoires_gui.storage.settings import SettingsFile
from tests.ui.display import scenarios


def test_the_window_comes_back_where_it_was_or_onto_a_screen_that_is_there(tmp_path):
    for story, screens in (
        (scenarios.left_on_the_tv, ["laptop", "tv"]),
        (scenarios.back_without_the_tv, ["laptop"]),
    ):
        scenarios.run(story, tmp_path, scenarios.offscreen(tmp_path, *screens))


@pytest.mark.parametrize("record", [None, "", "00ff"])
def test_with_no_usable_record_it_fills_the_screen(table, record):
    SettingsFile(table.data_dir).change(window=record)
    window = scenarios.placed(table)
    assert window.isMaximized()
    assert window.screen().availableGeometry().contains(window.geometry())
    assert window.width() > window.screen().availableGeometry().width() - 10
