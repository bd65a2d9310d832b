"""Several devices type, seal, restart and move on, over a network that delays them.

The test keeps its own book of what people gave or were shown, and never asks the rules what a
guess is.
"""

import re
from collections import Counter, defaultdict
from random import Random

import pytest

from territoires_gui.model import events as ev
from territoires_gui.model.evolve import evolve
from territoires_gui.referee.parties import COMPUTER, TABLET, seated
from tests.referee.evening import NAMES

DEVICES = [COMPUTER, TABLET, *map(seated, range(3))]
STRENGTH = ("shields", "stages")


def turn_of(state):
    """A figure is known for this long. No card is played after the last conflicts."""
    return state.age, state.turn, state.phase in ("conflicts", "scoring", "finished")


def grounds(state, event):
    if isinstance(event, ev.Settled) and len(event.verdict.terms) > 1:
        return [(each.seat, figure) for each in event.verdict.terms for figure in STRENGTH]
    if isinstance(event, ev.Fought):
        return [(seat, "shields") for seat in state.order]
    if isinstance(event, ev.GameEnded):
        return [(seat, "coins") for seat in state.order]
    return []


class Crowd:
    def __init__(self, table, dice):
        self.table, self.dice = table, dice
        self.given = defaultdict(set)  # the values vouched for, by turn, seat and figure
        self.entries = {}  # under way, by device: the cell, and the game as it began
        self.known_typing = {}  # those that the referee has heard of: the seat, by device
        self.seals = []  # on their way
        self.sealed = {}  # by seat
        self.met = Counter()
        for seat in range(3):
            for figure in STRENGTH:
                self.given[turn_of(table.state), seat, figure].add(0)

    @property
    def history(self):
        return self.table.games.current.history

    def send(self, device, control, **chosen):
        """Gives the reply and what was asked. Most questions get a yes."""
        before, asked = self.history, ""
        reply = self.table.send(control, device, **chosen)
        while reply.question and self.dice.random() < 0.8:
            assert self.history is before
            asked += f"{reply.question.text}\n"
            reply = self.table.send(reply.question.yes, device)
        if reply.refusal or reply.question:
            assert self.history is before
        for figure, shown in re.findall(r"^(Shields|Stages|Coins): (.*\?\))$", asked, re.M):
            for name, value in re.findall(r"(\w+)\u00a0\((\d+)\?", shown):
                self.given[turn_of(before.state), NAMES.index(name), figure.lower()].add(int(value))
        return reply, asked

    def begin_entry(self, device):
        view, seat = self.table.view(device), self.own(device)
        if view.pad and self.dice.random() < 0.7:
            cell = self.table.score_cell(seat, "guilds", device)
        else:
            cell = view.seats[seat].figures[self.dice.choice(["shields", "stages", "coins"])]
        if cell.intent and device not in self.entries:
            self.entries[device] = cell, self.table.state
            if self.dice.random() < 0.6:  # else it is offline
                self.table.typing(cell, device)
                self.known_typing[device] = seat

    def end_entry(self, device):
        if device not in self.entries:
            return
        cell, then = self.entries.pop(device)
        seat, value, before = cell.intent.seat, self.dice.randint(2, 4), self.table.state
        reply, _ = self.send(device, cell, typed=str(value))
        self.table.typing(cell, device, on=False)
        self.known_typing.pop(device, None)
        late = (turn_of(then), then.phase) != (turn_of(before), before.phase)
        if reply.refusal or reply.question:
            self.met["returned"] += 1
            assert late or "Bids have been seen" in (reply.refusal or "") or reply.question
            return
        self.met["late" if late else "in time"] += 1
        if cell.key == "guilds":
            assert self.table.state.pad[seat]["guilds"] == value
            return
        states = self.history.states[: self.history.cursor]
        turn = turn_of(then)
        if not any((turn_of(s), s.phase) == (turn, then.phase) for s in states):
            turn = turn_of(before)  # its moment was undone
        self.given[turn, seat, cell.key].add(value)
        assert any(
            getattr((each.before_verdict or each).cities[seat], cell.key) == value
            for each in states
            if turn_of(each) == turn
        )

    def announce(self, device):
        offers = self.table.view(device).seats[self.own(device)].announce
        if offers:
            self.send(device, offers["europe" if self.dice.random() < 0.8 else "africa"])

    def choose_bid(self, device):
        auction = self.table.view(device).auction
        for row in auction.rows if auction else ():
            if row.pad and (row.status == "awaited" or self.dice.random() < 0.2):
                self.seals.append((device, row.pad.seal, self.dice.randint(2, 4)))
        if self.dice.random() < 0.7:
            self.deliver_bids(device)

    def deliver_bids(self, _):
        while self.seals:
            device, seal, coins = self.seals.pop(0)
            if not self.send(device, seal, coins=coins)[0].refusal:
                state, self.sealed[seal.seat] = self.table.state, coins
                for figure in STRENGTH:
                    value = getattr(state.cities[seal.seat], figure)
                    self.given[turn_of(state), seal.seat, figure].add(value)

    def move_on(self, device, name="go_on"):
        view, before = self.table.view(device), self.table.state
        control = getattr(view, name)
        if name == "go_on" and view.clock.conflicts and self.dice.random() < 0.15:
            control = view.clock.conflicts
        if not control or (name == "go_on" and view.podium):
            return
        if name == "go_on" and view.clock.closing and self.dice.random() < 0.3:
            control = self.dice.choice(view.clock.hands).close
        _, asked = self.send(device, control)
        after = self.table.state
        if (turn_of(before), before.phase) == (turn_of(after), after.phase):
            return
        revealed = after.verdict and after.contest == before.contest
        for where, seat in self.known_typing.items():
            bystander = revealed and seat not in [each.seat for each in after.verdict.terms]
            if not bystander and (where != device or where.is_table):
                self.met["overtaken"] += 1
                assert re.search(f"Still typing:.*{NAMES[seat]}", asked)

    def undo(self, device):
        self.move_on(device, "undo")

    def time_passes(self, _):
        before = self.table.state
        self.table.wait()
        if self.table.state is not before:
            contenders = {each.seat for each in self.table.state.verdict.terms}
            assert contenders.isdisjoint(self.known_typing.values())

    def restart(self, _):
        self.table.restart()
        self.known_typing.clear()
        self.met["restart"] += 1

    def own(self, device):
        return self.dice.randrange(3) if device.is_table else device.seat

    def check_bids(self):
        """Each is still sealed, was revealed as it was sealed, or is known to have gone."""
        view, verdict = self.table.view(), self.table.state.verdict
        rows = {row.seat: row for row in view.auction.rows} if view.auction else {}
        for seat, coins in list(self.sealed.items()):
            if seat in rows and rows[seat].status == "sealed":
                continue
            del self.sealed[seat]
            if verdict and len(verdict.terms) > 1:
                self.met["revealed"] += 1
                assert rows[seat].bid == coins
            elif not verdict:
                assert any("bid" in text for text in self.table.notices(seated(seat)))

    def check_results(self):
        history = self.history
        for state, step in zip(history.states, history.steps[1 : history.cursor], strict=False):
            for event in step:
                for seat, figure in grounds(state, event):
                    self.met[event.type] += 1
                    value = getattr(state.cities[seat], figure)
                    assert value in self.given[turn_of(state), seat, figure], (event, seat, figure)
                state = evolve(state, event)


def play(table, seed, actions):
    crowd = Crowd(table, Random(seed))
    weights = {
        crowd.begin_entry: 5,
        crowd.end_entry: 4,
        crowd.announce: 4,
        crowd.choose_bid: 5,
        crowd.deliver_bids: 1,
        crowd.move_on: 4,
        crowd.undo: 0.5,
        crowd.time_passes: 1,
        crowd.restart: 0.2,
    }
    for number in range(actions):
        (act,) = crowd.dice.choices(list(weights), list(weights.values()))
        act(crowd.dice.choice(DEVICES))
        crowd.check_bids()
        if number % 20 == 19:
            crowd.check_results()
    return crowd.met


@pytest.mark.parametrize(
    "holder_defends", [False, pytest.param(True, marks=pytest.mark.exhaustive)]
)
def test_no_result_rests_on_a_guess_and_each_entry_is_applied_or_returned(evening, holder_defends):
    met = Counter()
    for seed in range(2):
        met += play(evening(holder_defends=holder_defends), 2 * seed + holder_defends, 500)
    hard = {
        "settled",
        "fought",
        "game_ended",
        "revealed",
        "late",
        "returned",
        "overtaken",
        "restart",
    }
    assert hard <= met.keys()
