"""The whole app in this process, on a data folder of its own."""

from contextlib import ExitStack

from PySide6.QtTest import QTest

from territoires_gui import wording
from territoires_gui.app import assembled
from territoires_gui.referee.parties import COMPUTER
from territoires_gui.rules import new_game
from territoires_gui.rules.decide import opening
from territoires_gui.rules.demo import demo
from territoires_gui.ui.kit.engine import singleton
from territoires_gui.ui.window import MainWindow
from tests.ui.driver import Driver
from tests.ui.key_maps import FORCE_MAC, ON_A_MAC

NAMES = ("Chloé", "Marc", "Inès", "Théo", "Jean-Baptiste", "Anne-Marie", "Zoé", "Maximilien")


class Seated(Driver):
    """A driver of the main window, which knows what is behind it."""

    def sit(self, window, parts):
        self.main = window
        self.settings, self.games, self.referee, self.phone_service, self.interface = parts
        self.data_dir = self.settings.path.parent
        # The referee's counts wait for `count_out`, so that no test has to race one.
        self._counts = []
        self.referee.game._after = lambda _, end: self._counts.append(end)
        Driver.__init__(self, window.engine, window.root)
        self.keyboard = singleton(self.engine, "Keyboard")
        if FORCE_MAC:
            self.keyboard.setProperty("mac", True)

    def key(self, keys, wait=True):
        super().key(ON_A_MAC.get(keys, keys) if self.keyboard.property("mac") else keys, wait)

    @property
    def history(self):
        return self.games.current.history

    @property
    def state(self):
        return self.history.state

    @property
    def view(self):
        return self.referee.view(COMPUTER)

    def taps_on(self, *names):
        for name in names:
            self.tap(name)
        return self

    def count_out(self):
        while self._counts:
            self._counts.pop(0)()
        self.settle()
        return self

    def menu(self, action):
        return self.taps_on("menu", f"menu.{action}")

    def speak(self, language):
        """As the settings do, whatever covers them."""
        chosen = next(each for each in self.view.evening.languages if each.code == language)
        self.interface.link.send(chosen.intent.model_dump_json())
        self.settle()
        return self

    def says(self, words):
        return words in self.text()

    def screen(self):
        """One of "game", "home" or "setup"."""
        return self.get("app", "page")

    def sheets(self):
        """The titles of those that are open, from the bottom up."""
        self.settle()
        return self.get("stage", "sheets.map(sheet => sheet.title ?? '')")

    def play(self, history, saved=True):
        self.games.start(history, saved)
        self.settle()
        return self


class WholeApp(Seated):
    def __init__(self, data_dir):
        self.data_dir, self._running = data_dir, None

    def launch(self, size=(1280, 720), language="en", **settings):
        """As a new launch would: it resumes the last game. One that is running is closed first."""
        self.close()
        window, self._running = MainWindow(self.data_dir), ExitStack()
        self.sit(window, self._running.enter_context(assembled(window, self.data_dir, language)))
        if settings:
            self.settings.change(**settings)
        self.window.resize(*size)
        self.window.show()
        self.window.requestActivate()
        assert QTest.qWaitForWindowActive(self.window)
        self.interface.launch()
        self.settle()
        return self

    def start(self, players=5, **options):
        """A new saved game, of so many players or of these names. It launches if need be."""
        names = NAMES[:players] if isinstance(players, int) else players
        options.setdefault("cities", len(names) == 8)
        return self._launched().play(opening(new_game(names, **options).setup))

    def demo(self):
        return self._launched().play(demo(), saved=False)

    def close(self):
        if self._running:
            self._running.close()
            self._running = None
            wording.speak("en")

    def _launched(self):
        return self if self._running else self.launch()
