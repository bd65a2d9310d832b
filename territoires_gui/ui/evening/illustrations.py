"""The help's pictures, made of the board's own pieces."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from territoires_gui.model.setup import Continent, Player
from territoires_gui.model.state import Figure, State
from territoires_gui.rules import rulebook
from territoires_gui.ui import art, theme
from territoires_gui.ui.board.atlas import Atlas, project
from territoires_gui.ui.board.layout import PLAQUE
from territoires_gui.ui.board.pieces import draw_plaque
from territoires_gui.ui.dialogs.verdict import lay_verdict
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import draw_text
from territoires_gui.wording import terms, translate

# Each plaque's middle, as shares of the picture's width and height.
_PLACES = {
    Continent.EUROPE: (0.4, 0.2),
    Continent.AFRICA: (0.27, 0.82),
    Continent.ASIA: (0.75, 0.52),
}


def draw_world(painter: QPainter, box: QRectF, atlas: Atlas, state: State) -> None:
    size = box.size().scaled(QSizeF(1400, 1000), Qt.AspectRatioMode.KeepAspectRatio)
    seen = QRectF(QPointF(), size)
    seen.moveCenter(project(25, 37))
    zoom = box.width() / seen.width()
    painter.save()
    frame = QPainterPath()
    frame.addRoundedRect(box, 14, 14)
    painter.setClipPath(frame)
    painter.setTransform(QTransform.fromScale(zoom, zoom).translate(-seen.x(), -seen.y()), True)
    atlas.paint(painter, seen, tuple(Continent))
    painter.restore()
    art.draw_card(painter, box, None, theme.SEPIA, 14, 2)
    for land, (x, y) in _PLACES.items():
        plaque = QRectF(QPointF(), PLAQUE)
        plaque.moveCenter(QPointF(box.x() + box.width() * x, box.y() + box.height() * y))
        seat = state.holders.get(land)
        if seat is not None:
            note = terms.player(state, seat)
        elif land is Continent.ASIA:
            note = translate("library", "From 5 players")
        else:
            note = translate("library", "Unclaimed")
        title, caption = terms.continent(land), translate("library", "Tribute")
        held = seat is not None
        draw_plaque(painter, plaque, title, caption, rulebook.TRIBUTE[land], note, held, False)
        if seat is not None:
            socket = art.square(plaque.topRight() + QPointF(-44, 39), 60)
            art.draw_pawn(painter, socket, state.setup.players[seat])


def draw_step(painter: QPainter, box: QRectF, step: int, player: Player) -> None:
    box = art.square(box.center(), 60)
    if step == 0:
        art.draw_marker(painter, box, player)
    elif step == 1:
        art.draw_coin(painter, box, "?")
    elif step == 2:
        art.draw_sign(painter, art.inset(box, 4), Figure.SHIELDS)
    else:
        art.draw_laurel(painter, box)
        art.draw_coin(painter, art.inset(box, 16))


def formula() -> list[tuple[Figure | None, str, str]]:
    """Each term's sign, worth and name. The holder's sign is a pawn."""
    return [
        (Figure.COINS, "+1", translate("library", "for each coin bid")),
        (Figure.SHIELDS, "+1", translate("library", "for each shield")),
        (Figure.STAGES, f"+{rulebook.PER_STAGE}", translate("library", "for each wonder stage")),
        (None, f"+{rulebook.HOLDER_BONUS}", translate("library", "for the holder")),
        (Figure.DEFEATS, "−1", translate("library", "for each Defeat")),
    ]


def draw_term(
    painter: QPainter, box: QRectF, figure: Figure | None, worth: str, name: str, player: Player
) -> None:
    art.draw_card(painter, box, theme.PANEL)
    sign = art.square(QPointF(box.center().x() - 26, box.y() + 34), 42)
    if figure:
        art.draw_sign(painter, sign, figure)
    else:
        art.draw_pawn(painter, sign, player)
    draw_text(painter, sign.translated(52, 0), worth, 32, bold=True)
    draw_text(painter, box.adjusted(6, 58, -6, -4), name, 18, theme.MIST, wrap=True)


def draw_verdict(painter: QPainter, box: QRectF, state: State) -> None:
    """Just as the board shows it."""
    layer = Layer()
    lay_verdict(layer, box, state, [])
    for control in layer.controls.values():
        control.look.paint(painter, control.box)
