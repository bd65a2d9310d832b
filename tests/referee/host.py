"""The least that runs a referee: a folder, a timer, and JSON both ways."""

import json
from types import SimpleNamespace

from territoires_gui.referee import intents
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.referee import Referee
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile


def _read(model):
    return json.loads(model.model_dump_json(), object_hook=lambda found: SimpleNamespace(**found))


class Host:
    def __init__(self, folder):
        self.folder, self.referee = folder, None

    def launch(self, **asked):
        """One that is running is closed first."""
        self.close()
        self.timers = []
        games, settings = OpenGames(GameFolder(self.folder)), SettingsFile(self.folder)
        self.referee = Referee(games, settings, lambda ms, then: self.timers.append((ms, then)))
        self.do(self.evening.launch, **asked)
        return self

    def close(self):
        if self.referee:
            self.referee.close()

    def wait(self, ms=0):
        """Runs the timers set for so long at most, and the immediate ones that they set."""
        due = [timer for timer in self.timers if timer[0] <= ms]
        self.timers = [timer for timer in self.timers if timer[0] > ms]
        for _, then in due:
            then()
        if due:
            self.wait()

    def view(self, party=COMPUTER):
        return _read(self.referee.view(party))

    @property
    def evening(self):
        return self.view().evening

    @property
    def setup(self):
        return self.evening.setup

    def send(self, control, by=COMPUTER, **chosen):
        intent = {**vars(getattr(control, "intent", control)), **chosen}
        return _read(self.referee.submit(by, intents.parse(json.dumps(intent, default=vars))))

    def do(self, control, by=COMPUTER, **chosen):
        reply = self.send(control, by, **chosen)
        assert (reply.refusal, reply.question) == (None, None), reply

    def agree(self, control, by=COMPUTER, **chosen):
        """Gives the questions that it answered with yes."""
        asked, reply = [], self.send(control, by, **chosen)
        while reply.question:
            asked.append(reply.question.text)
            reply = self.send(reply.question.yes, by)
        assert reply.refusal is None, reply
        return asked

    def start(self, *names):
        self.do(self.evening.new_game)
        for card, name in zip(self.setup.cards, names, strict=False):
            self.do(card.edit, name=name)
        self.do(self.setup.start)
        return self
