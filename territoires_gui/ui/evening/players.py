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
from territoires_gui.ui.widgets.controls import Picture
from territoires_gui.wording import language, terms, translate

_SCROLL_BAR = 14


class PlayersSheet(Folio):
    def __init__(self, games: Catalogue) -> None:
        super().__init__()
        self._games = games
        self._list = RowList(self, "careers")
        self._wait: Picture | None = None
        games.progressed.connect(self._show_progress)
        games.completed.connect(self.rebuild)
        games.read_on()

    def build(self) -> QWidget:
        title, self._wait = translate("library", "Players"), None
        if not self._games.complete:
            # Figures from half the games would be wrong ones.
            self._wait = self.picture(*self._progress(), height=110)
            return self.spread(title, {}, self.column(1, self._wait, 1))
        if found := careers(self._games.summaries()):
            note = translate(
                "library", "Over finished games. Under each continent, the turns it was held."
            )
        else:
            note = translate("library", "Figures appear here once a game is finished.")
        # In a narrow window the name has a line of its own.
        share = 0 if self.portrait else 0.3
        look = Look(_draw_cells, _heads(), share, 17, theme.MIST)
        heads = self.row(self.picture(look, height=28))
        heads.addSpacing(_SCROLL_BAR)
        rows = Rows(len(found), lambda index: _row(found[index], share), 56 if share else 88)
        body = self.column(heads, self._list.filled(title, rows), gap=2)
        return self.spread(title, {}, body, self.label(note, 17, theme.MIST))

    def _progress(self) -> tuple[Look, str]:
        done, total = self._games.read_count, len(self._games)
        said = translate("library", "Reading your games: {done} of {total}")
        said = said.format(done=done, total=total)
        return Look(_draw_progress, said, done / total), said

    def _show_progress(self) -> None:
        if self._wait and not self._games.complete:
            self._wait.dress(*self._progress())


def _draw_progress(painter: QPainter, box: QRectF, said: str, share: float) -> None:
    draw_text(painter, box.adjusted(0, 0, 0, -44), said, 30)
    bar = QRectF(0, 0, min(box.width(), 520), 16)
    bar.moveCenter(QPointF(box.center().x(), box.bottom() - 24))
    art.draw_card(painter, bar, theme.PANEL, radius=8)
    bar.setWidth(max(bar.height(), bar.width() * share))
    art.draw_card(painter, bar, theme.PAPER, radius=8)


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


def _row(career: Career, share: float) -> Row:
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
        Look(_draw_career, career.player, cells, share), terms.labelled(career.player.name, figures)
    )


def _draw_cells(
    painter: QPainter,
    box: QRectF,
    cells: tuple[str, ...],
    share: float,
    size: float,
    colour: QColor,
) -> None:
    """After the name's share of the width."""
    left, width = box.x() + box.width() * share, box.width() * (1 - share) / len(cells)
    for index, text in enumerate(cells):
        cell = QRectF(left + index * width, box.y(), width, box.height())
        draw_text(painter, art.inset(cell, 2, 0), text, size, colour)


def _draw_career(
    painter: QPainter, box: QRectF, player: Player, cells: tuple[str, ...], share: float
) -> None:
    art.draw_card(painter, box, theme.PANEL)
    name = QRectF(box.x(), box.y(), box.width() * (share or 1), box.height() if share else 50)
    draw_player(painter, name, player)
    _draw_cells(
        painter, box if share else box.adjusted(0, 44, 0, -4), cells, share, 23, theme.PAPER
    )
