"""On a flat tablet: a player's own figures, on a small sheet that faces them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QKeyEvent, QPainter

from territoires_gui.model.state import Figure, State
from territoires_gui.ui import art, keys, theme
from territoires_gui.ui.board import rim
from territoires_gui.ui.looks import TONES, Icon, Look, Tone, draw_button
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import terms, translate

_KEY, _ACROSS, _DIRECT = 54, 6, 15
_WIDTH, _HEIGHT = _KEY * _ACROSS + 14, 284


class CitySheet:
    def __init__(
        self,
        seat: int,
        *,
        changed: Callable[[], None],
        correct: Callable[[int, Figure, int], None],
        close: Callable[[int], None],
    ) -> None:
        self.seat = seat
        self.box = QRectF()  # in the scene
        self._figure = Figure.COINS
        self._typed: int | None = None
        self._changed, self._correct, self._close = changed, correct, close

    def lay(self, layer: Layer, whole: QRectF, mat: rim.Spot, state: State) -> None:
        spot = rim.Spot(QRectF(0, 0, _WIDTH, _HEIGHT), mat.angle)
        spot.box.moveCenter(mat.point(0, -(rim.DEPTH + _HEIGHT) / 2))
        covers = spot.covers
        spot.box.translate(
            max(0, -covers.x()) + min(0, whole.right() - covers.right()),
            max(0, -covers.y()) + min(0, whole.bottom() - covers.bottom()),
        )
        self.box, city, chosen = spot.covers, state.cities[self.seat], self._figure
        if self._typed is not None:
            city = city.but(**{chosen.value: self._typed})

        def put(
            key: str, box: QRectF, look: Look, name: str, action: Callable[[], None] | None
        ) -> None:
            box.moveCenter(
                spot.point(box.center().x() - _WIDTH / 2, box.center().y() - _HEIGHT / 2)
            )
            control = layer.put(f"city.{self.seat}.{key}", box, look, name, angle=spot.angle)
            control.arm(action).selected = key == chosen

        title = terms.labelled(terms.player(state, self.seat), terms.figure(chosen))
        put("card", QRectF(0, 0, _WIDTH, _HEIGHT), Look(_draw_card, title), "", None)
        look = Look(draw_button, tone=Tone.KEY, icon=Icon.CHECK)
        put("done", _cell(5, 6), look, translate("game", "Done"), self._done)
        for index, figure in enumerate(Figure):
            look = Look(_draw_figure, figure, city[figure], figure is chosen)
            name = terms.labelled(terms.figure(figure), city[figure])
            put(figure, _cell(index, 60), look, name, partial(self._select, figure))
        now = city[chosen]
        steps = [("less", "−1", now - 1), ("more", "+1", now + 1), ("ten", "+10", now + 10)]
        direct = [(str(value), str(value), value) for value in range(_DIRECT)]
        for index, (key, text, value) in enumerate(direct + steps):
            legal = value in chosen.range
            look = Look(draw_button, text, Tone.KEY if legal else Tone.OFF, size=21)
            action = partial(self._set, value) if legal else None
            put(key, _cell(index % _ACROSS, 118 + index // _ACROSS * _KEY), look, text, action)

    def key(self, event: QKeyEvent) -> bool:
        """A typed number counts once it is whole: "12" must not pass through a purse of 1."""
        if (digit := keys.digit(event)) is not None:
            numbers = ((self._typed or 0) * 10 + digit, digit)
            self._typed = next((n for n in numbers if n in self._figure.range), self._typed)
            self._changed()
        elif event.key() in keys.ERASE:
            self._typed = None
            self._changed()
        elif event.key() == keys.Key.Key_Escape:
            self._done()
        elif event.key() in keys.ENTER and self._typed is not None:
            self._select(self._figure)
        else:
            return False
        return True

    def commit(self) -> None:
        if self._typed is not None:
            self._set(self._typed)

    def _set(self, value: int) -> None:
        self._typed = None
        self._correct(self.seat, self._figure, value)
        self._changed()

    def _select(self, figure: Figure) -> None:
        self.commit()
        self._figure = figure
        self._changed()

    def _done(self) -> None:
        self._close(self.seat)


def _cell(column: int, y: float) -> QRectF:
    return QRectF(9 + column * _KEY, y, _KEY - 4, _KEY - 4)


def _draw_card(painter: QPainter, box: QRectF, title: str) -> None:
    art.draw_card(painter, box, theme.NIGHT, theme.EDGE, 14)
    heading = QRectF(box.x() + 12, box.y() + 6, box.width() - 78, 50)
    draw_text(painter, heading, title, 20, align=LEFT, bold=True, wrap=True)


def _draw_figure(painter: QPainter, box: QRectF, figure: Figure, value: int, chosen: bool) -> None:
    fill, edge, colour = TONES[Tone.CHOSEN if chosen else Tone.PLAIN]
    art.draw_card(painter, box, fill, edge)
    art.draw_sign(painter, art.square(box.center() - QPointF(0, 12), 18), figure)
    draw_text(painter, box.adjusted(2, 22, -2, 0), str(value), 21, colour, bold=True)
