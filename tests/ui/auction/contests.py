"""Auctions and conflicts set up through the referee, and what players then do on the screen."""

from territoires_gui.referee.parties import COMPUTER
from tests.referee.agreeing import agreed
from tests.referee.evening import Evening


class Backstage(Evening):
    """The app's own referee, as another device reaches it."""

    def __init__(self, app):
        self.referee, self.games, self.settings = app.referee, app.games, app.settings

    def insist(self, control, by=COMPUTER, **chosen):
        """Whatever is asked."""
        assert agreed(self.referee, by, control.intent.but(**chosen)).refusal is None


def overview(app):
    """Puts away the pad that has opened by itself, if one has."""
    app.settle()
    if app.has("privatePad"):
        app.tap("back")
    return app


def open_pad(app, seat):
    if not (app.has("privatePad") and app.get("privatePad", "seat") == seat):
        overview(app).tap(f"bid.{seat}")
    app.pass_time()


def contest(app, seats=(0, 1), coins=9, players=3, holder=None, figures=(), later=False, **options):
    """A new game, in which these seats are about to bid for Europe, with no pad open.

    With `later`, a turn has passed since the figures were entered, so they are guesses.
    """
    table = Backstage(app.start(max(players, *(seat + 1 for seat in seats)), **options))
    if holder is not None:
        table.give("europe", holder)
    for figure in figures:
        table.write(*figure)
    for seat in seats:
        table.write(seat, "coins", coins)
    if later:
        table.go_on()
    for seat in seats:
        table.announce(seat, "europe")
    table.insist(table.view().go_on)
    overview(app).find("auction")
    return table


def bid(app, seat, coins):
    open_pad(app, seat)
    app.taps_on(f"coin.{coins}", "seal")


def sealed(app):
    return {row.seat for row in app.view.auction.rows if row.status == "sealed"}


def revealed(app):
    return {terms.seat: terms.bid for terms in app.state.verdict.terms}


def totals(app):
    """As they are shown."""
    app.settle()
    shown = (item for item in app.items() if item.objectName().startswith("total."))
    return {int(i.objectName()[6:]): int(i.property("text").replace("−", "-")) for i in shown}


def sounds(app, name="auction"):
    """Fills with the names of the sounds asked for."""
    heard = []
    app.get(name, "session").sounded.connect(heard.append)
    return heard


def angle(app, name):
    """How far an item is turned on the screen."""
    item, turned = app.find(name), 0
    while item is not None:
        turned, item = turned + item.rotation(), item.parentItem()
    return round(turned) % 360


def box(item):
    return item.mapRectToScene(item.boundingRect())
