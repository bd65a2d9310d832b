"""The code that phones scan: large while people join, then in the top right corner."""

from PySide6.QtCore import QPointF, QRectF

from territoires_gui.ui import art, theme
from territoires_gui.ui.board.layout import HEADER
from territoires_gui.ui.display.broadcast import Invitation
from territoires_gui.ui.looks import Look, draw_fill
from territoires_gui.ui.scene.layer import Layer
from territoires_gui.ui.text import draw_text
from territoires_gui.wording import translate

CORNER = 124  # the side of the square that the small code keeps for itself
_LARGE = 420


def address_box(whole: QRectF) -> QRectF:
    """In the header, beside the small code."""
    width = min(300, (whole.width() - CORNER) * 0.36)
    return QRectF(whole.right() - CORNER - width, 10, width, HEADER - 20)


def lay_invitation(layer: Layer, whole: QRectF, invitation: Invitation) -> None:
    address = invitation.address
    if not invitation.prominent:
        corner = QRectF(whole.right() - CORNER, 0, CORNER, CORNER)
        layer.put("mount", art.inset(corner, 2), Look(art.draw_card, theme.NIGHT, radius=10))
        layer.put("code", art.inset(corner, 6), invitation.code)
        box = address_box(whole)
        layer.put("label", box, Look(art.draw_card, theme.NIGHT, radius=10))
        layer.put("address", art.inset(box, 6, 0), Look(draw_text, address, 22), address)
        return
    layer.put("veil", whole, Look(draw_fill, theme.SCRIM))
    card = QRectF(0, 0, min(whole.width() - 32, 720), _LARGE + 170)
    card.moveCenter(whole.center())
    layer.put("card", card, Look(art.draw_parchment, 22))
    said = translate("display", "Scan to play on your phone")
    line = QRectF(card.x() + 24, card.y() + 16, card.width() - 48, 60)
    layer.put("join", line, Look(draw_text, said, 40, theme.INK, bold=True, serif=True), said)
    layer.put("code", art.square(card.center(), _LARGE), invitation.code)
    line.moveBottomLeft(QPointF(line.x(), card.bottom() - 14))
    layer.put("address", line, Look(draw_text, address, 34, theme.INK, bold=True), address)
