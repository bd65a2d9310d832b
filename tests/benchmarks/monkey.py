"""Taps whatever a game has on offer, but never what leaves the game or reaches beyond the app.

The tests' monkey goes everywhere, but is three times slower and has a memory of its own.
"""

import json

from PySide6.QtCore import QPointF, Qt

from tests.benchmarks.player import ON_OFFER
from tests.benchmarks.timing import HD

SHEETS = ("correct", "jump", "chronicle", "rules")
LEAVING = ("podium.home", "podium.keep", "podium.new", "podium.records", "practice", "speaker")
CONTROLS = f"""JSON.stringify({ON_OFFER % "item.closeGuard && item.width > 0"}.map(it => {{
    const middle = it.mapToItem(null, it.width / 2, it.height / 2);
    return [it.objectName, middle.x, middle.y];
}}))"""


def act(player, random):
    controls = {
        name: QPointF(x, y)
        for name, x, y in json.loads(player.evaluate(CONTROLS))
        if name and 1 < x < HD[0] - 1 and 1 < y < HD[1] - 1
    }
    names = [name for name in controls if not name.endswith(LEAVING)]
    strayed = any(name.startswith(("menu.", "keep.", "file.", "export")) for name in controls)
    if strayed or not names or random.random() < 0.1:
        player.key(Qt.Key.Key_Escape)
    elif "goOn" in names and random.random() < 0.15:
        player.click(controls["goOn"])
    elif (name := random.choice(names)) == "menu":
        player.interface.asked.emit(random.choice(SHEETS if "clock" in names else SHEETS[2:]))
    else:
        player.click(controls[name])
    player.frame()
