"""Undo gives back what everyone saw entered, and nothing that was secret."""

import pytest

from territoires_gui.model.state import Phase
from tests.ui.auction.contests import Backstage, bid, contest


@pytest.mark.parametrize("real_coins", [True, False])
def test_undoing_a_verdict_gives_back_only_bids_shown_in_fists(app, real_coins):
    contest(app.launch(real_coins=real_coins))
    for seat, coins in enumerate((3, 2)):
        app.tap(f"fist.{seat}.{coins}") if real_coins else bid(app, seat, coins)
    app.taps_on("goOn", "undo")
    if not real_coins:
        app.tap("realCoins")
    assert app.state.phase is Phase.AUCTION
    assert [app.get(key, "on") for key in ("fist.0.3", "fist.1.2")] == [real_coins] * 2


def test_undoing_the_conflicts_gives_them_back_as_they_were_filled(app):
    Backstage(app.start(3, cities=True)).to_conflicts()
    app.taps_on("amount.4", "diplomacy.1", "goOn", "yes", "undo")
    assert app.state.phase is Phase.CONFLICTS
    assert "4" in app.texts("shields.0") and app.get("diplomacy.1", "Accessible.checked")
