"""A notice lowers the ring, which must still hold its keys and its button."""

from territoires_gui.rules.commands import JumpToConflicts
from tests.ui.board.lands import play, seated


def test_fight_covers_no_city_of_eight_in_the_smallest_window(app):
    play(seated(app, 8, (1024, 640), "fr", holders={"africa": 1}), JumpToConflicts())
    app.find("notice")
    fight, *cities = (
        item.mapRectToScene(item.boundingRect())
        for item in map(app.find, ("gold", *(f"city.{seat}" for seat in range(8))))
    )
    assert not any(fight.intersects(city) for city in cities)
