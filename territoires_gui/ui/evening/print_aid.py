"""The printed player aid: the expansion on one page, and pawns to cut out."""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from territoires_gui.model.setup import Colour, Emblem, Player
from territoires_gui.ui import art, theme
from territoires_gui.ui.text import LEFT, RIGHT, draw_text
from territoires_gui.wording import rules, translate

Section = tuple[str, str]
PAWN = 50
_GAP, _TEXT = 28, 19


def draw_aid(painter: QPainter, page: QRectF) -> None:
    head = QRectF(page.x(), page.y(), page.width(), 46)
    title = translate("score", "Territoires: player aid")
    draw_text(painter, head, title, 36, theme.INK, LEFT, bold=True, serif=True)
    credit = translate("score", "A fan expansion for 7 Wonders, by Gus&Co")
    draw_text(painter, head, credit, 15, theme.SEPIA, RIGHT)
    painter.fillRect(QRectF(page.x(), head.bottom() + 2, page.width(), 2), theme.GOLD)

    columns = _columns()
    wide = (page.width() + _GAP) / len(columns)
    for index, sections in enumerate(columns):
        top = head.bottom() + 14
        for section in sections:
            top = _draw_section(
                painter, QPointF(page.x() + index * wide, top), wide - _GAP, section
            )

    pawns = QRectF(page.x(), page.bottom() - PAWN, page.width(), PAWN)
    formula = QRectF(page.x(), pawns.y() - 96, page.width(), 56)
    art.draw_card(painter, formula, theme.PAPER, theme.SEPIA)
    text = translate(
        "score", "Total = bid + shields + 2 × wonder stages + 2 for the holder − Defeat tokens"
    )
    draw_text(painter, art.inset(formula, 12, 4), text, 26, theme.INK, bold=True, serif=True)
    text = translate("score", "To cut out: one pawn for the map, one for the tribute track.")
    draw_text(
        painter, QRectF(page.x(), pawns.y() - 30, page.width(), 24), text, 15, theme.SEPIA, LEFT
    )
    pair = [Player(name=c, colour=c, emblem=e) for c, e in zip(Colour, Emblem, strict=True)]
    step = (page.width() - PAWN) / (2 * len(pair) - 1)
    for index in range(2 * len(pair)):
        box = QRectF(page.x() + index * step, pawns.y(), PAWN, PAWN)
        art.draw_pawn(painter, box, pair[index // 2])


def _draw_section(painter: QPainter, corner: QPointF, width: float, section: Section) -> float:
    """Gives where the next one starts."""
    title, text = section
    # A number stays with its noun, and a sum on one line.
    text = re.sub(r"(?<=[\d+−=]) | (?=\d+\.)", "\u00a0", text)
    line = QRectF(corner.x(), corner.y(), width, 28)
    draw_text(painter, line, title, 21, theme.BRICK, LEFT, bold=True, serif=True)
    painter.setFont(theme.font(_TEXT))
    painter.setPen(theme.INK)
    room = QRectF(line.x(), line.bottom() + 1, width, 999)
    painter.drawText(room, Qt.TextFlag.TextWordWrap, text)
    return painter.boundingRect(room, Qt.TextFlag.TextWordWrap, text).bottom() + 12


def _columns() -> list[list[Section]]:
    set_up = translate(
        "score",
        "Play 7 Wonders as usual, with this board in the middle and a pawn each. Europe and Africa "
        "are always in play, Asia from 5 players. Mark the Age and the turn with two spare tokens.",
    )
    tribute = translate(
        "score",
        "As each turn starts, every holder takes 1 coin. Africa and Asia also give 1 point: move "
        "along the track. The Leaders phase has no tribute and no announcement.",
    )
    announce = translate(
        "score",
        "Once cards are chosen, and before any is shown, you may discard yours, for no coins, and "
        "name a continent. You need 2 coins, and cannot change your mind. A holder defends only by "
        "announcing their own continent.",
    )
    settle = translate(
        "score",
        "Settle Europe, then Africa, then Asia.\nAlone on a continent: pay 2 coins and take it, "
        "whatever your total.\nSeveral of you: each hides a bid of at least 2 coins in a "
        "fist. Open them together and work out the totals, as below. Coins from this turn’s trades "
        "cannot be bid.",
    )
    verdict = translate(
        "score",
        "The highest total pays its whole bid to the bank and takes the continent. Its last holder "
        "leaves, and the winner gives up any other continent. Losers pay nothing.\nIf the highest "
        "total is shared, nobody pays and the continent is left empty: its holder leaves too.",
    )
    example = translate(
        "score",
        "Ada holds Africa and bids 2, with 3 shields and 1 stage: 2 + 3 + 2 + 2 = 9. Bruno bids 6, "
        "with 5 shields and 1 Defeat: 6 + 5 − 1 = 10. Bruno pays 6 and takes Africa.",
    )
    end = translate(
        "score",
        "Continents stay held from Age to Age. No tribute follows the last turn, and a continent "
        "is worth nothing in itself. Add your tribute points to your score; coins break a tie.",
    )
    book = rules.book()
    house = translate(
        "score",
        "{defends}: even without announcing, with no card and a bid of 0.\n{travels}: if you hold "
        "any continent, add 2 wherever you bid.",
    ).format(defends=book["H1"].title, travels=book["H2"].title)
    return [
        [
            (translate("score", "Set-up"), set_up),
            (translate("score", "1. Tribute"), tribute),
            (translate("score", "2. Announce"), announce),
        ],
        [(translate("score", "3. Bid"), settle), (translate("score", "4. Verdict"), verdict)],
        [
            (translate("score", "An example"), example),
            (translate("score", "End of the game"), end),
            (translate("score", "Optional house rules"), house),
        ],
    ]
