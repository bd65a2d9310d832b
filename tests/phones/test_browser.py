"""The pages themselves, in Chromium at a phone's size."""

import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from territoires_gui.model.scores import Entry
from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Announce, Correct, Proceed, Settle
from tests.phones.browser import Handset, chromium
from tests.phones.party import LOOPBACK, to_scoring, until
from tests.phones.relay import Relay

pytestmark = pytest.mark.system


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def handset(browser):
    made = []

    def open_page(url, seat=None, **options):
        made.append(phone := Handset(browser, url, **options))
        if seat is not None:
            phone.tap(f"seat.{seat}")
            until(lambda: phone.offers("me"))
        return phone

    yield open_page
    # Read first: closing a context logs errors that are not the page's.
    errors = [error for phone in made for error in phone.errors]
    requests = [url for phone in made for url in phone.requests]
    for phone in made:
        phone.context.close()
    assert errors == []
    assert all(url.startswith((f"http://{LOOPBACK}:", "blob:")) for url in requests)


def open_duel(table, coins=9):
    announcements = (Announce(seat=seat, continent="europe") for seat in (0, 1))
    table.referee.play(Correct(figures={0: {"coins": coins}}), *announcements)
    table.tap("gold", "confirm")


def test_a_whole_game_with_three_phones_and_the_shared_screen(party, table, handset):
    party.start(4)
    relay = party.stack.enter_context(Relay(party.pairing.port))
    chloe = handset(party.pairing.join_url, 0)
    marc = handset(party.pairing.join_url, 1, locale="fr-FR", size=(390, 844))
    ines = handset(party.pairing.but(port=relay.port).join_url, 2)
    phones, referee = (chloe, marc, ines), table.referee

    chloe.tap("figure.coins", "pad.plus", "pad.4", "done")
    for phone in phones:
        phone.tap("land.africa", "announce")
    table.announce(3, "africa")
    until(lambda: len(table.state.announcements) == 4)
    table.tap("gold", "confirm")

    # An undo in mid-auction: one bid was sealed, another only chosen, and both are asked again.
    table.bid(2)
    chloe.tap("coin.7", "seal")
    marc.tap("coin.3")
    until(lambda: referee.sealed == {0, 3})
    table.tap("undo")
    marc.says("Tu as annoncé l’Afrique")
    table.tap("gold", "confirm")
    marc.says("Touche ta mise")
    assert not referee.sealed and not marc.offers("seal")

    table.bid(2)
    chloe.tap("coin.5", "seal")
    marc.page.reload()
    marc.tap("coin.3", "seal")
    # Her bid is lost on the way; the page notices the silence, comes back and sends it again.
    relay.go_silent()
    ines.tap("coin.2", "seal")
    until(lambda: referee.sealed == {0, 1, 3})
    ines.says("Looking for the table")
    until(lambda: not referee.awaited)
    table.tap("reveal")
    assert [each.bid for each in table.state.verdict.terms] == [5, 3, 2, 2]
    ines.says("Chloé pays 5 coins")
    marc.says("Chloé domine l’Afrique")
    table.tap("go_on")
    chloe.says("Your tribute: 1 coin and 1 point")

    marc.tap("land.africa", "announce")
    chloe.tap("defend")
    until(lambda: len(table.state.announcements) == 2)
    table.tap("gold", "confirm")
    chloe.taps = marc.taps = 0
    for phone in (chloe, marc):
        phone.tap("coin.2", "seal")
    until(lambda: not referee.awaited)
    table.tap("reveal", "go_on")
    assert (table.state.holders, chloe.taps, marc.taps) == ({"africa": 0}, 2, 2)

    while table.state.phase is not Phase.SCORING:
        table.tap("confirm" if table.state.phase is Phase.CONFLICTS else "gold")
    chloe.tap("cell.wonder", "pad.7", "next")
    until(lambda: chloe.page.inner_text("#asked") == "Civilian")
    chloe.tap("pad.3", "pad.plus", "pad.4", "done")
    marc.tap("cell.gear", "pad.3", "done")
    until(lambda: table.state.pad[:2] == ({Entry.WONDER: 7, Entry.CIVILIAN: 7}, {Entry.GEAR: 3}))
    table.tap("finish")
    chloe.on("results")
    winner = table.state.standings[0]
    # 14 on the pad, 17 from Africa's tribute, and 17 coins.
    assert (winner.seat, winner.total) == (0, 36)
    chloe.says("36")


