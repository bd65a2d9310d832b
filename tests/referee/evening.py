"""A referee on a folder of its own, driven as its clients drive it: by views and JSON."""

import json

from territoires_gui.model.setup import Continent
from territoires_gui.referee import intents
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.referee import Referee
from territoires_gui.rules import new_game
from territoires_gui.rules.decide import opening
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile

NAMES = ["Ada", "Bruno", "Chloé", "Dara", "Émile", "Farid", "Gaëlle", "Hugo"]


def offered(view):
    """Every intent in it."""

    def walk(value):
        if isinstance(value, intents.Intent):
            yield value
        elif isinstance(value, dict | tuple):
            for each in value.values() if isinstance(value, dict) else value:
                yield from walk(each)
        elif hasattr(type(value), "model_fields"):
            yield from walk(vars(value))

    return list(walk(view))


class Evening:
    def __init__(self, folder, players=3, **options):
        self.folder = folder
        self._launch()
        self.games.start(opening(new_game(NAMES[:players], **options).setup))

    def _launch(self):
        self.timers = []
        self.games, self.settings = OpenGames(GameFolder(self.folder)), SettingsFile(self.folder)
        self.referee = Referee(self.games, self.settings, lambda _, then: self.timers.append(then))

    def restart(self):
        path = self.games.current.path
        self.games.close()
        self._launch()
        self.games.open(path)

    def wait(self):
        """Until every countdown has run out."""
        while self.timers:
            self.timers.pop(0)()

    @property
    def state(self):
        return self.games.current.history.state

    def view(self, party=COMPUTER):
        return self.referee.view(party)

    def notices(self, party=COMPUTER):
        return [notice.text for notice in self.view(party).notices]

    def send(self, control, by=COMPUTER, **chosen):
        intent = getattr(control, "intent", control)
        sent = json.dumps({**intent.model_dump(mode="json"), **chosen})
        return self.referee.submit(by, intents.parse(sent))

    def do(self, control, by=COMPUTER, **chosen):
        reply = self.send(control, by, **chosen)
        assert (reply.refusal, reply.question) == (None, None)

    def confirm(self, control, by=COMPUTER, **chosen):
        """Gives the question, after answering yes."""
        question = self.send(control, by, **chosen).question
        self.do(question.yes, by)
        return question.text

    def agree(self, control, by=COMPUTER, **chosen):
        """Whatever is asked."""
        reply = self.send(control, by, **chosen)
        while reply.question:
            reply = self.send(reply.question.yes, by)
        assert reply.refusal is None

    def go_on(self, by=COMPUTER):
        self.do(self.view(by).go_on, by)

    def undo(self, by=COMPUTER):
        self.do(self.view(by).undo, by)

    def announce(self, seat, continent, by=COMPUTER):
        self.do(self.view(by).seats[seat].announce[Continent(continent)], by)

    def cell(self, seat, figure, by=COMPUTER):
        return self.view(by).seats[seat].figures[figure]

    def write(self, seat, figure, typed, by=COMPUTER):
        self.do(self.cell(seat, figure, by), by, typed=str(typed))

    def give(self, continent, seat, **chosen):
        land = next(each for each in self.view().lands if each.continent == continent)
        self.do(land.correct, seat=seat, **chosen)

    def row(self, seat, by=COMPUTER):
        return next(row for row in self.view(by).auction.rows if row.seat == seat)

    def seal(self, seat, coins, by=COMPUTER, **chosen):
        self.do(self.row(seat, by).pad.seal, by, coins=coins, **chosen)

    def duel(self, seats=(0, 1), coins=9):
        for seat in seats:
            self.write(seat, "coins", coins)
            self.announce(seat, "europe")
        self.go_on()

    def duel_on_guesses(self, seats=(0, 1)):
        """A turn later, when no figure is known."""
        self.go_on()
        for seat in seats:
            self.announce(seat, "europe")
        self.go_on()

    def typing(self, cell, by=COMPUTER, on=True):
        self.do(self.view(by).typing, by, seat=cell.intent.seat, key=cell.key, on=on)

    def fight(self):
        """On the shields as they stand."""
        self.agree(self.view().go_on)

    def to_conflicts(self):
        self.do(self.view().clock.conflicts)

    def to_scores(self):
        while self.view().screen != "scores":
            self.to_conflicts()
            self.fight()

    def score_cell(self, seat, key, by=COMPUTER):
        cells = (cell for row in self.view(by).pad.rows for cell in row.boxes[seat].cells)
        return next(cell for cell in cells if cell.key == key)

    def score(self, seat, key, typed, by=COMPUTER):
        self.do(self.score_cell(seat, key, by), by, typed=str(typed))
