"""Lists of stored games: on the home screen, and those that were deleted."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QWidget

from territoires_gui.model.careers import Summary
from territoires_gui.model.state import Phase
from territoires_gui.storage.errors import StorageError
from territoires_gui.storage.trash import KEPT_DAYS
from territoires_gui.ui import art, theme
from territoires_gui.ui.evening.catalogue import Catalogue
from territoires_gui.ui.evening.folio import Folio
from territoires_gui.ui.evening.rows import Row, RowList, Rows
from territoires_gui.ui.looks import Look, Tone
from territoires_gui.ui.text import LEFT, RIGHT, draw_text, width_of
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Card
from territoires_gui.wording import chronicle, faults, terms, translate

Offer = tuple[str, str, Callable[[], None]]


def games_list(page: Page, name: str, games: Catalogue, choose: Callable[[Path], None]) -> RowList:
    view = page.findChild(RowList, "games")
    if view is None:
        view = RowList(page, "games")
        games.progressed.connect(view.redraw)
    paths = games.paths

    def row(index: int) -> Row:
        # The folder may have been scanned again for the page that replaces this one.
        if index >= len(games):
            return _row(paths[index], None, None)
        return _row(paths[index], games.entry(index), games.version(index))

    height = 68 * theme.text_scale()
    return view.filled(name, Rows(len(paths), row, height, lambda index: choose(paths[index])))


def home_panel(
    page: Page,
    games: Catalogue,
    review: Callable[[Path], None],
    offers: Sequence[Offer],
    undelete: Callable[[], None] | None,
) -> QWidget:
    title = translate("library", "Past games")
    heading = page.picture(Look(draw_text, title, 30, align=LEFT, bold=True, serif=True), title)
    way_back = None
    if undelete:
        said = page.label(translate("library", "The game was deleted."), 19, theme.PALE_GOLD)
        back = translate("library", "Bring it back")
        way_back = page.row(said, page.button("undelete", back, undelete, Tone.CHOSEN, 200))
    column = page.column(
        heading,
        games_list(page, title, games, review),
        way_back,
        page.row(*(page.button(*offer) for offer in offers)),
    )
    column.setContentsMargins(page.px(16), page.px(8), page.px(16), page.px(14))
    return Card(page, column, Look(art.draw_card, theme.NIGHT, theme.EDGE, 20), 2000)


class DeletedSheet(Folio):
    def __init__(self, games: Catalogue, restore: Callable[[Path], None]) -> None:
        super().__init__()
        self._games, self._restore = games, restore

    def build(self) -> QWidget:
        title = translate("library", "Deleted games")
        tip = translate("library", "Tap a game to bring it back. Each is kept for {days} days.")
        foot = self.label(tip.format(days=KEPT_DAYS), 17, theme.MIST)
        return self.spread(title, {}, games_list(self, title, self._games, self._choose), foot)

    def _choose(self, path: Path) -> None:
        self.dismiss()
        self._restore(path)


def _row(path: Path, entry: Summary | StorageError | None, version: int | None) -> Row:
    if entry is None:
        return Row(Look(art.draw_card, theme.PANEL), translate("library", "Reading…"))
    if isinstance(entry, StorageError):
        cause = faults.storage_cause(entry)
        return Row(Look(_draw_fault, path.name, cause), terms.labelled(path.name, cause))
    state = entry.state
    which = translate("library", "Version {number}, saved {date}")
    said = (
        terms.players(state, state.setup.seats),
        which.format(number=version, date=chronicle.date(entry.saved)) if version else "",
        chronicle.outcome(state),
        chronicle.date(entry.created),
    )
    return Row(Look(_draw_game, entry, *said), ". ".join(filter(None, said)))


def _lines(painter: QPainter, box: QRectF) -> tuple[QRectF, QRectF]:
    art.draw_card(painter, box, theme.PANEL)
    top = QRectF(box.x() + 14, box.y() + 5, box.width() - 28, box.height() / 2 - 5)
    return top, top.translated(0, top.height())


def _draw_fault(painter: QPainter, box: QRectF, name: str, cause: str) -> None:
    top, bottom = _lines(painter, box)
    draw_text(painter, top, name, 18, theme.MIST, LEFT)
    draw_text(painter, bottom, cause, 17, theme.ALERT, LEFT)


def _draw_game(
    painter: QPainter, box: QRectF, game: Summary, names: str, version: str, outcome: str, date: str
) -> None:
    top, bottom = _lines(painter, box)
    players = game.state.setup.players
    for seat, player in enumerate(players):
        centre = QPointF(top.right() - 13 - 19 * (len(players) - 1 - seat), top.center().y())
        art.draw_pawn(painter, art.square(centre, 26), player)
    room = top.adjusted(0, 0, -19 * len(players) - 16, 0)
    if version:
        width = min(width_of(version, 16) + 4, room.width() * 0.7)
        tag = room.adjusted(room.width() - width, 0, 0, 0)
        draw_text(painter, tag, version, 16, theme.PALE_GOLD, RIGHT)
        room.setRight(tag.left() - 10)
    draw_text(painter, room, _cut(names, room.width()), 19, align=LEFT, bold=True)
    draw_text(painter, bottom, date, 16, theme.MIST, RIGHT)
    bottom.setRight(bottom.right() - width_of(date, 16) - 12)
    over = game.state.phase is Phase.FINISHED
    if game.state.standings:
        art.draw_laurel(painter, art.square(QPointF(bottom.x() + 11, bottom.center().y()), 22))
        bottom.setLeft(bottom.x() + 28)
    draw_text(painter, bottom, outcome, 17, theme.PAPER if over else theme.PALE_GOLD, LEFT)


def _cut(names: str, width: float) -> str:
    """Eight long names are cut short rather than shrunk out of sight."""
    metrics = QFontMetricsF(theme.font(round(16 * theme.text_scale()), True))
    return metrics.elidedText(names, Qt.TextElideMode.ElideRight, width - 2)
