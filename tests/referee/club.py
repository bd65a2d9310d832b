"""A referee over a folder of past games, driven by JSON alone."""

import json
import os
import time
from base64 import b64encode
from dataclasses import replace
from datetime import timedelta

from territoires_gui.referee import intents
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.referee import Referee
from territoires_gui.storage.exchange import export
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from tests.storage.samples import saved


class Club:
    def __init__(self, data_dir, party=COMPUTER):
        self.data_dir, self.party, self.folder = data_dir, party, GameFolder(data_dir)
        self._start()

    def _start(self):
        self.timers, self.games = [], OpenGames(self.folder)
        self.referee = Referee(self.games, SettingsFile(self.data_dir), self._after)

    def _after(self, ms, then):
        if ms == 0:
            self.timers.append(then)

    def close(self):
        self.referee.close()

    def relaunch(self):
        self.close()
        self._start()
        self.send({"type": "launch"}, party=COMPUTER)
        return self

    def store(self, *histories):
        return [saved(self.folder, history) for history in histories]

    def synced(self, path, history, seconds=0, name="copy"):
        """Another version, with a file date later than any."""
        save = self.folder.peek(path)
        other = replace(save, history=history, saved=save.saved + timedelta(seconds=seconds))
        export(other, copy := path.with_stem(name))
        os.utime(copy, (time.time() + 2,) * 2)
        return copy

    def send(self, intent, party=None, wait=True, **chosen):
        intent = intents.parse(json.dumps({**intent, **chosen}))
        reply = self.referee.submit(party or self.party, intent)
        while wait and self.timers:
            self.timers.pop(0)()
        return json.loads(reply.model_dump_json())

    def upload(self, name, content, size=None):
        file = {"name": name, "size": size or len(content), "content": b64encode(content).decode()}
        return self.send(self.view()["evening"]["open_uploads"], files=[file])

    def view(self, party=None):
        return json.loads(self.referee.view(party or self.party).model_dump_json())

    def page(self, name):
        return (self.view()["past"] or {}).get(name)

    def rows(self):
        self.send({"type": "show_past_games"})
        return self.page("games")["rows"]

    def row(self, path):
        return next(row for row in self.rows() if row["game"] == path.name)

    def review(self, path):
        self.send(self.row(path)["choose"])
        return self.page("chronicle")

    def figures(self):
        self.send({"type": "show_records"})
        return self.page("records")["figures"]

    def wins(self):
        return {each["title"]: each["note"] for each in self.figures()["players"]}

    @property
    def alerts(self):
        return self.view()["alerts"]

    def answer(self, offer):
        alert = self.alerts[0]
        self.send(alert["close"])
        return self.send(alert["offers"][offer]["intent"])

    @property
    def on_the_table(self):
        return self.games.current and self.games.current.history
