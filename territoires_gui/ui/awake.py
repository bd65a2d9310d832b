"""The screen stays awake during a game."""

from contextlib import suppress
from functools import partial
from threading import Event, Thread

from territoires_gui.model.state import Phase
from territoires_gui.ui.dialogs.menu import Action
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import translate

DELAY_SECONDS = 5.0  # no screen sleeps this soon, and the launch is over by then
_PARTING_SECONDS = 1.0


class Awake:
    def __init__(self, window: MainWindow) -> None:
        self._window = window
        self._holder: Thread | None = None
        self._released = Event()
        window.refreshed.connect(self._follow)
        window.closing.connect(self._part)

    def actions(self) -> list[Action]:
        on = self._window.settings.current.keep_awake
        switch = partial(self._window.change_settings, keep_awake=not on)
        return [Action("keep_awake", translate("display", "Keep the screen awake"), switch, on=on)]

    def _follow(self) -> None:
        game = self._window.game
        playing = game is not None and game.state.phase is not Phase.FINISHED
        if not (playing and self._window.settings.current.keep_awake):
            self._released.set()
        elif self._holder is None or self._released.is_set():
            self._released = Event()
            self._holder = Thread(target=_hold, args=[self._released], name="awake", daemon=True)
            self._holder.start()

    def _part(self) -> None:
        self._released.set()
        if self._holder:
            # Long enough to let go properly; a desktop that does not answer is not waited for.
            self._holder.join(_PARTING_SECONDS)


def _hold(released: Event) -> None:
    """wakepy may block on the desktop, and must be entered and left in one thread."""
    if released.wait(DELAY_SECONDS):
        return
    # Whatever goes wrong, the worst is a screen that dims.
    with suppress(Exception):
        import logging

        from wakepy import keep

        logging.getLogger("wakepy").setLevel(logging.CRITICAL)
        with keep.presenting(on_fail="pass"):
            released.wait()
