"""The first game's hints: one at a time, on a free patch of the map, each shown once."""

from collections.abc import Iterable, Sequence
from itertools import product

from PySide6.QtCore import QLineF, QObject, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from territoires_gui.model.state import Phase, State
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui import art, theme
from territoires_gui.ui.board.play import PlayView
from territoires_gui.ui.looks import Icon, Look
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import translate

# Stored in the settings.
NAMES = frozenset({"announce", "strike", "figures", "jump", "menu"})
_SIZES = (QSizeF(380, 100), QSizeF(470, 84), QSizeF(270, 146))
_TAIL = 12


class Hints(QObject):
    def __init__(self, view: PlayView, settings: SettingsFile) -> None:
        super().__init__(view)
        self._view, self._settings = view, settings
        self._layer = view.add_layer()
        self._shown: tuple[str, object] | None = None  # a hint, and the moment it was shown for
        self._under_way = False
        view.laid.connect(self._lay)

    @property
    def all_dismissed(self) -> bool:
        return self._settings.current.hints_dismissed >= NAMES

    def bring_back(self) -> None:
        self._shown = None
        self._settings.change(hints_dismissed=frozenset())
        self._view.redraw()

    def _dismiss(self, *names: str) -> None:
        known = self._settings.current.hints_dismissed
        if not known.issuperset(names):
            self._settings.change(hints_dismissed=known.union(names))

    def _dismiss_all(self) -> None:
        self._dismiss(*NAMES)
        self._view.redraw()

    def _lay(self) -> None:
        view, state = self._view, self._view.state
        if self._shown and self._shown[1] != _moment(self._shown[0], state):
            self._dismiss(self._shown[0])
            self._shown = None
        # The first game is over; opening an old one to look at its scores is not that.
        if state.phase is not Phase.FINISHED:
            self._under_way = True
        elif self._under_way:
            self._dismiss(*NAMES)
        dismissed = self._settings.current.hints_dismissed
        due = next((each for each in _hints(state) if each[0] not in dismissed), None)
        # With a pawn in hand, every tap on the map is meant for the map.
        in_hand = view.announcing.selected is not None or bool(view.lit)
        with self._layer.laying():
            if due and view.board.reachable and not in_hand:
                self._put(*due)
        view.focus(view.focused)

    def _put(self, name: str, about: str, text: str) -> None:
        view = self._view
        taken = {
            key: layer.outline(control).boundingRect()
            for layer in view.layers
            for key, control in layer.controls.items()
            if layer is not self._layer
        }
        target, room = taken[about].center(), art.inset(view.plan.land, 2)
        patches = (_free_patch(room, size, list(taken.values()), target) for size in _SIZES)
        box = _nearest(filter(None, patches), target)
        if box is None:
            return
        self._shown = (name, _moment(name, view.state))
        self._layer.put("hint.bubble", box, Look(_draw_bubble, target - box.center()))
        words = art.inset(box, _TAIL).adjusted(14, 4, -60, -4)
        self._layer.put("hint", words, Look(draw_text, text, 17, align=LEFT, wrap=True), text)
        close = art.square(QPointF(box.right() - _TAIL - 30, box.center().y()), theme.TARGET)
        never = translate("library", "No more hints")
        self._layer.button("hint.close", close, never, self._dismiss_all, icon=Icon.CLOSE)


def _moment(name: str, state: State) -> object:
    """A hint has been read once this changes. The first one waits until it is acted on."""
    clock = state.age if name == "announce" else (state.age, state.turn, state.phase)
    return clock, bool(state.announcements)


def _hints(state: State) -> list[tuple[str, str, str]]:
    """Those that suit this moment: a name, the key of what it points at, and its words."""
    if state.phase is not Phase.TURN:
        return []
    if state.announcements:
        seat = next(iter(state.announcements))
        token = f"pawn.{seat}" if state.held_by(seat) is None else f"marker.{seat}"
        text = translate("library", "Announced by mistake? Tap the pawn to strike it out.")
        return [("strike", token, text)]
    drag = translate(
        "library", "To announce, drag your pawn to a continent, or tap one then the other."
    )
    mats = translate(
        "library", "No need to keep your mat up to date: the board asks before each auction."
    )
    jump = translate("library", "Played on without the board? Tap the turn to catch up.")
    menu = translate("library", "The rules and the story of this game are in the menu.")
    return [
        ("announce", "mat.0", drag),
        ("figures", "mat.1", mats),
        *([("jump", "clock", jump)] if state.turn < state.setup.turns else []),
        ("menu", "menu", menu),
    ]


def _free_patch(
    room: QRectF, size: QSizeF, taken: Sequence[QRectF], target: QPointF
) -> QRectF | None:
    """The nearest to the target. It lines up with the target, or lies against something."""
    taken = [box for box in taken if box.intersects(room)]
    width, height = size.width(), size.height()
    xs = {room.x(), room.right() - width, target.x() - width / 2}
    ys = {room.y(), room.bottom() - height, target.y() - height / 2}
    for box in taken:
        xs |= {box.x() - width - 1, box.right() + 1}
        ys |= {box.y() - height - 1, box.bottom() + 1}
    patches = (QRectF(x, y, width, height) for x, y in product(sorted(xs), sorted(ys)))
    free = (
        patch
        for patch in patches
        if art.inset(room, -1).contains(patch) and not any(map(patch.intersects, taken))
    )
    return _nearest(free, target)


def _nearest(patches: Iterable[QRectF], target: QPointF) -> QRectF | None:
    def distance(patch: QRectF) -> float:
        return QLineF(_closest(art.inset(patch, 40), target), target).length()

    return min(patches, key=distance, default=None)


def _closest(box: QRectF, point: QPointF) -> QPointF:
    x, y = (
        min(max(point.x(), box.left()), box.right()),
        min(max(point.y(), box.top()), box.bottom()),
    )
    return QPointF(x, y)


def _draw_bubble(painter: QPainter, box: QRectF, towards: QPointF) -> None:
    card, target = art.inset(box, _TAIL), box.center() + towards
    root = _closest(art.inset(card, 22), target)
    axis = QLineF(root, target)
    axis.setLength(22 + _TAIL)
    side = QPointF(-axis.dy(), axis.dx()) * 0.6
    tail, body = QPainterPath(), QPainterPath()
    tail.addPolygon(QPolygonF([root + side, axis.p2(), root - side]))
    body.addRoundedRect(card, 12, 12)
    painter.setPen(theme.PALE_GOLD)
    painter.setBrush(theme.NIGHT)
    painter.drawPath(body.united(tail))
