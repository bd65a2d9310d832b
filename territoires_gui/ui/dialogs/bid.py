"""One player's private bid: a cover, then a pad that gives nothing away.

The choice lives here until it is sealed, and reaches a pixel only while it is held to peek.
"""

import math
from collections.abc import Callable
from functools import partial
from random import SystemRandom

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QKeyEvent, QPainter

from territoires_gui.model.state import State
from territoires_gui.rules import domination
from territoires_gui.ui import art, guard, keys, theme
from territoires_gui.ui.art import inset, square
from territoires_gui.ui.dialogs.seals import lay_strengths, strengths_height
from territoires_gui.ui.looks import Icon, Look, Tone, draw_button
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import faults, terms, translate

# Past these many legal bids, digits replace one coin for each.
_MOST_COINS, _MOST_COMPACT_COINS = 60, 12
_PAD, _COMPACT_PAD = QSizeF(540, 330), QSizeF(288, 204)
_ABOVE, _BELOW = 44, 132
_PAUSE_SECONDS = 1.0


def shuffled(values: list[int]) -> list[int]:
    return SystemRandom().sample(values, len(values))


class PrivateBid:
    def __init__(
        self,
        seat: int,
        *,
        changed: Callable[[], None],
        seal: Callable[[int, int], None],
        back: Callable[[], None],
        say: Callable[[str], None],
    ) -> None:
        self.seat = seat
        self.covered = True
        self._changed, self._seal, self._back, self._say = changed, seal, back, say
        self._legal = range(0)
        self._digits = ""
        self._typing = False  # the next digit is appended, rather than starting afresh
        self._typed_at = 0.0
        self._peeking = False
        self._refused = False
        self._full_pad = False
        self._order: list[int] = []

    def lay(
        self, layer: Layer, area: QRectF, state: State, angle: float, near: QPointF | None
    ) -> None:
        """`near` is the player's place at a flat tablet's edge, and asks for the compact pad."""
        room = QRectF(QPointF(), layer.face(area, angle))
        self._legal = domination.legal_bids(state, self.seat)
        edge = None if near is None else layer.transform().inverted()[0].map(near).x()
        if self.covered:
            self._lay_cover(layer, room, state)
        else:
            self._lay_dialog(layer, room, state, edge)
        box = QRectF(12, 8, 120, theme.TARGET)
        if edge is not None and not self._full_pad:
            # Within the player's reach, in the corner that the pad leaves free.
            x = 12 if edge >= room.center().x() else room.right() - 132
            box.moveTo(x, room.bottom() - 60)
        back = translate("game", "Back")
        layer.button("back", box, back, self.go_back, meaning=self.covered)
        if edge is not None and not self.covered:
            small, large = translate("game", "Small pad"), translate("game", "Large pad")
            box = box.translated(128, 0) if self._full_pad else box.translated(0, -56)
            layer.button("widen", box, small if self._full_pad else large, self._widen)

    def go_back(self) -> None:
        if self.covered:
            self._back()
        else:
            self.cover()

    def cover(self) -> None:
        self.covered, self._order = True, []
        self._choose("")

    def key(self, event: QKeyEvent, pressed: bool) -> bool:
        """Whether the key was meant for this dialog."""
        if event.key() == keys.Key.Key_Space and not self.covered:
            if not event.isAutoRepeat():
                self.peek(pressed)
        elif not pressed:
            return False
        elif event.key() == keys.Key.Key_Escape:
            self.go_back()
        elif self.covered:
            return False
        elif event.key() in keys.ERASE:
            self._choose("")
        elif (digit := keys.digit(event)) is None:
            return False
        elif not event.isAutoRepeat():
            self._type(digit)
        return True

    def peek(self, peeking: bool) -> None:
        if peeking != self._peeking:
            self._peeking = peeking
            self._changed()

    def _uncover(self) -> None:
        self.covered = False
        self._changed()

    def _choose(self, digits: str, typing: bool = False, refused: bool = False) -> None:
        self._digits, self._typing, self._refused, self._peeking = digits, typing, refused, False
        self._changed()

    def _type(self, digit: int) -> None:
        longer = int(self._digits * self._typing + str(digit))
        # After a pause, a digit that cannot go on the number is a change of mind.
        afresh = longer >= self._legal.stop and guard.now() - self._typed_at > _PAUSE_SECONDS
        self._typed_at = guard.now()
        # Four digits are already more than any purse.
        self._choose(str(digit if afresh else longer)[:4], typing=True)

    def _try_to_seal(self) -> None:
        if int(self._digits) in self._legal:
            self._seal(self.seat, int(self._digits))
        else:
            self._choose("", refused=True)
            self._say(faults.out_of_range(self._legal))

    def _widen(self) -> None:
        self._full_pad, self._order = not self._full_pad, []
        self._changed()

    def _lay_cover(self, layer: Layer, room: QRectF, state: State) -> None:
        x, y, width = room.center().x(), room.center().y(), room.width() - 48
        pawn = Look(art.draw_pawn, state.setup.players[self.seat])
        layer.put("pawn", square(QPointF(x, y - 160), 140), pawn)
        name = terms.player(state, self.seat)
        look = Look(draw_text, name, 60, bold=True, serif=True)
        layer.put("name", QRectF(24, y - 82, width, 76), look, name)
        assert state.contest
        said = translate("game", "It is your turn to bid for {continent}.")
        said = said.format(continent=terms.the(state.contest))
        layer.put("whose", QRectF(24, y - 4, width, 40), Look(draw_text, said, 28), said)
        said = translate("game", "Everyone else, look away.")
        layer.put(
            "away", QRectF(24, y + 38, width, 40), Look(draw_text, said, 28, theme.MIST), said
        )
        said = translate("game", "Nobody is looking")
        box = QRectF(x - 190, y + 116, 380, 72)
        layer.button("uncover", box, said, self._uncover, Tone.GOLD, meaning=self.seat)

    def _lay_dialog(self, layer: Layer, room: QRectF, state: State, edge: float | None) -> None:
        compact = edge is not None and not self._full_pad
        size = _COMPACT_PAD if compact else _PAD
        pad = QRectF(0, 0, size.width(), size.height() + _ABOVE + _BELOW)
        portrait = room.height() > room.width()
        spare = room.width() - pad.width()
        if edge is not None and compact:
            pad.moveTo(
                min(max(edge - pad.width() / 2, 16), spare - 16), room.height() - pad.height() - 12
            )
        elif portrait:
            pad.moveTo(
                spare / 2, room.height() - pad.height() - max(16, (room.height() - 1100) / 2)
            )
        else:
            pad.moveTo(spare - max(20, (spare - 520) / 2), (room.height() - pad.height()) / 2 + 10)
        if portrait:
            info = QRectF(QPointF(0, 60), QPointF(room.right(), pad.y() - 4))
        elif pad.center().x() >= room.center().x():
            info = QRectF(QPointF(0, 60), QPointF(pad.x(), room.bottom() - 12))
        else:
            info = QRectF(QPointF(pad.right(), 60), room.bottomRight() - QPointF(0, 12))
        if compact and not portrait:
            info.translate(0, -56)
            info.setBottom(info.bottom() - 60)
        self._lay_info(layer, inset(info, max(20, (info.width() - 500) / 2), 0), state)
        self._lay_pad(layer, pad, compact)

    def _lay_info(self, layer: Layer, room: QRectF, state: State) -> None:
        assert state.contest
        room = inset(room, 0, max(0, (room.height() - 136 - strengths_height(state)) / 2))
        pawn = Look(art.draw_pawn, state.setup.players[self.seat])
        layer.put("pawn", QRectF(room.x(), room.y(), 84, 84), pawn)
        box, name = (
            QRectF(room.x() + 98, room.y(), room.width() - 98, 52),
            terms.player(state, self.seat),
        )
        layer.put("name", box, Look(draw_text, name, 42, align=LEFT, bold=True, serif=True), name)
        said = translate("game", "bids for {continent}").format(continent=terms.the(state.contest))
        box = QRectF(box.x(), box.bottom(), box.width(), 30)
        layer.put("whose", box, Look(draw_text, said, 23, theme.MIST, LEFT), said)
        lay_strengths(layer, room.adjusted(0, 96, 0, -36), state, mine=self.seat)
        said = translate("game", "Only the winner pays. On a tie, nobody does.")
        box = QRectF(room.x(), room.bottom() - 34, room.width(), 34)
        layer.put("reminder", box, Look(draw_text, said, 18, theme.MIST, LEFT), said)

    def _lay_pad(self, layer: Layer, pad: QRectF, compact: bool) -> None:
        by_digits = len(self._legal) > (_MOST_COMPACT_COINS if compact else _MOST_COINS)
        if self._refused or by_digits:
            said = faults.out_of_range(self._legal)
        else:
            said = translate("game", "Tap your bid, or type it out of sight.")
        look = Look(draw_text, said, 21, theme.ALERT if self._refused else theme.PAPER)
        layer.put("advice", QRectF(pad.x(), pad.y(), pad.width(), _ABOVE - 6), look, said)

        values = [*range(1, 10), 0] if by_digits else list(self._legal)
        if sorted(self._order) != sorted(values):
            self._order = shuffled(values) if compact else values
        boxes = _grid(pad.adjusted(0, _ABOVE, 0, -_BELOW), len(values) + by_digits)
        # Named by value and laid in order, so that reading them out tells nothing of the shuffle.
        for value in values:
            box = boxes[self._order.index(value)]
            if by_digits:
                look = Look(draw_button, str(value), Tone.KEY, size=30)
                key = layer.put(f"digit.{value}", box, look, str(value))
                key.arm(partial(self._type, value), secret=True)
            else:
                key = layer.put(
                    f"coin.{value}", box, Look(art.draw_coin, str(value)), terms.coins(value)
                )
                key.arm(partial(self._choose, str(value)), secret=True)
        if by_digits:
            said = translate("game", "Start again")
            layer.button("erase", boxes[-1], said, partial(self._choose, ""), icon=Icon.ERASE)

        box = QRectF(pad.x(), pad.bottom() - _BELOW + 8, pad.width(), 54)
        chosen = bool(self._digits)
        said = translate("game", "Bid chosen. Hold here to see it.")
        if not chosen:
            said = translate("game", "No bid chosen yet")
        elif self._typing and not by_digits:
            said = translate("game", "Hold here or Space to see it. Backspace starts again.")
        look = Look(_draw_peek, said, self._digits if self._peeking else "")
        ask = partial(self._say, terms.coins(int(self._digits or 0)))
        layer.put("peek", box, look, said).arm(ask if chosen else None, hold=self.peek)
        box = QRectF(pad.x(), pad.bottom() - 62, pad.width(), 62)
        seal = self._try_to_seal if chosen else None
        layer.button("seal", box, translate("game", "Seal my bid"), seal, Tone.GOLD)


def _grid(room: QRectF, count: int) -> list[QRectF]:
    """The largest squares that fit, in the middle of the room."""

    def side(across: int) -> float:
        return min(room.width() / across, room.height() / math.ceil(count / across), 112)

    across = max(range(1, count + 1), key=lambda across: (side(across), -math.ceil(count / across)))
    step, rows = side(across), math.ceil(count / across)
    across = math.ceil(count / rows)
    corner = room.center() - QPointF(across - 1, rows - 1) * step / 2
    size = step - max(4, (step - 52) / 5)
    return [square(corner + QPointF(i % across, i // across) * step, size) for i in range(count)]


def _draw_peek(painter: QPainter, box: QRectF, label: str, shown: str) -> None:
    art.draw_card(painter, box, theme.PANEL)
    if shown:
        # On both sides, since the finger that holds hides the middle.
        for x in (box.x() + 8, box.right() - 88):
            draw_text(painter, QRectF(x, box.y(), 80, box.height()), shown, 34, bold=True)
    else:
        draw_text(painter, inset(box, 10, 2), label, 19, theme.MIST, wrap=True)
