"""For screen readers: what has just happened is announced, and only the top sheet is offered."""

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget

from territoires_gui.model.state import Phase, State
from territoires_gui.ui.board.play import PlayView
from territoires_gui.ui.scene import assistive
from territoires_gui.ui.widgets.sheet import Stack
from territoires_gui.ui.window import MainWindow
from territoires_gui.wording import prompts, terms, translate, verdicts

# Qt's interfaces answer "none" with a null pointer, which PySide's annotations leave out.
# mypy: disable-error-code="override"


class Narrator(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window = window
        self._stack: _AccessibleStack | None = None
        self._told: list[tuple[object, str]] = []
        # Later, so that one step is one announcement.
        self._telling = QTimer(self, singleShot=True, interval=0)
        self._telling.timeout.connect(self._tell)
        window.game_changed.connect(self._follow_game)
        window.stack.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ChildAdded:
            if not (self._stack and assistive.stands_for(self._stack, watched)):
                self._stack = _AccessibleStack(self._window.stack)
            self._stir()
        elif event.type() == QEvent.Type.ChildRemoved:
            self._stir()
        return False

    def _follow_game(self) -> None:
        if self._window.game:
            self._window.game.view.laid.connect(self._stir)

    def _stir(self) -> None:
        if assistive.listening():
            self._telling.start()

    def _tell(self) -> None:
        """Of all that holds now, what did not hold last time."""
        game, sheets = self._window.game, self._window.stack.sheets
        facts: list[tuple[object, str]] = []
        if game:
            moment = (game.state.age, game.state.turn)
            facts += [(moment, said) for said in (*_news(game.state), *_bidding(game.view))]
        for sheet in sheets[-1:]:
            facts += [(None, sheet.accessibleName()), (None, sheet.accessibleDescription())]
        fresh = [fact[1] for fact in facts if fact[1] and fact not in self._told]
        self._told = facts
        sentences = (said if said.endswith((".", "?", "!")) else f"{said}." for said in fresh)
        assistive.announce(self._window, " ".join(sentences))


def _news(state: State) -> list[str]:
    said = [f"{terms.age(state.age)}, " + ", ".join(filter(None, prompts.clock(state)))]
    if state.verdict:
        said.append(verdicts.told(state, state.verdict).strip())
    elif state.phase is Phase.TURN:
        said += [prompts.tribute(state, due, state.turns_paid) for due in state.tribute]
        announces = translate("display", "{name} announces {continent}")
        for seat, continent in state.announcements.items():
            said.append(
                announces.format(name=terms.player(state, seat), continent=terms.the(continent))
            )
        said += [prompts.threat(state, continent) for continent in state.setup.continents]
    return said


def _bidding(view: PlayView) -> list[str]:
    """The words of a cover, which say whose turn it is; nothing of the pad behind it."""
    controls = view.controls()
    if any(control.key == "uncover" for control in controls):
        return [". ".join(each.name.rstrip(".") for each in controls if not each.is_button)]
    return [control.name for control in controls if control.key == "note"]


class _AccessibleStack(QAccessibleWidget):
    def __init__(self, stack: Stack) -> None:
        super().__init__(stack)
        self._stack = stack
        assistive.register(self)

    def childCount(self) -> int:
        return int(self._stack.top is not None)

    def child(self, index: int) -> QAccessibleInterface | None:
        top = self._stack.top
        return QAccessible.queryAccessibleInterface(top) if top and index == 0 else None

    def indexOfChild(self, child: QAccessibleInterface) -> int:
        return 0 if child is self.child(0) else -1
