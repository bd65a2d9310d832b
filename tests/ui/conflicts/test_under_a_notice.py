"""A notice lowers the ring, which must still hold its keys and its button."""

import pytest

from territoires_gui.rules.commands import JumpToConflicts
from tests.ui.auction.contests import box
from tests.ui.board.lands import play, seated
from tests.ui.repeats import one_by_default


@pytest.mark.parametrize("expansions", one_by_default(True, False))
@pytest.mark.parametrize("size", one_by_default((910, 480), (910, 569), (1024, 640)))
def test_fight_and_the_keys_keep_clear_of_eight_cities(app, size, expansions):
    seated(app, 8, size, "fr", holders={"africa": 1}, leaders=expansions)
    play(app, JumpToConflicts())
    app.find("notice")
    cities = [box(app.find(f"city.{seat}")).adjusted(-6, -6, 6, 6) for seat in range(8)]
    for name in ("goOn", "asked", "amount.0", "amount.other"):
        assert not any(map(box(app.find(name)).intersects, cities)), name
