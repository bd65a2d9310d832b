"""Browsers round one table, each behind a relay of its own, and the computer's own moves."""

from contextlib import ExitStack

from territoires_gui.model.state import Phase
from territoires_gui.rules.commands import Announce, Correct, Proceed
from tests.phones.relay import Relay
from tests.phones.rig import LOOPBACK
from tests.web.browser import TABLET, TELEVISION, Device


class Party(ExitStack):
    def __init__(self, browser, rig):
        super().__init__()
        self.browser, self.rig = browser, rig
        self.devices = []

    def open(self, url, delay=0.0, rate=None, source=None, **options):
        relay = self.enter_context(Relay(self.rig.port, delay, rate, source))
        device = Device(self.browser, relay.url(url), relay=relay, **options)
        self.callback(device.context.close)
        self.devices.append(device)
        return device

    def phone(self, seat=None, **options):
        phone = self.open(self.rig.url(), **options)
        if seat is not None:
            phone.tap(f"seat.{seat}")
            phone.shows("me")
            phone.taps = 0
        return phone

    def tablet(self, size=TABLET, **options):
        tablet = self.open(self.rig.url("table"), size=size, **options)
        tablet.shows("menu")
        return tablet

    def television(self, size=TELEVISION, **options):
        television = self.open(self.rig.url("watcher"), size=size, **options)
        television.shows("last")
        return television

    def check(self):
        assert [error for each in self.devices for error in each.errors] == []
        requests = (url for each in self.devices for url in each.requests)
        assert all(url.startswith((f"http://{LOOPBACK}:", "blob:", "data:")) for url in requests)


def duel(rig, seats=(0, 1), coins=9, continent="europe"):
    rig.referee.play(
        Correct(figures={seat: {"coins": coins} for seat in seats}),
        *(Announce(seat=seat, continent=continent) for seat in seats),
        Proceed(),
    )


def row(rig, seat):
    return next(each for each in rig.view().auction.rows if each.seat == seat)


def seal(rig, seat, coins):
    rig.play(row(rig, seat).pad.seal, coins=coins)


def go_on(rig):
    rig.play(rig.view().go_on.intent)


def undo(rig):
    rig.play(rig.view().undo.intent)


def bids(rig):
    return {each.seat: each.bid for each in rig.state.verdict.terms}


def to_scores(rig):
    rig.play_to(Phase.SCORING)
