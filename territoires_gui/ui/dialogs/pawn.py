"""Choosing a pawn's colour and emblem."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.setup import Colour, Emblem, Player
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Look, Tone
from territoires_gui.ui.widgets.sheet import Sheet
from territoires_gui.wording import terms, translate


class PawnSheet(Sheet):
    def __init__(
        self, pawn: Callable[[], Player], choose: Callable[[Colour | Emblem], None]
    ) -> None:
        super().__init__()
        self._pawn, self._choose = pawn, choose

    def build(self) -> QWidget:
        pawn = self._pawn()
        colours = [self._choice(c, terms.colour(c), pawn.but(colour=c)) for c in Colour]
        emblems = [self._choice(e, terms.emblem(e), pawn.but(emblem=e)) for e in Emblem]
        done = self.button("done", translate("game", "Done"), self.dismiss, Tone.GOLD, 200)
        note = translate("game", "Taking another player’s gives them yours.")
        return self.card(
            pawn.name,
            self.label(translate("game", "Colour"), 18, theme.MIST),
            self.row(*colours, gap=4),
            self.label(translate("game", "Emblem"), 18, theme.MIST),
            self.row(*emblems, gap=4),
            self.row(self.label(note, 17, theme.MIST), done),
            width=620,
        )

    def _choice(self, part: Colour | Emblem, name: str, pawn: Player) -> QWidget:
        on = pawn == self._pawn()
        button = self.control(
            part, Look(_draw_choice, pawn, on), name, partial(self._take, part), 0, 70
        )
        button.setCheckable(True)
        button.setChecked(on)
        return button

    def _take(self, part: Colour | Emblem) -> None:
        self._choose(part)
        self.rebuild()


def _draw_choice(painter: QPainter, box: QRectF, pawn: Player, on: bool) -> None:
    art.draw_card(painter, box, theme.RAISED if on else None, theme.PAPER if on else None, line=2)
    art.draw_pawn(painter, art.inset(box, 7), pawn)
