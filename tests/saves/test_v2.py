"""Files that version 2 of the format wrote. Never regenerate them: people have files like these."""

from pathlib import Path
from typing import get_args

import pytest

from territoires_gui.model.events import Event
from territoires_gui.storage.format import Codec
from territoires_gui.storage.settings import Settings, SettingsFile

V2 = Path(__file__).parent / "v2"


def opened(name):
    return Codec().decode((V2 / f"{name}.territoires").read_bytes())


def test_a_corrected_table_reopens_at_its_corrected_verdict():
    history = opened("corrected").history
    state = history.state
    assert (len(history.steps), history.cursor, state.phase, state.turn) == (14, 13, "verdict", 4)
    assert [(p.name, p.colour, p.wonder, p.side) for p in state.setup.players] == [
        ("Zoé", "blue", "giza", "b"),
        ("Bruno", "red", None, None),
        ("李明", "yellow", "Manneken Pis", None),
        ("Ada", "green", None, None),
    ]
    assert (state.order, state.setup.cities, state.setup.turns) == ((0, 2, 1, 3), True, 7)
    assert state.holders == {"europe": 0, "africa": 3}
    assert [(city.coins, city.points) for city in state.cities] == [(0, 0), (6, 0), (6, 0), (8, 2)]
    assert [(terms.seat, terms.bid) for terms in state.verdict.terms] == [(0, 8), (1, 5)]
    assert state.confirmed == {(1, "coins")}


def test_a_finished_game_reopens_with_its_presets_and_a_total_counted_on_paper():
    state = opened("on-paper").history.state
    assert (state.phase, state.tomyris) == ("finished", 2)
    assert [(city.victory, city.defeats) for city in state.cities] == [
        (17, 4),
        (2, 1),
        (0, 0),
        (0, 2),
    ]
    rows = [(row.preset, row.points) for row in state.added_rows]
    assert rows == [("naval", {0: -3}), ("edifice", {2: 4})]
    assert [(s.seat, s.total) for s in state.standings] == [(1, 61), (0, 32), (3, 25), (2, 6)]
    assert state.standings[0].points == {"paper": 61, "tribute": 0}


def test_every_type_of_event_is_in_a_kept_file():
    games = [Codec().decode(path.read_bytes()) for path in V2.parent.glob("v*/*.territoires")]
    kept = {type(event) for game in games for step in game.history.steps for event in step}
    assert kept == set(get_args(get_args(Event)[0]))


@pytest.mark.parametrize("name", ["corrected", "on-paper"])
def test_version_2_is_written_again_whole(name):
    assert Codec().decode(Codec().encode(opened(name))) == opened(name)


def test_settings_reopen():
    assert SettingsFile(V2).current == Settings(
        language="de",
        sound=True,
        phones_go_on=False,
        window_place=(-1900, 40, 1280, 720, True),
        mat_places={2: (0.125, 0.625)},
        hints_dismissed={"menu", "jump"},
    )
