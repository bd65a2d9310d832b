"""Places on the map, and tables set up on it."""

from PySide6.QtCore import QPointF

from territoires_gui.referee.evening.hints import NAMES as HINTS
from territoires_gui.rules.commands import Announce, Correct

INLAND = {"europe": (-4, 40), "africa": (28, 29), "asia": (33, 39)}
OCEAN = (-11, 46)


def project(longitude, latitude):
    """In pixels of world.jpg, as packaging/draw_map.py does it."""
    return 700 + 20 * longitude, 1750 - 23 * latitude


def on_map(app, place):
    x, y = project(*INLAND.get(place, place))
    app.settle()
    spot = app.get("map", f"at(Qt.point({x}, {y}))")
    return app.find("map").mapToScene(QPointF(spot)).toPoint()


def seated(app, players=5, size=(1280, 720), language="en", flat=False, holders=None, **options):
    app.launch(size, language, hints_dismissed=HINTS, tabletop=flat).start(players, **options)
    if holders:
        play(app, Correct(holders=holders))
    return app


def play(app, *commands):
    for command in commands:
        app.referee.play(command)
    app.settle()


def announce(app, **seats):
    """`announce(app, europe=[0, 1])`, behind the screen."""
    play(app, *(Announce(seat=s, continent=land) for land, some in seats.items() for s in some))


def colour_at(app, place):
    app.wait_for_images()
    return app.screenshot().pixelColor(on_map(app, place))


def angle(app, name):
    """How it is turned in the window, clockwise."""
    item = app.find(name)
    along = item.mapToScene(QPointF(1, 0)) - item.mapToScene(QPointF())
    if abs(along.x()) > abs(along.y()):
        return 0 if along.x() > 0 else 180
    return 90 if along.y() > 0 else 270
