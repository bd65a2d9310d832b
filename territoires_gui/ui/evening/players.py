"""Each player's figures, over the finished games."""

from PySide6.QtCore import QLocale, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.careers import Career, careers
from territoires_gui.model.setup import Continent, Player
from territoires_gui.ui import art, theme
from territoires_gui.ui.evening.catalogue import Catalogue
from territoires_gui.ui.evening.folio import Folio
from territoires_gui.ui.evening.rows import Row, RowList, Rows
from territoires_gui.ui.looks import Look
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import language, terms, translate

_SCROLL_BAR = 14


class PlayersSheet(Folio):
    def __init__(self, games: Catalogue) -> None:
        super().__init__()
        self._games = games
        self._list = RowList(self, "careers")
        games.completed.connect(self.rebuild)
        games.read_on()

    def build(self) -> QWidget:
        # Figures from half the games would be wrong ones.
        found = careers(self._games.summaries()) if self._games.complete else []
        if not self._games.complete:
            note = translate("library", "Reading…")
        elif found:
            note = translate(
                "library", "Over finished games. Under each continent, the turns it was held."
            )
        else:
            note = translate("library", "Figures appear here once a game is finished.")
        title = translate("library", "Players")
        heads = self.row(self.picture(Look(_draw_cells, _heads(), 17, theme.MIST), height=28))
        heads.addSpacing(_SCROLL_BAR)
        rows = self._list.filled(title, Rows(len(found), lambda index: _row(found[index]), 56))
        body = self.column(heads, rows, gap=2)
        return self.spread(title, {}, body, self.label(note, 17, theme.MIST))


def draw_player(painter: QPainter, box: QRectF, player: Player, ink: QColor = theme.PAPER) -> None:
    side = min(box.height() - 14, 40)
    art.draw_pawn(
        painter, art.square(QPointF(box.x() + 8 + side / 2, box.center().y()), side), player
    )
    draw_text(painter, box.adjusted(side + 14, 0, -6, 0), player.name, 19, ink, LEFT, bold=True)


def _heads() -> tuple[str, ...]:
    return (
        translate("library", "Games"),
        translate("library", "Wins"),
        translate("library", "Best"),
        translate("library", "Mean"),
        *map(terms.continent, Continent),
    )


def _row(career: Career) -> Row:
    best, mean = career.best, career.mean
    cells = (
        str(career.games),
        str(career.wins),
        "–" if best is None else terms.number(best),
        "–" if mean is None else QLocale(language()).toString(mean, "f", 1).replace("-", "−"),
        *(str(career.held[land]) for land in Continent),
    )
    figures = ", ".join(f"{head} {cell}" for head, cell in zip(_heads(), cells, strict=True))
    return Row(
        Look(_draw_career, career.player, cells), terms.labelled(career.player.name, figures)
    )


def _name_width(box: QRectF) -> float:
    return box.width() * 0.29


def _draw_cells(
    painter: QPainter, box: QRectF, cells: tuple[str, ...], size: float, colour: QColor
) -> None:
    width = (box.width() - _name_width(box)) / len(cells)
    for index, text in enumerate(cells):
        cell = QRectF(box.x() + _name_width(box) + index * width, box.y(), width, box.height())
        draw_text(painter, art.inset(cell, 2, 0), text, size, colour)


def _draw_career(painter: QPainter, box: QRectF, player: Player, cells: tuple[str, ...]) -> None:
    art.draw_card(painter, box, theme.PANEL)
    draw_player(painter, QRectF(box.x(), box.y(), _name_width(box), box.height()), player)
    _draw_cells(painter, box, cells, 23, theme.PAPER)
