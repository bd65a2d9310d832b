"""Nothing typed is dropped, or turned into another number."""

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.rules.commands import AddRow, Correct, Settle
from territoires_gui.wording import scores
from tests.web.browser import PHONE
from tests.web.party import duel, go_on, to_scores

pytestmark = pytest.mark.system


@pytest.fixture
def phone(party, rig):
    rig.start(leaders=True)
    return party.phone(0, size=PHONE)


def test_a_sum_outlasts_a_tap_outside_back_and_a_reload(phone, rig):
    to_scores(rig)
    phone.tap("cell.civilian")
    phone.type("3+4")
    phone.page.wait_for_timeout(320)
    phone.tap_at((160, 20))
    phone.says("The cross drops it")
    phone.page.evaluate("history.back()")
    phone.type("+5")
    phone.page.reload()
    phone.shows("typed")
    assert phone.text("typed") == "3+4+5"
    phone.tap("done")
    rig.wait(lambda: rig.state.pad[0] == {Entry.CIVILIAN: 12})


def test_back_closes_a_pad_with_nothing_on_it(phone):
    phone.tap("figure.coins")
    phone.shows("typed")
    phone.page.evaluate("history.back()")
    phone.wait(lambda: not phone.has("typed"), "end to the pad")
    assert phone.screen() == "board"


@pytest.mark.parametrize(("slip", "mended", "value"), [("3+4000", "<<<", 7), ("3+", "4", 7)])
def test_a_refused_sum_comes_back_as_it_was_typed(phone, rig, slip, mended, value):
    to_scores(rig)
    phone.tap("cell.wonder")
    phone.type(slip)
    phone.tap("done")
    phone.wait(lambda: phone.page.locator(".hint.alert").count(), "refusal")
    assert phone.text("typed") == slip and rig.state.pad[0] == {}
    phone.type(mended)
    phone.tap("done")
    rig.wait(lambda: rig.state.pad[0] == {Entry.WONDER: value})


def test_a_slip_refused_while_the_next_cell_is_typed_waits_its_turn(phone, rig):
    to_scores(rig)
    phone.tap("cell.wonder")
    phone.type("1500")
    phone.relay.stall()
    phone.tap("next", "pad.8")
    phone.relay.resume()
    phone.shows("warning")
    assert phone.text("typed") == "8" and "Wonder" in phone.text("warning")
    phone.tap("done")
    phone.says("Chloé: Wonder")
    assert phone.text("typed") == "1500"
    phone.type("<<")
    phone.tap("done")
    rig.wait(lambda: rig.state.pad[0] == {Entry.WONDER: 15, Entry.CIVILIAN: 8})


def test_a_negative_number_replaces_the_one_there(phone, rig):
    to_scores(rig)
    rig.referee.play(AddRow(name="Debts"))
    for typed in ("-3", "-5"):
        phone.tap("cell.added.0")
        phone.type(typed)
        phone.tap("done")
        rig.wait(lambda typed=typed: rig.state.added_rows[0].points.get(0) == int(typed))


def test_a_double_tap_on_a_figure_types_nothing(phone):
    at = phone.aim("figure.shields")
    phone.tap_at(at)
    phone.tap_at(at, phone.live_since("pad.0") + 0.15)
    assert phone.page.evaluate("(at) => document.elementFromPoint(...at).textContent", at) == "0"
    assert phone.page.locator(".typed.untouched").count() == 1


def test_next_never_leads_to_aristotle_who_is_a_tick(phone, rig):
    to_scores(rig)
    phone.tap("cell.compass")
    title = phone.page.locator("#sheet-title")
    for entry in (Entry.GEAR, Entry.TABLET, Entry.WILD, Entry.LEADERS):
        phone.tap("next")
        phone.wait(lambda entry=entry: title.inner_text().endswith(scores.entry(entry)), entry)
    phone.tap("done")
    assert rig.state.pad[0] == {}
    phone.tap("aristotle")
    rig.wait(lambda: rig.state.pad[0] == {Entry.ARISTOTLE: 1})


def test_a_tribute_paid_while_typing_plus_three_is_kept(phone, rig):
    rig.referee.play(Correct(holders={"europe": 0}, figures={0: {"coins": 2}}))
    phone.tap("figure.coins")
    phone.type("+3")
    phone.says("2+3")
    go_on(rig)
    phone.says("3+3")
    phone.tap("done")
    rig.wait(lambda: rig.state.cities[0].coins == 6)


def test_a_pad_stays_open_whatever_happens_and_its_number_counts_where_it_was_meant(party, rig):
    rig.start()
    contender, bystander = party.phone(0), party.phone(2)
    duel(rig)
    contender.shows("seal")
    bystander.says("The contest for Europe")
    bystander.tap("figure.coins", "pad.8")
    contender.tap("figure.shields", "pad.8")
    rig.referee.game.play(Settle(bids={0: 2, 1: 3}))
    contender.shows("verdict")
    assert (contender.text("typed"), rig.state.verdict.winner) == ("8", 1)
    contender.tap("done")
    rig.wait(lambda: rig.state.verdict.winner == 0)
    bystander.shows("verdict")
    go_on(rig)
    bystander.wait(lambda: not bystander.has("verdict"), "next turn")
    bystander.tap("done")
    rig.wait(lambda: rig.state.cities[2].coins == 8)


def test_a_keyboard_types_on_the_pad_and_no_text_field_calls_up_the_systems(phone, rig):
    phone.tap("figure.coins")
    phone.shows("typed")
    assert phone.page.locator("input:not([type=file]), textarea, [contenteditable]").count() == 0
    phone.page.keyboard.type("2*4+1")
    phone.page.keyboard.press("Enter")
    rig.wait(lambda: rig.state.cities[0].coins == 9)
