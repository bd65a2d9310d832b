"""A referee and its server, on loopback and with no window."""

import time
from contextlib import ExitStack
from unittest.mock import patch

from PySide6.QtCore import QCoreApplication, QEvent, QTimer

from territoires_gui.phones import addresses
from territoires_gui.phones.pairing import Role
from territoires_gui.phones.service import PhoneService
from territoires_gui.referee.open_games import OpenGames
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.referee.referee import Referee
from territoires_gui.rules import new_game
from territoires_gui.rules.decide import opening
from territoires_gui.storage.folder import GameFolder
from territoires_gui.storage.settings import SettingsFile
from tests.referee.agreeing import agreed

LOOPBACK = "127.0.0.1"
NAMES = ("Chloé", "Marc", "Inès", "Théo", "Zoé", "Yann", "Maximilienne", "Bo")


def until(condition, seconds=20):
    """Runs Qt's events until the condition holds, and gives its value."""
    deadline = time.monotonic() + seconds
    while True:
        QCoreApplication.processEvents()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        if value := condition():
            return value
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.003)


class Rig:
    """A context manager, which needs `qapp`. Browsers are answered only while Qt's events run."""

    wait = staticmethod(until)

    def __init__(self, data_dir, second=False):
        self.data_dir = data_dir
        self.second = second  # another window has the game
        # The machine's addresses, as the app sees them: no test listens beyond loopback.
        self.networks = [addresses.Address(LOOPBACK, "Wi-Fi")]
        self.stack = ExitStack()
        self.phone_service = None

    def __enter__(self):
        listed = patch.object(addresses, "of_this_machine", lambda: list(self.networks))
        self.stack.enter_context(listed)
        self.launch()
        return self

    def __exit__(self, *_):
        self.quit()
        self.stack.close()

    def launch(self, demo=None):
        self.settings = SettingsFile(self.data_dir)
        self.games = OpenGames(GameFolder(self.data_dir))
        self.referee = Referee(self.games, self.settings, QTimer.singleShot)
        if demo:
            self.games.start(demo, saved=False)
        elif not self.second:
            self.games.resume()
        self.phone_service = PhoneService(self.referee, self.data_dir)
        self.phone_service.resume()

    def quit(self):
        if self.phone_service:
            self.phone_service.close()
            self.games.close()
            self.phone_service = None

    def restart(self):
        self.quit()
        self.launch()

    def files(self):
        """As a kill would leave them now."""
        paths = (path for path in self.data_dir.rglob("*") if path.suffix != ".lock")
        return {path: path.read_bytes() for path in paths if path.is_file()}

    def kill(self, files=None):
        """And launch again. Nothing that quitting writes is kept."""
        files = files or self.files()
        self.quit()
        for path, content in files.items():
            if not path.exists() or path.read_bytes() != content:
                path.write_bytes(content)
        self.launch()

    def start(self, names=3, serve=True, **options):
        """A new game, for these names or so many players."""
        names = NAMES[:names] if isinstance(names, int) else names
        self.games.start(opening(new_game(names, **options).setup))
        if serve and not self.phone_service.serving:
            self.phone_service.start()
        return self

    def view(self, party=COMPUTER):
        return self.referee.view(party)

    def play(self, intent, **more):
        """On the computer."""
        reply = agreed(self.referee, COMPUTER, intent.but(**more))
        assert reply.refusal is None, reply.refusal

    def play_to(self, phase):
        while self.state.phase is not phase:
            view = self.view()
            self.play((view.clock.conflicts or view.go_on).intent)

    def url(self, role="seat"):
        if not self.phone_service.serving:
            self.phone_service.start()
        if role == "table":
            self.phone_service.make_table_code()
        return self.pairing.url(Role(role))

    @property
    def pairing(self):
        return self.phone_service.hub.pairing

    @property
    def port(self):
        return self.pairing.port

    @property
    def state(self):
        return self.games.current.history.state
