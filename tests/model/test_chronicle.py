"""Reading a game back, and many games as careers."""

from datetime import UTC, datetime

import pytest

from territoires_gui.model import chronicle
from territoires_gui.model import events as ev
from territoires_gui.model.careers import careers, known_players, summarise
from territoires_gui.model.state import Phase
from territoires_gui.rules import commands as do
from territoires_gui.rules.demo import demo
from territoires_gui.wording import speaking
from territoires_gui.wording.chronicle import outcome, tell
from tests.ui.evening.shelf import finished, played, random_game
from tests.ui.table import NAMES

NOW = datetime(2026, 1, 1, tzinfo=UTC)
DUEL = (
    do.Announce(seat=0, continent="africa"),
    do.Announce(seat=1, continent="africa"),
    do.Proceed(),
    do.Settle(bids={0: 3, 1: 2}),
)


def of_kind(history, kind):
    return [m.events[0] for m in chronicle.moments(history) if isinstance(m.events[0], kind)]


def summaries(*histories):
    return [summarise(str(number), NOW, NOW, each) for number, each in enumerate(histories)]


def test_accounts_set_what_was_paid_against_tribute_with_jumped_turns():
    told = chronicle.moments(demo())
    assert chronicle.accounts(told) == [(3, 4, 4), (0, 0, 0), (0, 0, 0), (2, 7, 0), (0, 0, 0)]


def test_the_timeline_has_every_turn_with_its_last_holders():
    turns = chronicle.turns(chronicle.moments(demo()))
    assert [(t.age, t.number, t.holders.get("europe"), t.holders.get("africa")) for t in turns] == [
        (1, 1, None, None),
        *((1, number, 3, None) for number in (2, 3, 4)),
        *((1, number, 3, 0) for number in (5, 6)),
        *((2, number, 3, 0) for number in (1, 2, 3)),
    ]


def test_undone_steps_do_not_count():
    history = played(*DUEL).moved(-1)
    assert of_kind(history, ev.Settled) == []
    assert chronicle.accounts(chronicle.moments(history))[0].paid == 0


def test_a_withdrawn_verdict_gives_way_to_the_corrected_one():
    history = played(*DUEL, do.Correct(figures={1: {"shields": 5}}))
    assert [each.verdict.winner for each in of_kind(history, ev.Settled)] == [1]
    assert [each.paid for each in chronicle.accounts(chronicle.moments(history))] == [0, 2, 0]


def test_a_reopened_pad_takes_the_winner_back():
    history = played(do.ReopenPad(), history=finished({"Ada": 50, "Bo": 40}))
    assert of_kind(history, ev.GameEnded) == []
    assert len(of_kind(played(do.Finish(), history=history), ev.GameEnded)) == 1


@pytest.mark.parametrize("seed", range(14))
def test_any_game_is_told_whole_and_its_accounts_explain_every_purse(seed):
    players = 2 + seed % 7
    history = random_game(seed, NAMES[:players], cities=players == 8, leaders=seed % 2 == 1)
    told = chronicle.moments(history)
    assert len(chronicle.turns(told)) == 3 * history.state.setup.turns
    at_the_pad = next(state for state in history.states if state.phase is Phase.SCORING)
    for seat, account in enumerate(chronicle.accounts(told)):
        by_hand = sum(
            m.after.cities[seat].coins - m.before.cities[seat].coins
            for m in told
            if isinstance(m.events[0], chronicle.CORRECTIONS)
        )
        purse = told[0].after.cities[seat].coins + by_hand + account.coins - account.paid
        capped = any(state.cities[seat].coins == 999 for state in history.states)
        assert capped or purse == at_the_pad.cities[seat].coins
    for language in ("en", "fr"):
        with speaking(language):
            assert not any(mark in "".join(tell(m)) for m in told for mark in "{%(")


def test_a_shared_win_names_both():
    state = finished({"Ada": 50, "Bo": 50, "Cy": 3}).state
    assert outcome(state) == "Ada and Bo win with 50 points"


def test_names_that_differ_in_case_or_spaces_are_one_career():
    games = summaries(
        played(names=["Newcomer", "ANNE MARIE"]),
        finished({"Anne Marie": 61, "Bo": 40}, do.JumpTo(turn=6), *DUEL),
        finished({"Bo": 55, "annemarie": 50}),
    )
    anne, bo = careers(games)
    assert (anne.player.name, anne.games, anne.wins) == ("Anne Marie", 2, 1)
    assert (anne.best, anne.mean, anne.held) == (61, 55.5, {"africa": 13})
    assert (bo.games, bo.wins, bo.best, bo.mean, bo.held) == (2, 1, 55, 47.5, {})
    assert [player.name for player in known_players(games)] == ["Newcomer", "ANNE MARIE", "Bo"]


def test_a_game_without_scores_counts_as_played_and_leaves_the_mean_alone():
    scored = finished({"Ada": 50, "Bo": 40})
    skipped = played(do.ReopenPad(), do.Finish(scored=False), history=scored)
    ada, _ = careers(summaries(skipped, scored))
    assert (ada.games, ada.wins, ada.mean) == (2, 1, 50)
    assert careers(summaries(skipped))[0].mean is None


def test_two_versions_of_a_game_count_once():
    versions = [summarise("id", NOW, NOW, finished({"Ada": best, "Bo": 4})) for best in (50, 60)]
    assert [(each.games, each.best) for each in careers(versions)] == [(1, 50), (1, 4)]


def test_figures_typed_on_the_pad_are_not_told():
    typed = (do.Correct(figures={seat: {"coins": 21, "points": 4}}) for seat in (0, 1))
    history = played(do.ReopenPad(), *typed, do.Finish(), history=finished({"Ada": 9, "Bo": 5}))
    assert of_kind(history, chronicle.CORRECTIONS) == []
    assert chronicle.moments(history)[-1].after == history.state


def test_corrections_are_told_in_sentences():
    fix = do.Correct(figures={0: {"coins": 10, "shields": 1}, 1: {"stages": 2}})
    moment = chronicle.moments(played(fix, names=["Ada", "Bo"]))[-1]
    assert tell(moment).detail == (
        "Ada now has 10 coins instead of 3 and 1 shield instead of 0. "
        "Bo now has 2 wonder stages instead of 0."
    )
    with speaking("fr"):
        assert tell(moment).detail.endswith("Bo a désormais 2 étapes de merveille au lieu de 0.")
