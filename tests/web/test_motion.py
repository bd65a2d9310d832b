"""The reveal and the podium keep their secret until the end, and an idle page does nothing."""

import pytest

from territoires_gui.rules.commands import Correct, Score, Settle
from tests.web.party import duel, go_on, to_scores, undo

pytestmark = pytest.mark.system

# Every state that the page has been in, however briefly.
FILM = """() => {
    window.film = [];
    const text = (selector) => [...document.querySelectorAll(selector)].map((it) => it.textContent);
    new MutationObserver(() => window.film.push({
        totals: text(".total, .rank > b"),
        coins: text(".drop").length,
        told: text(".won, .told, .payment, .holding, .wash[src*=europe], .first, .step").length > 0,
        text: text("#app, #voice").join(),
    })).observe(document.body, {subtree: true, childList: true, characterData: true});
}"""
TIMERS = """window.timers = new Map();
    const [set, clear] = [setTimeout, clearTimeout];
    window.setTimeout = (run, delay) => {
        const id = set(() => (timers.delete(id), run()), delay);
        timers.set(id, delay);
        return id;
    };
    window.clearTimeout = (id) => (timers.delete(id), clear(id));"""


def test_coins_drop_together_and_nothing_names_the_winner_before_the_last(party, rig):
    rig.start()
    television = party.television((640, 360), motion=True)
    rig.referee.play(Correct(figures={0: {"shields": 3}, 1: {"defeats": 2}}))
    duel(rig)
    television.on("auction")
    television.page.evaluate(FILM)
    rig.referee.play(Settle(bids={0: 2, 1: 8}))
    television.says("Marc pays 8 coins")
    film = [each for each in television.page.evaluate("film") if each["totals"]]
    suspense = [each for each in film if not each["told"]]
    assert suspense[0]["totals"] == ["3", "−2"] and film[-1]["totals"] == ["5", "6"]
    for each in suspense:
        chloe, marc = (int(total.replace("−", "-")) for total in each["totals"])
        assert chloe - 3 == min(2, marc + 2) and each["coins"] == chloe - 3 + marc + 2
        assert rig.view().auction.verdict.headline not in each["text"]
    assert all(each["coins"] == 10 for each in film if each["told"])
    assert television.page.locator("[data-name='wash.europe.blue'].spreads").count() == 1
    television.shows("verdict")
    assert television.screen() == "board" and television.text("total.1") == "6"


def test_a_tap_skips_the_reveal_and_undo_and_loading_replay_nothing(party, rig):
    rig.start()
    phone = party.phone(0, motion=True)
    duel(rig, coins=40)
    phone.on("bid")
    # With the page's clock stopped, only the tap can end it.
    phone.page.evaluate("() => { const now = performance.now(); performance.now = () => now; }")
    rig.referee.play(Settle(bids={0: 40, 1: 2}))
    phone.on("verdict")
    assert phone.text("figure.coins") == "40" and not phone.has("goOn")
    phone.page.wait_for_timeout(350)
    phone.tap_at((100, 200))
    phone.says("Chloé pays 40 coins")
    go_on(rig)
    phone.wait(lambda: not phone.has("verdict"), "next turn")
    undo(rig)
    phone.says("Chloé pays 40 coins")
    phone.page.reload()
    phone.shows("verdict")
    assert phone.has("goOn") and not phone.page.locator(".fresh, .revealing").count()


def test_tribute_flies_and_then_the_page_is_still(party, rig):
    rig.start()
    tablet = party.tablet(motion=True, script=TIMERS)
    rig.referee.play(Correct(holders={"africa": 1}))
    go_on(rig)
    tablet.shows("flight.1")
    tablet.wait(lambda: not tablet.has("flight.1"), "landing")
    running = "document.getAnimations().filter((it) => it.playState === 'running').length"
    tablet.wait(lambda: tablet.page.evaluate(running) == 0, "stillness")
    # Only the watch kept on the socket.
    assert tablet.page.evaluate("[...timers.values()]") == [8000]


def test_the_podium_counts_up_before_any_screen_names_the_winner(party, rig):
    rig.start()
    phone = party.phone(0, motion=True)
    rig.referee.play(Correct(holders={"africa": 1}))
    to_scores(rig)
    rig.referee.play(Score(seat=0, entry="wonder", value=9))
    phone.on("scores")
    phone.page.evaluate(FILM)
    go_on(rig)
    phone.says("Marc wins")
    counting = [each for each in phone.page.evaluate("film") if each["totals"] and not each["told"]]
    assert ["10", "6", "1"] in [each["totals"] for each in counting]
    assert not any("wins" in each["text"] for each in counting)
