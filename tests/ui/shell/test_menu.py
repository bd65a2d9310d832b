from types import SimpleNamespace

import pytest
from PySide6.QtTest import QTest

from territoires_gui.rules.commands import Fight, Finish, JumpTo, Proceed
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui import window
from tests.ui.accessible import tree
from tests.ui.driver import external_screen
from tests.ui.repeats import one_by_default


def finish(app):
    for _ in range(3):
        for command in (JumpTo(turn=6), Proceed(), Fight()):
            app.referee.play(command)
    app.referee.play(Finish(scored=False))
    return app


def items(app):
    app.key("F10")
    found = {name: app.centre(name) for name in app.names() if name.startswith("menu.")}
    dimmed = {name for name in found if not app.find(name).isEnabled()}
    app.key("Escape")
    return found, dimmed


def test_every_item_keeps_its_place_from_home_to_the_podium(app):
    at_home, dimmed = items(app.launch())
    assert len(at_home) == 22 and {"menu.correct", "menu.export", "menu.picture"} <= dimmed
    in_play, dimmed = items(app.start(3))
    assert "menu.picture" in dimmed and not dimmed & {"menu.correct", "menu.jump"}
    at_the_end, dimmed = items(finish(app))
    assert "menu.jump" in dimmed and "menu.picture" not in dimmed
    assert at_home == in_play == at_the_end


@pytest.mark.parametrize(
    "action",
    one_by_default(
        "correct",
        "jump",
        "chronicle",
        "rules",
        "export",
        "print",
        "open",
        "records",
        "settings",
        "shortcuts",
        "about",
    ),
)
def test_an_item_opens_its_sheet_in_place_of_the_menu(app, action):
    app.start().menu(action)
    assert len(app.sheets()) == 1 and not app.has("menuSheet")
    app.key("Escape")
    assert app.sheets() == []


def test_set_up_goes_back_to_where_it_came_from(app):
    game = app.start().games.current
    app.menu("new")
    assert app.screen() == "setup"
    app.tap("back")
    assert app.games.current is game
    app.menu("home").key("Ctrl+N")
    app.tap("back")
    assert app.screen() == "home"


@pytest.mark.parametrize(
    "key",
    one_by_default(
        "large_text",
        "reduced_motion",
        "sound",
        "keep_awake",
        "tabletop",
        "real_coins",
        "phones_go_on",
    ),
)
def test_a_setting_is_switched_and_remembered(app, key):
    before = bool(getattr(app.start().settings.current, key))
    app.menu("settings").tap(f"setting.{key}")
    assert getattr(SettingsFile(app.data_dir).current, key) is not before
    assert app.get(f"setting.{key}", "checked") is not before


def test_larger_text_and_reduced_motion_reach_the_theme(app):
    app.start().motion()
    body, slow = app.theme.property("body"), app.theme.property("slow")
    app.menu("settings").taps_on("setting.large_text", "setting.reduced_motion")
    assert app.theme.property("body") > body and slow > app.theme.property("slow") == 0


def test_the_language_changes_at_once_on_the_sheet_and_under_it(app):
    app.start().menu("settings")
    assert app.says("Age I")
    app.tap(f"setting.language.{app.texts('setting.language').index('Français')}")
    assert app.sheets() == ["Réglages"] and app.says("Âge I") and not app.says("Age I")
    app.launch(language=None).key("F10")
    assert app.says("Cette partie")


@pytest.mark.parametrize(
    ("code", "name", "age"),
    one_by_default(
        ["de", "Deutsch", "Zeitalter I"], ["es", "Español", "Era I"], ["it", "Italiano", "Epoca I"]
    ),
)
def test_each_language_is_offered_under_its_own_name(app, code, name, age):
    app.start().menu("settings")
    app.tap(f"setting.language.{app.texts('setting.language').index(name)}")
    assert app.says(age) and app.settings.current.language == code


def test_a_language_that_this_copy_lacks_is_english(app):
    SettingsFile(app.data_dir).change(language="tlh")
    app.launch(language=None).key("F10")
    assert app.says("This game")


@pytest.mark.parametrize(
    ("action", "suffix", "start"),
    one_by_default(
        ["picture", "png", b"\x89PNG"],
        ["spreadsheet", "csv", b"\xef\xbb"],
        ["plays", "bgsplay", b"{"],
    ),
)
def test_a_result_is_saved_under_a_name_that_holds_no_player_s(
    app, tmp_path, action, suffix, start
):
    finish(app.start(["a/b", "=1+1"])).menu(action)
    assert app.get("file.name", r"/^Territoires [\d-]{10} \d\dh\d\d$/.test(text)")
    app.choose_file(tmp_path / "Soirée 25.12")
    assert (saved := tmp_path / f"Soirée 25.12.{suffix}").read_bytes().startswith(start)
    assert app.sheets() == ["Saved"] and app.says(str(saved))


def test_a_failed_write_is_told_with_its_cause_and_can_go_elsewhere(app, tmp_path):
    app.launch().key("Ctrl+P")
    app.tap("paper.A4")
    app.choose_file(tmp_path / "nope" / "board")
    assert f"The folder does not exist.\n{tmp_path / 'nope' / 'board.pdf'}" in app.texts()
    app.tap("yes")
    app.choose_file(tmp_path / "board")
    assert (tmp_path / "board.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.parametrize("action", one_by_default("settings", "about", "print", "export"))
def test_a_screen_reader_has_a_name_for_every_control_and_can_use_none_behind(app, action):
    app.start().menu(action)
    kinds = ("Button", "CheckBox", "RadioButton", "EditableText")
    controls = [node for node in tree(app.window) if node.role in kinds]
    usable = [node.name for node in controls if not node.states & {"invisible", "disabled"}]
    assert all(usable) and "Close" in usable and "Next turn" not in usable


def test_on_windows_an_external_touch_screen_is_mended_in_the_main_window(app, monkeypatch):
    monkeypatch.setattr(window, "sys", SimpleNamespace(platform="win32"))
    device = external_screen()
    point = app.start().centre("menu")
    app.pass_time()
    QTest.touchEvent(app.window, device, False).press(0, point, app.window).commit()
    QTest.touchEvent(app.window, device, False).release(0, point, app.window).commit()
    assert app.sheets() == ["Menu"] and device.type().name == "TouchScreen"


def test_the_records_have_one_name_wherever_they_are_offered(app):
    on_the_podium = finish(app.start()).text("podium.records")
    app.key("F10")
    in_the_menu = app.text("menu.records")
    app.tap("menu.home")
    assert on_the_podium == in_the_menu == app.text("records") == "Records"
