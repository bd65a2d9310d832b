"""Files that version 3 of the format wrote. Never regenerate them: people have files like these."""

from pathlib import Path

from territoires_gui.storage.format import Codec
from territoires_gui.storage.settings import SettingsFile

V3 = Path(__file__).parent / "v3"
LIGHT = (V3 / "light.territoires").read_bytes()


def test_an_evening_with_no_quiet_turn_tapped_reopens_with_its_tribute_and_its_guesses():
    state = Codec().decode(LIGHT).history.state
    assert (state.age, state.turn, state.assumed) == (3, 1, True)
    assert (state.holders, state.announcements) == ({"africa": 1, "europe": 3}, {0: "africa"})
    figures = [(city.coins, city.points, city.victory, city.defeats) for city in state.cities]
    assert figures == [(7, 3, 0, 0), (12, 8, 0, 1), (6, 0, 3, 0), (8, 0, 0, 1)]
    assert len(state.doubted) == 8


def test_version_3_is_still_written_the_same():
    assert Codec().encode(Codec().decode(LIGHT)) == LIGHT


def test_the_choice_of_own_tokens_reopens():
    assert SettingsFile(V3).current.own_tokens
