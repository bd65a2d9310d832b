"""The auction as everyone may see it: public strengths, and who has sealed a bid."""

from collections.abc import Collection

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from territoires_gui.model.state import State
from territoires_gui.rules import domination
from territoires_gui.ui import art, theme
from territoires_gui.ui.looks import Icon, Look, draw_city, draw_icon
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import LEFT, RIGHT, draw_text
from territoires_gui.wording import terms, translate


def lay_strengths(
    layer: Layer, room: QRectF, state: State, mine: int | None = None, sealed: Collection[int] = ()
) -> None:
    """One row a contender, from the top of `room`."""
    assert state.contest
    seats = domination.contenders(state, state.contest)
    caption = translate("game", "Strength before the bid")
    look = Look(draw_text, caption, 17, theme.MIST, RIGHT)
    layer.put("strengths", QRectF(room.x(), room.y(), room.width() - 8, 26), look)
    step = min(60.0, (room.height() - 26) / len(seats))
    revealed = {bid.seat: bid.coins for bid in state.revealed}
    for index, seat in enumerate(seats):
        each = domination.terms(state, state.contest, seat)
        details = [terms.coins(state.cities[seat].coins)]
        if each.standing:
            details = [translate("game", "defends with no bid")]
        elif seat in revealed:
            details.append(translate("game", "bid {number}").format(number=revealed[seat]))
        elif each.bonus:
            details.append(translate("game", "holder"))
        detail, strength = " · ".join(details), terms.number(each.total)
        name = f"{terms.player(state, seat)}, {detail}. {terms.labelled(caption, strength)}"
        if seat in sealed:
            name += ". " + translate("game", "Bid sealed")
        look = Look(_draw_row, state, seat, detail, strength, seat == mine, seat in sealed)
        box = QRectF(room.x(), room.y() + 26 + index * step, room.width(), step - 4)
        layer.put(f"strength.{seat}", box, look, name)


def strengths_height(state: State) -> float:
    assert state.contest
    return 26 + 60 * len(domination.contenders(state, state.contest))


def lay_seals(
    layer: Layer, area: QRectF, state: State, sealed: Collection[int], note: str, spare: float = 0
) -> QRectF:
    """Gives a strip `spare` high under the rows, for buttons."""
    assert state.contest
    height = min(area.height() - 16, 112 + strengths_height(state) + spare)
    box = QRectF(0, 0, min(area.width() - 16, 680), height)
    box.moveCenter(area.center())
    layer.put("card", box, Look(art.draw_card, theme.NIGHT, theme.EDGE, 20))
    inner = box.adjusted(20, 10, -20, -14)
    title = translate("game", "Bids for {continent}").format(continent=terms.the(state.contest))
    look = Look(draw_text, title, 38, bold=True, serif=True)
    layer.put("title", QRectF(inner.x(), inner.y(), inner.width(), 50), look, title)
    look = Look(draw_text, note, 22, theme.MIST)
    layer.put("note", QRectF(inner.x(), inner.y() + 50, inner.width(), 32), look, note)
    lay_strengths(layer, inner.adjusted(0, 84, 0, -spare), state, sealed=sealed)
    return QRectF(inner.x(), inner.bottom() - spare + 6, inner.width(), spare - 6)


def _draw_row(
    painter: QPainter,
    box: QRectF,
    state: State,
    seat: int,
    detail: str,
    strength: str,
    mine: bool,
    sealed: bool,
) -> None:
    art.draw_card(painter, box, theme.PANEL, theme.PAPER if mine else None, 10)
    split = (box.width() - 50) * 0.56
    draw_city(painter, QRectF(box.x() + 8, box.y(), split - 14, box.height()), state, seat, 21)
    rest = box.adjusted(split, 0, -12, 0)
    draw_text(painter, rest.adjusted(0, 0, -46 - 40 * sealed, 0), detail, 18, theme.MIST, LEFT)
    draw_text(painter, rest, strength, 28, align=RIGHT, bold=True)
    if sealed:
        seal = QRectF(rest.right() - 84, box.center().y() - 16, 32, 32)
        art.draw_card(painter, seal, theme.BRICK, theme.ALERT, 16)
        draw_icon(painter, seal, Icon.CHECK)
