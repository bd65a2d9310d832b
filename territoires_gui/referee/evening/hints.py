"""The first game's hints: one at a time, each at its moment, and each shown once."""

from territoires_gui.model.state import Phase, State
from territoires_gui.referee.intents.evening import ShowHints
from territoires_gui.referee.open_games import OpenGame
from territoires_gui.referee.views.evening import Hint
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.wording import help as words

# Stored in the settings.
NAMES = frozenset({"announce", "strike", "figures", "jump", "menu"})


class Hints:
    def __init__(self, settings: SettingsFile) -> None:
        self._settings = settings
        self._shown: tuple[str, object] | None = None  # a hint, and the moment it was shown for
        self._due: tuple[str, str] | None = None
        self._playing: str | None = None

    @property
    def all_dismissed(self) -> bool:
        return self._settings.current.hints_dismissed >= NAMES

    def show(self, on: bool) -> None:
        if on:
            self._shown = None
            self._settings.change(hints_dismissed=frozenset())
        else:
            self._dismiss(*NAMES)

    def follow(self, game: OpenGame | None) -> None:
        """The last one counts as read once its moment has passed. Unsaved games have none."""
        self._due = None
        if game is None or game.path is None:
            return
        state, shown, self._shown = game.history.state, self._shown, None
        if game.game_id == self._playing:
            if shown and shown[1] != _moment(shown[0], state):
                self._dismiss(shown[0])
            # The first game is over; opening an old one to look at its scores is not that.
            if state.phase is Phase.FINISHED:
                self._dismiss(*NAMES)
        self._playing = None if state.phase is Phase.FINISHED else game.game_id
        dismissed = self._settings.current.hints_dismissed
        self._due = next((hint for hint in _suited(state) if hint[0] not in dismissed), None)
        if self._due:
            self._shown = self._due[0], _moment(self._due[0], state)

    def view(self) -> Hint | None:
        if self._due is None:
            return None
        name, about = self._due
        return Hint(about=about, text=words.hint(name), no_more=ShowHints(on=False))

    def _dismiss(self, *names: str) -> None:
        known = self._settings.current.hints_dismissed
        if not known.issuperset(names):
            self._settings.change(hints_dismissed=known.union(names))


def _moment(name: str, state: State) -> object:
    """The first hint waits until it is acted on."""
    clock = state.age if name == "announce" else (state.age, state.turn, state.phase)
    return clock, bool(state.announcements)


def _suited(state: State) -> list[tuple[str, str]]:
    """Each by its name, with the control that it points at."""
    if state.phase not in (Phase.LEADERS, Phase.TURN):
        return []
    if state.announcements:
        seat = next(iter(state.announcements))
        return [("strike", f"marker.{seat}" if state.held_by(seat) else f"pawn.{seat}")]
    return [
        ("announce", "mat.0"),
        *([("jump", "goOn")] if state.turn < state.setup.turns else []),
        ("figures", "mat.1"),
        ("menu", "menu"),
    ]
