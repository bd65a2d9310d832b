"""The printed board: the map, and the tracks that stand in for the app's memory."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QImage, QPainter

from territoires_gui.model.setup import AGES, TURN_COUNTS, Continent
from territoires_gui.rules import rulebook
from territoires_gui.ui import art, theme
from territoires_gui.ui.art import draw_card
from territoires_gui.ui.board.atlas import Atlas, project
from territoires_gui.ui.board.layout import PLAQUE
from territoires_gui.ui.board.pieces import draw_plaque
from territoires_gui.ui.evening.print_aid import PAWN
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.wording import terms, translate

_PLAQUES = {Continent.EUROPE: (24, 53), Continent.AFRICA: (8, 24), Continent.ASIA: (55, 32)}
_MIDDLE, _DEGREES = (26, 39.3), 92
_PLAQUE_ZOOM = 1.2
_BOX = 46


def draw_board(painter: QPainter, page: QRectF) -> None:
    title = QRectF(page.x(), page.y(), 300, _BOX)
    draw_text(painter, title, "Territoires", 46, theme.INK, LEFT, bold=True, serif=True)
    turns = [str(turn) for turn in range(1, TURN_COUNTS[-1] + 1)]
    x = _track(painter, page.topRight(), translate("score", "Turn"), turns)
    ages = ["I" * age for age in range(1, AGES + 1)]
    _track(painter, QPointF(x, page.y()), translate("score", "Age"), ages)

    boxes = tribute_boxes(page)
    for number, box in enumerate(boxes):
        draw_card(painter, box, theme.PAPER, theme.SEPIA, 8, 1)
        draw_text(painter, box, str(number), 26, theme.INK, bold=True, serif=True)
    caption = QRectF(page.x(), boxes[0].y() - 30, page.width(), 28)
    art.draw_laurel(painter, QRectF(caption.x(), caption.y(), 28, 28))
    text = translate("score", "Tribute points: move your second pawn along this track.")
    draw_text(painter, caption.adjusted(34, 0, 0, 0), text, 17, theme.INK, LEFT)
    _draw_map(painter, page.adjusted(0, _BOX + 10, 0, caption.y() - 6 - page.bottom()))


def tribute_boxes(page: QRectF) -> list[QRectF]:
    """In two lines, so that a cut-out pawn fits in each."""
    # No tribute is paid as the first turn opens, so this many boxes hold the most, and 0.
    across = AGES * TURN_COUNTS[-1] // 2
    wide, high = (page.width() + 2) / across, PAWN + 6
    return [
        QRectF(page.x() + column * wide, page.bottom() - line * high + 2, wide - 2, high - 2)
        for line in (2, 1)
        for column in range(across)
    ]


def _track(painter: QPainter, end: QPointF, name: str, steps: list[str]) -> float:
    """Drawn leftward from `end`; gives where it starts."""
    left = end.x() - (_BOX + 2) * len(steps)
    for index, step in enumerate(steps):
        box = QRectF(left + 2 + index * (_BOX + 2), end.y(), _BOX, _BOX)
        draw_card(painter, box, theme.PAPER, theme.SEPIA, _BOX / 2, 1)
        draw_text(painter, box, step, 22, theme.INK, bold=True, serif=True)
    draw_text(painter, QRectF(left - 70, end.y(), 70, _BOX), name, 20, theme.INK, bold=True)
    return left - 90


def _draw_map(painter: QPainter, land: QRectF) -> None:
    atlas = Atlas()
    zoom = land.width() / project(_DEGREES, 0).x()
    seen = QRectF(QPointF(), land.size() / zoom)
    seen.moveCenter(project(*_MIDDLE))
    # The atlas paints with image brushes, which PDF readers show unevenly: it goes in as one image.
    pixels = painter.deviceTransform().mapRect(land).size().toSize()
    image = QImage(pixels, QImage.Format.Format_RGB32)
    with QPainter(image) as inner:
        inner.scale(pixels.width() / seen.width(), pixels.height() / seen.height())
        inner.translate(-seen.topLeft())
        atlas.paint(inner, seen, tuple(Continent))
    painter.drawImage(land, image)
    draw_card(painter, land, None, theme.INK, 0, 2)

    caption = translate("score", "Tribute")
    for continent, where in _PLAQUES.items():
        centre = land.topLeft() + (project(*where) - seen.topLeft()) * zoom
        note = translate("score", "Always in play")
        if continent is Continent.ASIA:
            note = translate("score", "From 5 players")
        painter.save()
        painter.translate(centre)
        painter.scale(_PLAQUE_ZOOM, _PLAQUE_ZOOM)
        box = QRectF(QPointF(), PLAQUE)
        box.moveCenter(QPointF())
        tribute = rulebook.TRIBUTE[continent]
        draw_plaque(painter, box, terms.continent(continent), caption, tribute, note, False, False)
        painter.restore()