@pytest.mark.parametrize(
    ("coins", "first", "second"),
    [(9, ["coin.2"], ["coin.9"]), (99, ["digit.2"], ["digit.4", "digit.7"])],
)
def test_a_chosen_bid_shows_only_while_it_is_held(party, table, handset, coins, first, second):
    phone = handset(party.start().pairing.join_url, 0)
    open_duel(table, coins)
    seen = []
    for keys in (first, second):
        phone.page.reload()
        phone.tap(*keys)
        stored = phone.page.evaluate("JSON.stringify([localStorage, sessionStorage, location])")
        seen.append((phone.page.screenshot(), phone.page.content(), stored))
    assert seen[0] == seen[1]
    amount = "".join(key[-1] for key in second)
    phone.key("peek").hover()
    phone.page.mouse.down()
    assert phone.key("peek").inner_text().split() == [amount, amount]
    phone.page.mouse.up()
    assert amount not in phone.key("peek").inner_text()
    phone.tap("seal")
    until(lambda: table.referee.sealed == {0})


def test_a_bid_is_typed_and_sealed_by_keyboard_and_a_rivals_bid_leaves_it(party, table, handset):
    phone, rival = handset(party.start().pairing.join_url, 0), party.seat(1)
    open_duel(table, 30)
    until(lambda: phone.offers("digit.1"))
    phone.page.keyboard.type("12")
    rival.bid(2)
    until(lambda: phone.page.locator(".wax").count())
    phone.page.wait_for_timeout(320)
    phone.page.keyboard.press("Enter")
    until(lambda: not table.referee.awaited)
    table.tap("reveal")
    assert table.state.verdict.paid == 12


def test_a_phone_finds_its_seat_after_the_app_restarts(party, table, handset):
    phone = handset(party.start().pairing.join_url, 1)
    table.close()
    phone.says("You can play on the shared screen")
    table.launch()
    until(lambda: "Looking for the table" not in phone.text())
    phone.tap("land.europe", "announce")
    until(lambda: table.state.announcements == {1: "europe"})


def test_a_phone_is_asked_for_its_real_purse(party, table, handset):
    phone = handset(party.start().pairing.join_url, 0)
    table.referee.play(Correct(figures={0: {"coins": 0}}))
    phone.tap("land.europe", "announce")
    phone.says("How many coins do you have?")
    phone.tap("pad.6", "done")
    until(lambda: table.state.announcements)
    assert table.state.cities[0].coins == 6
    until(lambda: not phone.offers("close"))


def test_a_second_tab_takes_over_and_a_wrong_address_says_so(party, handset):
    phone = handset(party.start().pairing.join_url, 0)
    tab = phone.context.new_page()
    tab.goto(party.pairing.join_url)
    phone.says("open in another tab")
    phone.tap("here")
    phone.on("board")
    handset(party.pairing.but(code="aaaaaaaa").join_url, locale="fr").says("n’est pas, ou plus")


@pytest.mark.parametrize("locale", ["en", "fr"])
def test_names_stay_text_and_a_full_table_fits_a_small_phone(party, table, handset, locale):
    names = ["<img src=x>", "W" * 20, "{name}", "محمد", "</script>", "&amp;", "'\"", "%n"]
    phone = handset(party.start(names, cities=True).pairing.join_url, locale=locale)
    phone.on("lobby")
    assert phone.page.locator(".seat .name").all_inner_texts() == names
    phone.tap("seat.1")
    referee = table.referee
    for screen, step in (
        ("board", [Announce(seat=seat, continent="asia") for seat in range(8)]),
        ("auction", [Proceed()]),
        ("verdict", [Settle(bids={seat: 2 + (seat == 0) for seat in range(8)})]),
    ):
        referee.play(*step)
        phone.on(screen)
        assert phone.faults() == []
    assert phone.page.inner_text("h1").startswith("<img src=x> domin")


def test_a_browser_shows_the_board_live(party, table, handset):
    screen = handset(party.start().pairing.watch_url, size=(1280, 720))
    width = "document.getElementById('board').naturalWidth"
    until(lambda: screen.page.evaluate(width) == 1920)
    before = screen.page.get_attribute("#board", "src")
    table.announce(0, "europe")
    until(lambda: screen.page.get_attribute("#board", "src") != before)
    screen.page.set_viewport_size({"width": 768, "height": 1024})
    until(lambda: screen.page.evaluate(width) == 1200)
    screen.page.tap("#board")
    until(lambda: screen.page.evaluate("Boolean(document.fullscreenElement)"))


