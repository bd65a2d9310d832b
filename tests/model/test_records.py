"""Many games as careers, and renames laid over them."""

import pytest

from territoires_gui.model import records
from territoires_gui.model.careers import finished_games, known_players, summarise
from territoires_gui.model.renames import Rename, lookalikes, renamed
from territoires_gui.rules import commands as do
from tests.model.evenings import NOW, finished, played, summaries, takes


def careers(games):
    return records.careers(finished_games(games))


def test_names_that_differ_in_case_or_spaces_are_one_career():
    games = summaries(
        played(names=["Newcomer", "ANNE MARIE"]),
        finished({"Anne Marie": 61, "Bo": 40}, do.JumpTo(turn=6), *takes(0, "africa")),
        finished({"Bo": 55, "annemarie": 50}),
    )
    anne, bo = careers(games)
    assert (anne.player.name, anne.games, anne.held) == ("Anne Marie", 2, {"africa": 13})
    assert (anne.tally, anne.tally.rate) == ((2, 1, 61, 55.5), 0.5)
    assert (bo.tally, bo.held) == ((2, 1, 55, 47.5), {})
    assert [player.name for player in known_players(games)] == ["Newcomer", "ANNE MARIE", "Bo"]


def test_a_game_without_scores_counts_as_played_and_leaves_the_rates_alone():
    scored = finished({"Ada": 50, "Bo": 40})
    skipped = played(do.ReopenPad(), do.Finish(scored=False), history=scored)
    ada, _ = careers(summaries(skipped, scored))
    assert (ada.games, ada.tally.rate, ada.tally.mean) == (2, 1, 50)
    assert careers(summaries(skipped))[0].tally.rate is None


def test_two_versions_of_a_game_count_once_and_not_at_all_if_their_results_differ():
    one, other = (summarise("id", NOW, NOW, finished({"Ada": best, "Bo": 4})) for best in (50, 60))
    assert [(each.games, each.tally.best) for each in careers([one, one])] == [(1, 50), (1, 4)]
    assert careers([one, other]) == []


def test_head_to_head_counts_only_shared_tables_and_not_only_wins():
    everyone = careers(
        summaries(
            finished({"Ada": 30, "Bo": 20, "Cy": 60}),
            finished({"Ada": 40, "Bo": 40}),
            finished({"Bo": 70, "Di": 10}),
        )
    )
    [ada] = [each for each in everyone if each.player.name == "Ada"]
    met = [(each.rival.name, *each[1:]) for each in records.rivalries(ada, everyone)]
    assert met == [("Bo", 1, 1, 0), ("Cy", 0, 0, 1)]


def test_a_typed_wonder_is_one_whatever_its_case():
    games = summaries(
        finished({"Ada": 50, "Bo": 40}, wonders=["Catan", "giza"]),
        finished({"Ada": 30, "Bo": 40}, wonders=["CATAN"]),
    )
    results = [result for career in careers(games) for result in career.results]
    assert records.by_wonder(results) == {"Catan": (2, 1, 50, 40), "giza": (1, 0, 40, 40)}


def test_a_continent_goes_with_whoever_held_it_longest():
    ousted = (*takes(1, "europe"), *takes(0, "europe"))
    games = summaries(
        finished({"Ada": 50, "Bo": 40}, *ousted),
        finished({"Ada": 30, "Bo": 40, "Cy": 9, "Di": 9}, *takes(0, "europe")),
        finished({"Ada": 50, "Bo": 40}),
    )
    assert records.reign(games, "europe") == (2, 1, pytest.approx(1 / 2 + 1 / 4))
    assert records.reign(games, "asia").games == 0


def test_a_rename_spares_a_newcomer_with_the_old_name():
    later, earlier = summaries(played(names=["Al", "Bo"]), played(names=["al", "Bo"]))
    renames = [Rename(old="Al", new="Alice", games={earlier.game_id})]
    assert renamed(earlier, renames).setup.players[0].name == "Alice"
    assert renamed(later, renames) is later


def test_lookalikes_differ_by_accents_or_punctuation_only():
    known = ["Hélène", "Helena", "Jean-Luc", "helene", "🙂"]
    assert lookalikes("Helene", known) == ["Hélène"]
    assert lookalikes("jean luc", known) == ["Jean-Luc"]
    assert lookalikes("🙃", known) == []
