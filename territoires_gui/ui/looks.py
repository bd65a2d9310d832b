"""How buttons and lines of text look, in the scene and on sheets alike."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any, Concatenate, ParamSpec

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from territoires_gui.model.state import Figure, State
from territoires_gui.ui import theme
from territoires_gui.ui.art import draw_card, draw_pawn, draw_sign, inset, square
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import terms

_P = ParamSpec("_P")


class Look:
    """A drawing function and its arguments. Equal looks need no repaint."""

    def __init__(
        self,
        draw: Callable[Concatenate[QPainter, QRectF, _P], None],
        *args: _P.args,
        **kwargs: _P.kwargs,
    ) -> None:
        self._parts: tuple[Callable[..., None], tuple[Any, ...], dict[str, Any]]
        self._parts = (draw, args, kwargs)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Look) and self._parts == other._parts

    def paint(self, painter: QPainter, box: QRectF) -> None:
        draw, args, kwargs = self._parts
        draw(painter, box, *args, **kwargs)


class Tone(Enum):
    GOLD = auto()  # the one thing to press next
    PLAIN = auto()
    KEY = auto()
    CHOSEN = auto()
    ON_PAPER = auto()
    OFF = auto()


class Icon(Enum):
    MENU = auto()
    CLOSE = auto()
    UNDO = auto()
    REDO = auto()
    UP = auto()
    ERASE = auto()
    CHECK = auto()
    PHONE = auto()


# Fill, edge, text.
TONES: dict[Tone, tuple[QColor | None, QColor | None, QColor]] = {
    Tone.GOLD: (theme.GOLD, None, theme.INK),
    Tone.PLAIN: (None, theme.EDGE, theme.PAPER),
    Tone.KEY: (theme.RAISED, None, theme.PAPER),
    Tone.CHOSEN: (theme.PAPER, None, theme.INK),
    Tone.ON_PAPER: (None, theme.SEPIA, theme.INK),
    Tone.OFF: (None, theme.RAISED, theme.EDGE),
}

# Strokes on a grid from -10 to 10, as x, y, x, y...
_STROKES: dict[Icon, tuple[tuple[float, ...], ...]] = {
    Icon.MENU: ((-9, -6, 9, -6), (-9, 0, 9, 0), (-9, 6, 9, 6)),
    Icon.CLOSE: ((-7, -7, 7, 7), (-7, 7, 7, -7)),
    Icon.UNDO: ((-4, -8, -9, -3, -4, 2), (-9, -3, 3, -3, 7, -1, 8.5, 2.5, 7, 6, 3, 8, -2, 8)),
    Icon.REDO: ((4, -8, 9, -3, 4, 2), (9, -3, -3, -3, -7, -1, -8.5, 2.5, -7, 6, -3, 8, 2, 8)),
    Icon.UP: ((-7, -1, 0, -8, 7, -1), (0, -8, 0, 8)),
    Icon.ERASE: ((-11, 0, -5, -7, 10, -7, 10, 7, -5, 7, -11, 0), (-1, -3, 5, 3), (-1, 3, 5, -3)),
    Icon.CHECK: ((-7, 0, -2, 6, 8, -6),),
    Icon.PHONE: ((-5, -9, 5, -9, 5, 9, -5, 9, -5, -9), (-1, 5, 1, 5)),
}


def draw_nothing(painter: QPainter, box: QRectF) -> None:
    pass


def draw_fill(painter: QPainter, box: QRectF, colour: QColor) -> None:
    # Without antialiasing, Qt fills a large area several times faster.
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.fillRect(box, colour)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)


def draw_icon(painter: QPainter, box: QRectF, icon: Icon, colour: QColor = theme.PAPER) -> None:
    path = QPainterPath()
    for stroke in _STROKES[icon]:
        first, *rest = (QPointF(x, y) for x, y in zip(stroke[::2], stroke[1::2], strict=True))
        path.moveTo(first)
        for point in rest:
            path.lineTo(point)
    pen = QPen(colour, 2, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
    painter.strokePath(path.translated(box.center()), pen)


def draw_button(
    painter: QPainter,
    box: QRectF,
    text: str = "",
    tone: Tone = Tone.PLAIN,
    icon: Icon | None = None,
    size: float = 0,
) -> None:
    fill, edge, colour = TONES[tone]
    draw_card(painter, box, fill, edge)
    if icon:
        draw_icon(
            painter, QRectF(box.x(), box.y(), 44, box.height()) if text else box, icon, colour
        )
        box = box.adjusted(34, 0, 0, 0)
    size = size or (22 if tone is Tone.GOLD else 18)
    bold = tone in (Tone.GOLD, Tone.KEY, Tone.CHOSEN)
    draw_text(painter, inset(box, 8, 4), text, size, colour, bold=bold, wrap=True)


def draw_focus(painter: QPainter, box: QRectF) -> None:
    """Light on dark on light, so that it shows on gold, paper and night alike."""
    draw_card(painter, box, None, theme.NIGHT, line=6)
    draw_card(painter, box, None, theme.FOCUS, line=3)


def draw_pressed(painter: QPainter, box: QRectF) -> None:
    draw_card(painter, box, QColor(255, 255, 255, 45))


def draw_city(
    painter: QPainter,
    box: QRectF,
    state: State,
    seat: int,
    size: float,
    colour: QColor = theme.PAPER,
) -> None:
    """A pawn and its player's name."""
    side = min(box.height() - 8, size * 2)
    token = square(QPointF(box.x() + side / 2, box.center().y()), side)
    if seat == state.setup.free_city:
        draw_sign(painter, inset(token, side * 0.15), Figure.SHIELDS)
    else:
        draw_pawn(painter, token, state.setup.players[seat])
    name = box.adjusted(side + 10, 0, 0, 0)
    draw_text(painter, name, terms.player(state, seat), size, colour, LEFT, bold=True, wrap=True)
