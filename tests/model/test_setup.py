"""Who can sit at a table, and under which names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from territoires_gui.model import names
from territoires_gui.model.names import NameFault
from territoires_gui.model.setup import Setup
from territoires_gui.rules import new_game


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("  Jean \t Luc\n", "Jean Luc"),
        ("Zoe\u0301", "Zoé"),
        ("\u202eAda\x00\ud800", "Ada"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("李小龍", "李小龍"),
        ("مريم", "مريم"),
        ("कि" * 20, "कि" * 20),
        (" " + "W" * 20, "W" * 20),
    ],
)
def test_a_name_in_any_script_is_kept_tidy(typed, kept):
    assert new_game([names.tidy(typed), "Bo"]).setup.players[0].name == kept


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("", NameFault.EMPTY),
        (" \u200b\u200d\u00a0", NameFault.EMPTY),
        ("W" * 21, NameFault.TOO_LONG),
        ("x" + "\u0301" * 200, NameFault.TOO_LONG),
        ("JEANLUC", NameFault.DUPLICATE),
        ("zoe\u0301", NameFault.DUPLICATE),
    ],
)
def test_a_faulty_name_is_explained_and_cannot_be_seated(name, fault):
    others = ["Jean Luc", "Zoé"]
    assert names.fault(name, others) is fault
    with pytest.raises(ValueError, match="name"):
        new_game([name, *others])


@settings(derandomize=True, deadline=None)
@given(st.text())
def test_a_tidy_name_does_not_change_when_it_is_read_back(text):
    assert names.tidy(names.tidy(text)) == names.tidy(text)


@pytest.mark.parametrize(
    ("players", "options"),
    [(1, {}), (8, {}), (9, {"cities": True}), (3, {"turns": 5}), (3, {"turns": 9})],
)
def test_an_impossible_table_is_refused(players, options):
    with pytest.raises(ValueError):
        new_game(list("ABCDEFGHI")[:players], **options)


@pytest.mark.parametrize("trait", ["colour", "emblem"])
def test_pawns_differ_in_colour_and_in_emblem(trait):
    first, second = new_game(["Ada", "Bo"]).setup.players
    with pytest.raises(ValueError, match=trait):
        Setup(players=(first, second.but(**{trait: getattr(first, trait)})), turns=6)
