"""TERRITOIRES_MONKEY="100-140x1000" runs those seeds, for a thousand actions each, with -m ""."""

import os
import re

import pytest

from tests.model.evenings import finished, takes
from tests.ui.history.shelf import store
from tests.ui.monkey import Monkey, confined

_ASKED = re.fullmatch(r"(\d+)-(\d+)x(\d+)", os.environ.get("TERRITOIRES_MONKEY", "0-3x120"))
FIRST, LAST, ACTIONS = map(int, _ASKED.groups())
# It is let loose at each in turn, and goes where it likes from there.
STOPS = ("board", "auction", "conflicts", "scores", "podium", "recordsPage")


@pytest.mark.exhaustive
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_no_fault_and_no_dead_end(app, tmp_path, qtbot, qtlog, seed):
    def check():
        assert not raised
        assert not [each.message for each in qtlog.records if not each.ignored]
        assert not app.phone_service.serving or app.phone_service.hub.pairing.host == "127.0.0.1"

    store(app, finished({"Chloé": 50, "Marc": 40, "Inès": 45}, *takes(0, "europe")))
    with confined(tmp_path) as documents, qtbot.captureExceptions() as raised:
        app.launch(size=(1024, 640), tabletop=bool(seed & 2))
        app.start((5, 2, 8, 3, 4, 7, 6)[seed % 7], leaders=seed % 3 == 0)
        monkey = Monkey(app, seed, documents, motion=bool(seed & 1))
        try:
            for stop in STOPS:
                monkey.play_to(stop)
                for _ in range(ACTIONS // len(STOPS)):
                    monkey.act()
                    check()
            monkey.play_to("podium")
            check()
        finally:
            print(dict(monkey.seen), *monkey.trail, sep="\n")
    assert monkey.seen.keys() >= set(STOPS)
    assert any(place.endswith("Sheet") for place in monkey.seen)
