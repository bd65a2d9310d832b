"""A correction in a browser, while the computer moves the game on."""

import pytest

from territoires_gui.referee.parties import COMPUTER
from territoires_gui.rules.commands import Announce, Correct, Finish, JumpTo, Settle
from tests.web.party import duel, go_on, row, to_scores

pytestmark = pytest.mark.system


def test_a_date_back_pays_the_turns_that_it_was_counted_on(rig, party):
    rig.start().referee.play(JumpTo(turn=4))
    tablet = party.tablet()
    tablet.tap("menu", "correct.africa", "back.plus", "back.plus")
    go_on(rig)
    tablet.says("Turn 5")
    assert "0?" in tablet.text("mat.0")
    tablet.tap("holder.2")
    rig.wait(lambda: rig.state.holders)
    assert rig.state.cities[2].points == 3


@pytest.mark.parametrize(("answer", "left"), [("yes", {0: "europe"}), ("no", {})])
def test_a_date_back_asks_before_a_guessed_purse_loses_its_claim(rig, party, answer, left):
    rig.start().referee.play(
        Correct(holders={"africa": 0}, figures={0: {"coins": 0}}),
        JumpTo(turn=3),
        Announce(seat=0, continent="europe"),
    )
    tablet = party.tablet()
    tablet.tap("menu", "correct.africa", "back.plus", "back.plus", "holder.2", answer)
    rig.wait(lambda: rig.state.holders == {"africa": 2})
    assert rig.state.announcements == left


def test_a_number_that_waits_for_its_answer_is_still_being_entered(rig, party):
    rig.start()
    phone = party.phone(0)
    duel(rig)
    phone.tap("coin.2", "seal", "figure.coins", "pad.1", "done")
    phone.says("Strike it out?")
    assert phone.page.get_by_role("dialog", name="With 1 coin").count() == 1
    rig.wait(lambda: "typing" in row(rig, 0).status_text.lower())
    phone.tap("no")
    rig.wait(lambda: "typing" not in row(rig, 0).status_text.lower())


def test_a_losers_row_is_laid_out_as_the_winners(rig, party):
    rig.start()
    phone = party.phone(2)
    duel(rig)
    rig.referee.play(Settle(bids={0: 5, 1: 2}))
    phone.tap("bids")
    phone.on("verdict")
    phone.settle()
    assert phone.box(".lost .total")["right"] == phone.box(".won .total")["right"]


def test_a_rematch_asks_while_a_correction_is_open(rig, party):
    to_scores(rig.start())
    rig.referee.play(Finish())
    tablet = party.tablet()
    tablet.tap("menu", "player.0")
    rig.wait(lambda: rig.referee.game._live.correcting)
    question = rig.referee.submit(COMPUTER, rig.view().go_on.intent).question
    assert question.text == "A correction is open (the tablet)."
    tablet.tap("close", "close")
    rig.wait(lambda: not rig.referee.game._live.correcting)
