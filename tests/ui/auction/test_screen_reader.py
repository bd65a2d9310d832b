import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.ui.accessible import tree
from tests.ui.auction.contests import bid, contest, overview
from tests.ui.desktop import openbox
from tests.xserver import xvfb


def names(app, role):
    app.settle()
    usable = (node for node in tree(app.window) if not node.states & {"invisible", "disabled"})
    return [node.name for node in usable if node.role == role]


def test_each_control_of_a_row_says_whose_it_is(app):
    contest(app)
    bid(app, 0, 3)
    assert "Marc: Shields, 1" in names(app, "Button") + names(app, "CheckBox")
    assert {"Marc, Bid", "Chloé, Bid sealed", "Marc, Correct a figure"} <= set(
        names(overview(app), "Button")
    )


def test_the_shuffled_coins_are_offered_in_order_and_nothing_behind_them(app):
    contest(app.launch(tabletop=True, real_coins=False))
    app.tap("bid.0")
    buttons = names(app, "Button")
    assert buttons[:8] == [f"{coins} coins" for coins in range(2, 10)]
    assert "Marc, Bid" not in buttons


def test_each_row_of_a_verdict_gives_every_term(app):
    contest(app).seal(1, 3)
    bid(app, 0, 5)
    app.taps_on("goOn", "bids")
    assert names(app, "Grouping")[-2:] == [
        "Chloé: Bid 5, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 5",
        "Marc: Bid 3, Shields 0, Wonder 0, Holder 0, Defeats 0, Total 3",
    ]


@pytest.mark.system
def test_a_duel_is_played_from_outside_through_at_spi(tmp_path):
    here = Path(__file__).parent
    app = [sys.executable, "-m", "territoires_gui", "--lang", "en", "--data-dir", str(tmp_path)]
    with xvfb() as env, openbox(env):
        for name in ("AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE"):
            env.pop(name, None)
        env |= {"XDG_RUNTIME_DIR": str(tmp_path), "GSETTINGS_BACKEND": "memory"}
        reader = ["/usr/bin/python3", here / "screen_reader.py", tmp_path / "report.json"]
        with (tmp_path / "log").open("w") as log:
            command = ["dbus-run-session", "--", *reader, *app]
            done = subprocess.run(command, env=env, cwd=here.parents[2], stderr=log, timeout=240)
    log = (tmp_path / "log").read_text()
    assert done.returncode == 0 and "Traceback" not in log, log
    report = json.loads((tmp_path / "report.json").read_text())
    before, verdict = " | ".join(report["said"]).split("Player 2 dominates Europe. ")
    assert "The contest for Europe" in before and "All the bids are in." in before
    assert "Player 1. Everyone else, look away." in before
    # Only the second bidder asked to hear their bid.
    assert before.count("coins") == 1 and "| 3 coins |" in before
    assert verdict.startswith("Player 2 pays 3 coins to the bank.")
    assert "Turn 2" in verdict and "Player 2 takes 1 coin" in verdict
    assert not any("coins" in name for name in report["focused"])
    assert "Player 2, holds: Europe" in report["names"]
    assert report["exit"] == 0
