from tests.ui.scoring.alone import SHEET, choose, to_the_pad, write_sheet

FOUGHT = {"victory": (9, 0, 18, 4, 8), "defeats": (2, 6, 0, 3, 2), "points": (11, 0, 6, 14, 3)}


def take(app, shoot):
    app.resize(1280, 720)
    to_the_pad(app.start(5, leaders=True))
    write_sheet(app, FOUGHT | {key: SHEET[key] for key in ("coins", "wonder", "civilian")})
    choose(app, 0, "commerce")
    app.enter(4)
    app.enter(0)
    shoot("score-pad.png")
    write_sheet(app)
    choose(app, 1, "compass")
    app.taps_on("aristotle", "finish")
    shoot("podium.png")
