from tests.ui.auction.contests import bid, contest

FIGURES = [
    *((0, "shields", 3), (0, "stages", 1), (0, "defeats", 1), (1, "shields", 5)),
    *((2, "shields", 1), (2, "stages", 2), (2, "defeats", 2)),
]


def take(app, shoot):
    table = contest(app, (0, 1), players=5, holder=0, figures=FIGURES, later=True)
    bid(app, 0, 3)
    app.tap("coin.6")
    shoot("bid.jpg")
    app.taps_on("seal", "goOn")
    shoot("verdict.jpg")
    app.taps_on("bids").wait_until(lambda: not app.has("countdown"))
    shoot("auction.jpg")
    app.tap("done")
    table.to_conflicts()
    app.taps_on("amount.4", "amount.7", "amount.2", "amount.5")
    shoot("conflicts.jpg")
    app.settings.change(tabletop=True)
    contest(app, (0, 3), players=5, holder=0, figures=FIGURES)
    app.tap("fist.0.4")
    shoot("real-coins.jpg")
