"""How a moment of the chronicle is drawn in its list."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from territoires_gui.model import events as ev
from territoires_gui.model.chronicle import Moment
from territoires_gui.model.state import Figure, Terms
from territoires_gui.ui import art, theme
from territoires_gui.ui.evening.rows import Row
from territoires_gui.ui.looks import Look, draw_city
from territoires_gui.ui.text import LEFT, RIGHT, draw_text
from territoires_gui.wording import chronicle, terms, verdicts

_INDENT, _MARGIN, _HEAD, _LINE, _DETAIL = 64, 14, 34, 36, 17
_CHAPTERS = (ev.GameStarted, ev.LeadersOpened, ev.TurnOpened)


def row(moment: Moment) -> Row:
    said = [*chronicle.tell(moment), *(verdicts.sum_up(moment.after, t) for t in _totals(moment))]
    return Row(Look(_draw, moment), ". ".join(part.rstrip(".") for part in said if part))


def height(moment: Moment, width: float) -> float:
    detail = _detail_height(chronicle.tell(moment).detail, width)
    return 14 + _HEAD + detail + _line_height(width) * len(_totals(moment))


def _totals(moment: Moment) -> list[Terms]:
    event = moment.events[0]
    if isinstance(event, ev.Settled) and len(event.verdict.terms) > 1:
        return sorted(event.verdict.terms, key=lambda each: -each.total)
    return []


def _line_height(width: float) -> float:
    """In a narrow list, a contender's terms go under the name."""
    return _LINE if width > 860 else _LINE + 24


def _detail_height(detail: str, width: float) -> float:
    if not detail:
        return 0
    metrics = QFontMetricsF(theme.font(round(_DETAIL * theme.text_scale())))
    room = QRectF(0, 0, width - _INDENT - _MARGIN - 4, 9999)
    return metrics.boundingRect(room, Qt.TextFlag.TextWordWrap, detail).height() + 2


def _draw(painter: QPainter, box: QRectF, moment: Moment) -> None:
    event, state = moment.events[0], moment.after
    headline, detail = chronicle.tell(moment)
    chapter = isinstance(event, _CHAPTERS)
    decisive = isinstance(event, ev.Settled | ev.GameEnded)
    ink, quiet = (theme.INK, theme.SEPIA) if decisive else (theme.PAPER, theme.MIST)
    art.draw_card(painter, box, theme.PAPER if decisive else None if chapter else theme.PANEL)
    _draw_sign(painter, art.square(QPointF(box.x() + 32, box.y() + 24), 36), moment)
    line = QRectF(box.x() + _INDENT, box.y() + 7, box.width() - _INDENT - _MARGIN, _HEAD)
    title = chapter or decisive
    draw_text(painter, line, headline, 22 if title else 19, ink, LEFT, bold=title, serif=title)
    for each in _totals(moment):
        line = QRectF(line.x(), line.bottom(), line.width(), _line_height(box.width()))
        won = isinstance(event, ev.Settled) and each.seat == event.verdict.winner
        fill = theme.PALE_GOLD if won else theme.PAPER_SHADE
        art.draw_card(painter, art.inset(line, 0, 1), fill, radius=8)
        name = QRectF(line.x() + 6, line.y(), 250, _LINE)
        draw_city(painter, name, state, each.seat, 18, ink)
        left, top = (266, 0) if line.height() == _LINE else (10, _LINE - 4)
        rest = line.adjusted(left, top, -52, -top / 8)
        draw_text(painter, rest, chronicle.workings(each), 17, ink, LEFT)
        total = line.adjusted(0, 0, -12, 0)
        draw_text(painter, total, terms.number(each.total), 23, ink, RIGHT, bold=True)
    words = QRectF(line.bottomLeft(), QPointF(line.right(), box.bottom() - 6))
    draw_text(painter, words, detail, _DETAIL, quiet, LEFT, wrap=True)


def _draw_sign(painter: QPainter, box: QRectF, moment: Moment) -> None:
    players = moment.after.setup.players
    match moment.events[0]:
        case ev.Announced(seat=seat):
            art.draw_marker(painter, box, players[seat])
        case ev.StruckOut(seat=seat):
            art.draw_pawn(painter, box, players[seat], faded=True)
        case ev.Settled(verdict=verdict) if verdict.winner is not None:
            art.draw_pawn(painter, box, players[verdict.winner])
        case ev.Settled():
            draw_text(painter, box, "=", 30, theme.INK, bold=True)
        case ev.FigureCorrected(figure=figure):
            art.draw_sign(painter, art.inset(box, 7), figure)
        case ev.HolderCorrected(seat=seat) if seat is not None:
            art.draw_pawn(painter, art.inset(box, 4), players[seat])
        case ev.Fought():
            art.draw_sign(painter, art.inset(box, 3), Figure.SHIELDS)
        case ev.GameEnded():
            art.draw_laurel(painter, box)
        case ev.TurnOpened(turn=turn):
            art.draw_card(painter, art.inset(box, 2), None, theme.EDGE, 16)
            draw_text(painter, box, str(turn), 18, theme.PAPER, bold=True)
