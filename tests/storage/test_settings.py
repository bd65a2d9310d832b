"""Settings are remembered, and never stop the app."""

import codecs
import json

import pytest

from territoires_gui.storage.disk import draft_name
from territoires_gui.storage.errors import Fault
from territoires_gui.storage.settings import Settings, SettingsFile
from territoires_gui.wording.storage import storage_cause


def holding(**fields):
    return json.dumps({"format": "territoires-settings", "version": 1, **fields}).encode()


def loaded(data_dir, data):
    (data_dir / "settings.json").write_bytes(data)
    return SettingsFile(data_dir).current


def test_changes_add_up_and_survive_a_restart(tmp_path):
    file = SettingsFile(tmp_path / "new")
    assert file.current == Settings()
    file.change(language="fr", mat_places={2: (0.1, 0.6)})
    file.change(hints_dismissed={"drag"})
    expected = Settings(language="fr", mat_places={2: (0.1, 0.6)}, hints_dismissed={"drag"})
    assert file.current == SettingsFile(tmp_path / "new").current == expected


@pytest.mark.parametrize(
    "data",
    [b"", b"\xff\xfe\xfd", b"[]", b"[" * 50_000, holding()[:-5], holding(version=2, tabletop=True)],
    ids=["empty", "binary", "list", "bottomless", "cut", "newer"],
)
def test_unusable_settings_give_the_defaults(tmp_path, data):
    assert loaded(tmp_path, data) == Settings()


@pytest.mark.parametrize(
    "bad",
    [
        {"unknown": 1},
        {"language": "../de"},
        {"keep_awake": 0},
        {"window": "not hex"},
        {"window_place": [0, 0, 0, 600, False]},
        {"mat_places": {"3": [0.5]}},
        {"mat_places": {"2": [0.5, float("nan")]}},
        {"display_screen": "\ud800"},
    ],
)
def test_one_bad_entry_does_not_cost_the_others(tmp_path, bad):
    data = codecs.BOM_UTF8 + holding(large_text=True, **bad)
    assert loaded(tmp_path, data) == Settings(large_text=True)


def test_a_change_that_cannot_be_written_still_applies(tmp_path, broken_write):
    file = SettingsFile(tmp_path)
    file.change(language="fr")
    with broken_write("write"):
        file.change(language="en")
    assert (file.current.language, SettingsFile(tmp_path).current.language) == ("en", "fr")


@pytest.mark.parametrize(
    ("data", "told"),
    [
        (holding(sound=True)[:-1] + b",}", "There is one comma too many. See line 1, column 63."),
        (holding(version="1"), '“version” cannot be "1".'),
        (holding(sound="yes"), '“sound” cannot be "yes".'),
        (b" " * 200_000 + holding(), "It is empty."),
    ],
    ids=["comma", "version", "value", "huge"],
)
def test_an_unusable_file_is_explained_and_set_aside_rather_than_lost(tmp_path, data, told):
    loaded(tmp_path, data)
    file = SettingsFile(tmp_path)
    assert storage_cause(file.error) == f"The file is damaged. {told}"
    file.change(tabletop=True)
    assert (tmp_path / "settings.damaged.json").read_bytes() == data
    assert (SettingsFile(tmp_path).error, SettingsFile(tmp_path).current) == (None, file.current)


def test_a_wrong_value_is_explained_until_the_next_write(tmp_path):
    loaded(tmp_path, holding(sound="yes", large_text=True))
    file = SettingsFile(tmp_path)
    assert storage_cause(file.error) == 'The file is damaged. “sound” cannot be "yes".'
    file.change(tabletop=True)
    assert (SettingsFile(tmp_path).error, SettingsFile(tmp_path).current) == (None, file.current)


def test_a_misspelt_change_is_an_error(tmp_path):
    with pytest.raises(ValueError, match="langage"):
        SettingsFile(tmp_path).change(langage="fr")


def test_a_second_damaged_file_does_not_replace_the_first(tmp_path):
    for data in (b"{one", b"{two", b"{one"):
        loaded(tmp_path, data)
        SettingsFile(tmp_path).change(sound=True)
    assert {path.name: path.read_bytes() for path in tmp_path.glob("*damaged*")} == {
        "settings.damaged.json": b"{one",
        "settings.damaged-2.json": b"{two",
    }


@pytest.mark.parametrize("arrives_later", [False, True])
def test_a_newer_file_is_called_newer_and_never_replaced(tmp_path, arrives_later):
    newer, earlier = holding(version=2, sound={"volume": 3}), SettingsFile(tmp_path)
    loaded(tmp_path, newer)
    file = earlier if arrives_later else SettingsFile(tmp_path)
    file.change(tabletop=True)
    assert file.current == Settings(tabletop=True)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [newer]
    for error in (SettingsFile(tmp_path).error, file.write_error):
        assert storage_cause(error) == "The file comes from a newer version of Territoires."


def test_subscribers_hear_of_a_failed_write_and_of_the_retry_that_works(tmp_path, broken_write):
    file, heard = SettingsFile(tmp_path), []
    file.subscribe(lambda: heard.append(file.write_error and file.write_error.fault))
    with broken_write("write"):
        file.change(language="fr")
    file.save()
    file.save()
    assert (heard, SettingsFile(tmp_path).current.language) == ([Fault.DISK_FULL, None], "fr")


def test_a_write_left_unfinished_is_swept_but_not_a_person_s_copies(tmp_path):
    own = ["settings.json-new", "settings.json.MyCopy"]
    for name in (draft_name("settings.json", "12345678"), *own):
        (tmp_path / name).touch()
    SettingsFile(tmp_path).change(tabletop=True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["settings.json", *own]


def test_two_running_copies_keep_each_other_s_changes(tmp_path):
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    one.change(language="fr", hints_dismissed={"menu"}, mat_places={2: (0.1, 0.6)})
    other.change(sound=True, hints_dismissed={"jump"}, mat_places={3: (0, 0.2, 0.4)})
    one.change(window_place=(-10, 20, 1280, 720, True))
    assert SettingsFile(tmp_path).current == Settings(
        language="fr",
        sound=True,
        hints_dismissed={"menu", "jump"},
        mat_places={2: (0.1, 0.6), 3: (0, 0.2, 0.4)},
        window_place=(-10, 20, 1280, 720, True),
    )


def test_hints_that_one_copy_brought_back_stay_back(tmp_path):
    SettingsFile(tmp_path).change(hints_dismissed={"menu"})
    one, other = SettingsFile(tmp_path), SettingsFile(tmp_path)
    one.change(hints_dismissed=())
    other.change(tabletop=True)
    assert SettingsFile(tmp_path).current == Settings(tabletop=True)


def test_a_change_that_was_not_written_goes_with_the_next(tmp_path, broken_write):
    file = SettingsFile(tmp_path)
    file.change(language="en")
    with broken_write("write"):
        file.change(language="fr", hints_dismissed={"menu"})
    file.change(sound=True)
    assert SettingsFile(tmp_path).current == file.current


def test_a_later_version_s_keys_are_kept(tmp_path):
    loaded(tmp_path, holding(volume=3))
    SettingsFile(tmp_path).change(sound=True)
    assert json.loads((tmp_path / "settings.json").read_bytes())["volume"] == 3
