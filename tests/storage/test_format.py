"""Bytes to a game and back, and each cause of refusal."""

import codecs
import json
import subprocess
import sys
from dataclasses import replace
from typing import get_args

import pytest

from territoires_gui.model import events as ev
from territoires_gui.storage import format as save_format
from territoires_gui.storage.errors import Fault
from territoires_gui.storage.format import MAX_BYTES, Codec
from tests.storage.samples import KEPT, ROOT, fails, game

DATA = KEPT["mid-auction"]
SAVE = Codec().decode(DATA)
STEP = (ev.FigureCorrected(seat=0, figure="shields", value=1),)


def edited(**fields):
    return json.dumps(json.loads(DATA) | fields).encode()


@pytest.mark.parametrize(
    "data",
    [
        codecs.BOM_UTF8 + DATA,
        DATA.replace(b"\n", b"\r\n"),
        json.dumps(json.loads(DATA), indent="\t", sort_keys=True).encode(),
        DATA.decode().encode("utf-16"),
    ],
    ids=["byte-order mark", "CRLF", "re-indented", "UTF-16"],
)
def test_a_save_that_an_editor_wrote_back_opens_the_same(data):
    assert Codec().decode(data) == SAVE


REFUSED = {
    "empty": (b"", Fault.DAMAGED),
    "zeroed": (bytes(4096), Fault.DAMAGED),
    "in Latin-1": (DATA.decode().encode("latin-1", "replace"), Fault.DAMAGED),
    "picture": (b"\x89PNG\r\n\x1a\n", Fault.FOREIGN),
    "list": (b"[1, 2]", Fault.FOREIGN),
    "bottomless": (b"[" * 100_000, Fault.FOREIGN),
    "other format": (edited(format="territoires-settings"), Fault.FOREIGN),
    "newer": (edited(version=4, steps={"unknown": "shape"}), Fault.NEWER),
    "version 0": (edited(version=0), Fault.DAMAGED),
    "version true": (edited(version=True), Fault.DAMAGED),
    "unknown key": (edited(colour="red"), Fault.DAMAGED),
    "path as id": (edited(id="../game"), Fault.DAMAGED),
    "date with no zone": (edited(saved="2026-01-01T10:00:00"), Fault.DAMAGED),
    "cursor outside": (edited(cursor=99), Fault.DAMAGED),
    "number as text": (DATA.replace(b'"value":9', b'"value":"9"'), Fault.DAMAGED),
    "endless number": (DATA.replace(b'"value":9', b'"value":' + b"9" * 9000), Fault.DAMAGED),
    "half a character": (DATA.replace(b"Ada", rb"\ud800"), Fault.DAMAGED),
    "too large": (DATA.ljust(MAX_BYTES + 1), Fault.TOO_LARGE),
}


@pytest.mark.parametrize(("data", "fault"), REFUSED.values(), ids=REFUSED)
def test_a_refusal_names_its_cause(data, fault):
    with fails(fault):
        Codec().decode(data)


def test_a_file_cut_anywhere_is_damaged():
    for length in range(len(DATA.rstrip())):
        with fails(Fault.DAMAGED):
            Codec().decode(DATA[:length])


def test_the_limit_itself_is_allowed():
    assert Codec().decode(DATA.ljust(MAX_BYTES)) == SAVE


@pytest.mark.parametrize("date", ["9999-12-31T23:59:59-12:00", "0001-01-01T00:00:00+12:00"])
def test_a_date_from_a_wrong_clock_is_brought_within_reach(date):
    save = Codec().decode(edited(created=date, saved=date))
    assert save.created.astimezone().year == (2999 if date[0] == "9" else 1971)
    assert (save.saved, save.history) == (save.created, SAVE.history)


def test_a_file_too_large_to_open_is_not_written(monkeypatch):
    monkeypatch.setattr(save_format, "MAX_BYTES", len(DATA) - 1)
    with fails(Fault.TOO_LARGE):
        Codec().encode(SAVE)


@pytest.mark.parametrize("step", [(STEP[0].but(value=1.0),), ()])
def test_a_step_that_would_not_read_back_is_not_written(step):
    with fails(Fault.DAMAGED):
        Codec().encode(replace(SAVE, history=game(5).then(step)))


def test_only_new_steps_are_encoded_and_undone_ones_are_dropped(monkeypatch):
    codec, encoded, line = Codec(), [], save_format._line
    history = codec.decode(KEPT["finished"]).history.moved(-20).then(STEP)
    monkeypatch.setattr(save_format, "_line", lambda step: encoded.append(step) or line(step))
    for moment in (history, history.moved(-1)):
        assert Codec().decode(codec.encode(replace(SAVE, history=moment))).history == moment
    assert encoded == [STEP]


def test_a_first_launch_builds_no_validator_and_opening_needs_no_rule(tmp_path):
    script = """
import sys
from pathlib import Path
from territoires_gui.model.base import Frozen
from territoires_gui.storage import folder, format, last_played, settings

data_dir = Path(sys.argv[1])
assert settings.SettingsFile(data_dir).current.keep_awake
assert last_played.LastPlayed(folder.GameFolder(data_dir)).find() is None
assert not [model for model in Frozen.__subclasses__() if model.__pydantic_complete__]
assert format._step_adapter.cache_info().currsize == 0
format.Codec().decode(sys.stdin.buffer.read())
assert "territoires_gui.rules" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script, tmp_path], input=DATA, cwd=ROOT, check=True)
    assert not list(tmp_path.iterdir())


def test_the_manual_s_example_opens_and_its_table_names_every_event():
    page = (ROOT / "docs" / "save-format.md").read_text(encoding="utf-8")
    example = page.split("```json\n")[1].split("```")[0].encode()
    assert Codec().encode(Codec().decode(example)) == example
    for event in get_args(get_args(ev.Event)[0]):
        assert f"| `{event.model_fields['type'].default}` |" in page