def test_the_program_serves_the_page(handset, tmp_path):
    """The frozen one if TERRITOIRES_EXECUTABLE names it, else this checkout."""
    frozen = os.environ.get("TERRITOIRES_EXECUTABLE")
    command = [frozen] if frozen else [sys.executable, "-m", "territoires_gui"]
    command += ["--demo", "--data-dir", str(tmp_path), "--phones", f"{LOOPBACK}:0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as app, ExitStack() as stack:
        stack.callback(app.terminate)
        url = app.stdout.readline().strip()
        assert url.startswith(f"http://{LOOPBACK}:")
        phone = handset(url, 0, locale="fr")
        phone.tap("defend")
        phone.says("Chloé défend l’Afrique")
        assert phone.page.evaluate("[...document.images].every((each) => each.naturalWidth)")
        # The map takes Qt's JPEG plugin, as the pictures for a television do.
        assert phone.context.request.get(f"{url}/../page/map.jpg").body().startswith(b"\xff\xd8")


def test_a_tribute_paid_while_typing_plus_three_is_kept(party, table, handset):
    phone = handset(party.start().pairing.join_url, 0)
    table.referee.play(Correct(holders={"europe": 0}, figures={0: {"coins": 2}}))
    phone.tap("figure.coins", "pad.plus", "pad.3")
    phone.says("2+3")
    table.tap("gold")
    phone.says("3+3")
    phone.tap("done")
    until(lambda: table.state.cities[0].coins == 6)


def test_a_pad_stays_open_while_it_can_and_says_why_it_closes(party, table, handset):
    contender, bystander = (
        handset(party.start().pairing.join_url, 0),
        handset(party.pairing.join_url, 2),
    )
    for phone in (contender, bystander):
        phone.tap("figure.coins", "pad.8")
    open_duel(table)
    contender.says("What you typed was not saved. Your figures are locked.")
    table.referee.play(Settle(bids={0: 3, 1: 2}))
    bystander.on("verdict")
    to_scoring(table.referee)
    bystander.on("score")
    bystander.tap("done")
    until(lambda: table.state.cities[2].coins == 8)
    bystander.tap("cell.wonder", "pad.7")
    table.tap("finish")
    bystander.says("What you typed was not saved. The game is over.")


def test_an_announcement_left_unconfirmed_is_said_to_be_late(party, table, handset):
    phone = handset(party.start().pairing.join_url, 0)
    phone.tap("land.europe")
    table.tap("gold")
    phone.says("The table moved on before you announced.")


def test_a_phone_says_why_its_sealed_bid_is_asked_again(party, table, handset):
    phone, said = handset(party.start().pairing.join_url, 0), "cancelled your sealed bid"
    open_duel(table)
    until(lambda: phone.offers("coin.2"))
    assert said not in phone.text()
    phone.tap("coin.2", "seal")
    phone.says("Bid sealed")
    for cancel, reopen in ((table.referee.undo, ["gold", "confirm"]), (table.launch, ["confirm"])):
        cancel()
        phone.says(said)
        table.tap(*reopen)
        phone.page.reload()
        phone.says(said)
        phone.tap("coin.3", "seal")
        phone.says("Bid sealed")
        assert said not in phone.text()


def test_phones_and_televisions_say_that_the_table_has_stopped(party, table, handset):
    phone = handset(party.start().pairing.join_url, 0)
    screen = handset(party.pairing.watch_url, locale="fr", size=(1280, 720))
    until(lambda: screen.page.is_visible("#board"))
    table.tap("menu", "phones", "stop", "choice.0")
    phone.says("The table has stopped using phones.")
    screen.says("La table a arrêté les téléphones. Pour un nouveau code, ouvrez")
    assert not screen.page.is_visible("#board") and not phone.offers("me")


@pytest.mark.parametrize("size", [(375, 553), (320, 568), (667, 331)], ids=str)
def test_every_rival_and_every_key_fits_a_small_screen(party, table, handset, size):
    phone = handset(party.start(8, cities=True).pairing.join_url, 0, size=size, locale="fr")
    referee = table.referee
    assert phone.faults() == []
    assert phone.hidden_below() == 0
    referee.play(*(Announce(seat=seat, continent="africa") for seat in range(8)), Proceed())
    for coins, key in ((19, "coin.19"), (25, "digit.0"), (6, "coin.6")):
        referee.play(Correct(figures={0: {"coins": coins}}))
        referee.open_bidding()
        referee.seal(1, 2, referee.auction_id)
        phone.says(f"{coins} pièces")
        until(lambda key=key: phone.offers(key) and phone.page.locator(".wax").count())
        assert phone.faults() == []
        assert phone.box(".row:last-child")["bottom"] <= phone.box("main")["bottom"]
        assert phone.box("[data-key=seal]")["bottom"] <= size[1]
        assert phone.box(".wax")["right"] + 3 <= phone.box(".row:nth-child(2) .who")["left"]


def test_a_page_that_scrolls_shows_it_and_a_toast_covers_nothing(party, table, handset):
    phone = handset(party.start().pairing.join_url, 0, size=(320, 480), locale="fr")
    to_scoring(table.referee)
    until(lambda: phone.page.locator("body.more").count())
    phone.page.eval_on_selector("main", "(it) => it.scrollTo(0, it.scrollHeight)")
    until(lambda: not phone.page.locator("body.more").count())
    table.close()
    phone.says("Recherche de la table")
    assert phone.box(".toast")["bottom"] <= phone.box("main")["top"]


def test_the_full_screen_button_is_clear_of_the_board(party, handset):
    screen = handset(party.start().pairing.watch_url, size=(1280, 720))
    until(lambda: screen.page.is_visible("#full"))
    assert screen.box("#board")["bottom"] <= screen.box("#full")["top"]
