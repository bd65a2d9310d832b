from random import Random
from unittest.mock import patch

from tests.ui.history.shelf import evening, past_of, store


def take(app, shoot):
    store(app, *map(evening, range(4)))
    app.resize(1280, 720)
    app.taps_on("new", "back").wait_until(lambda: past_of(app).complete)
    shoot("home.jpg")
    with patch("territoires_gui.referee.evening.setup.Random", lambda: Random(1)):
        app.taps_on("new", "draw", "leaders")
    shoot("setup.jpg")
