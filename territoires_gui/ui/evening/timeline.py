"""Who held each continent on each turn, and what that cost and paid each player."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from territoires_gui.model import chronicle
from territoires_gui.model.chronicle import Account, Moment, Turn
from territoires_gui.model.setup import AGES, Setup
from territoires_gui.model.state import State
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Look, draw_city
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.page import Page
from territoires_gui.wording import chronicle as words
from territoires_gui.wording import terms, translate

_HEAD = 28


def timeline(page: Page, told: Sequence[Moment], show: Callable[[int], None]) -> QLayout:
    state = told[-1].after
    setup, turns = state.setup, {(t.age, t.number): t for t in chronicle.turns(told)}
    height = _HEAD + (108 if len(setup.continents) > 2 else 92)
    ages = []
    for age in range(1, AGES + 1):
        row = page.row(page.picture(Look(_draw_lands, setup, age), terms.age(age), 84, height))
        row.setSpacing(0)
        for number in range(1, setup.turns + 1):
            turn = turns.get((age, number))
            before, after = (turns.get((age, number + by)) for by in (-1, 1))
            look = Look(_draw_turn, setup, number, before, turn, after)
            if turn:
                name, action = words.holders(state, turn), partial(show, turn.moment)
                row.addWidget(page.control(f"turn.{age}.{number}", look, name, action, 0, height))
            else:
                row.addWidget(page.picture(look, "", 0, height))
            row.setStretch(number, 1)
        ages.append(row)
    title = page.label(translate("library", "Holders at the end of each turn"), 18, theme.MIST)
    return page.column(title, *ages, 1, gap=8)


def ledger(page: Page, told: Sequence[Moment]) -> QLayout:
    state, accounts = told[-1].after, chronicle.accounts(told)
    most = max(1, *(max(each.paid, each.coins) for each in accounts))
    rows = [
        page.picture(
            Look(_draw_account, state, seat, each, most),
            words.account(state, seat, each),
            height=48 if len(accounts) > 6 else 60,
        )
        for seat, each in enumerate(accounts)
    ]
    heads = (translate("library", "Paid"), translate("library", "Tribute earned"))
    return page.column(page.picture(Look(_draw_heads, *heads), height=_HEAD), *rows, 1, gap=4)


def _lanes(box: QRectF, setup: Setup) -> list[QRectF]:
    height = (box.height() - _HEAD) / len(setup.continents)
    tops = (box.y() + _HEAD + lane * height for lane in range(len(setup.continents)))
    return [QRectF(box.x(), top, box.width(), height) for top in tops]


def _draw_lands(painter: QPainter, box: QRectF, setup: Setup, age: int) -> None:
    head = QRectF(box.x(), box.y(), box.width(), _HEAD)
    draw_text(painter, head, terms.age(age), 21, align=LEFT, bold=True, serif=True)
    for lane, land in zip(_lanes(box, setup), setup.continents, strict=True):
        draw_text(painter, lane.adjusted(0, 0, -6, 0), terms.continent(land), 17, theme.MIST, LEFT)


def _draw_turn(
    painter: QPainter,
    box: QRectF,
    setup: Setup,
    number: int,
    before: Turn | None,
    turn: Turn | None,
    after: Turn | None,
) -> None:
    art.draw_card(painter, art.inset(box, 2, 0), *((theme.PANEL,) if turn else (None, theme.PANEL)))
    head = QRectF(box.x(), box.y(), box.width(), _HEAD)
    draw_text(painter, head, str(number), 16, theme.MIST, bold=turn is not None)
    for lane, land in zip(_lanes(box, setup), setup.continents, strict=True):
        if turn is None:
            continue
        seat, middle = turn.holders.get(land), lane.center()
        if seat is None:
            art.draw_card(painter, art.square(middle, 6), theme.EDGE, radius=3)
            continue
        player = setup.players[seat]
        # A band joins the turns of one reign.
        for other, x in ((before, lane.x()), (after, middle.x())):
            if other and other.holders.get(land) == seat:
                band = QRectF(x, middle.y() - 6, lane.width() / 2, 12)
                painter.fillRect(art.inset(band, 0, -1), theme.PAPER)
                painter.fillRect(band, theme.PAWNS[player.colour])
        art.draw_pawn(painter, art.square(middle, min(36, lane.height() - 5)), player)


def _halves(box: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """For the name, what was paid and what was earned."""
    name = QRectF(box.x() + 8, box.y(), box.width() * 0.48 - 12, box.height())
    paid = QRectF(name.right() + 4, box.y(), (box.width() * 0.52 - 48) / 2, box.height())
    return name, paid, QRectF(paid.topRight(), box.bottomRight())


def _draw_heads(painter: QPainter, box: QRectF, *heads: str) -> None:
    for cell, head in zip(_halves(box)[1:], heads, strict=True):
        draw_text(painter, cell, head, 18, theme.MIST, LEFT)


def _draw_account(
    painter: QPainter, box: QRectF, state: State, seat: int, account: Account, most: int
) -> None:
    art.draw_card(painter, box, theme.PANEL)
    name, paid, earned = _halves(box)
    draw_city(painter, name, state, seat, 18)
    middle = box.center().y()
    for cell, coins, tint in (
        (paid, account.paid, theme.ALERT),
        (earned, account.coins, theme.LAUREL),
    ):
        if coins:
            bar = QRectF(cell.x() + 17, middle - 6, 19 + (paid.width() - 42) * coins / most, 12)
            art.draw_card(painter, bar, tint, radius=6)
        art.draw_coin(painter, art.square(QPointF(cell.x() + 17, middle), 34), str(coins))
    wreath = art.square(QPointF(box.right() - 26, middle), 40)
    art.draw_laurel(painter, wreath, str(account.points))
