from territoires_gui.referee.evening.hints import NAMES as HINTS
from territoires_gui.rules.commands import Correct, JumpTo
from tests.ui.board.lands import announce, play
from tests.ui.display.watching import picture, watch


def take(app, shoot):
    app.settings.change(hints_dismissed=HINTS)
    app.demo()
    shoot("board.jpg")
    shoot("display.jpg", picture(watch(app, (1600, 900))))
    app.key("Ctrl+D")
    app.tap("mat.0")
    shoot("corrections.jpg")

    app.settings.change(tabletop=True)
    app.resize(1440, 900)
    figures = {seat: {"shields": seat * 3 % 5, "stages": seat % 3} for seat in range(8)}
    holders = {"europe": 1, "africa": 4, "asia": 2}
    play(app.start(8), Correct(holders=holders, figures=figures), JumpTo(turn=2), JumpTo(turn=3))
    announce(app, africa=[0, 6])
    shoot("tabletop.jpg")
