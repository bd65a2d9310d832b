"""Between games: the map and the title."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsView, QWidget

from territoires_gui.model.setup import Continent
from territoires_gui.ui import art, theme
from territoires_gui.ui.board.atlas import Atlas
from territoires_gui.ui.display.broadcast import Broadcast
from territoires_gui.ui.display.invitation import lay_invitation
from territoires_gui.ui.looks import Look
from territoires_gui.ui.scene.view import SceneView
from territoires_gui.ui.text import draw_text
from territoires_gui.wording import translate


class TitleView(SceneView):
    def __init__(self, broadcast: Broadcast, parent: QWidget) -> None:
        super().__init__(parent)
        self._broadcast = broadcast
        self._atlas = Atlas()
        self._layer = self.add_layer()
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)

    def follow(self) -> None:
        zoom = theme.scale(self.size(), roomy=theme.SMALLEST)
        whole = QRectF(QPointF(), QSizeF(self.size()) / zoom)
        self.setTransform(QTransform.fromScale(zoom, zoom))
        self.setSceneRect(whole)
        invitation = self._broadcast.invitation
        with self._layer.laying():
            if not (invitation and invitation.prominent):
                box = QRectF(0, 0, min(680, whole.width() - 48), 210)
                box.moveCenter(QPointF(whole.center().x(), whole.height() * 0.74))
                tagline = translate("display", "The common board for the 7 Wonders fan expansion")
                self._layer.put("title", box, Look(_draw_title, tagline), "Territoires")
            if invitation:
                lay_invitation(self._layer, whole, invitation)
        self.laid.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.follow()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        whole, bounds = self.sceneRect(), self._atlas.bounds
        fitted = whole.size().scaled(bounds.size() * 0.85, Qt.AspectRatioMode.KeepAspectRatio)
        seen = QRectF(QPointF(), fitted)
        seen.moveCenter(bounds.center())
        painter.save()
        painter.scale(whole.width() / seen.width(), whole.height() / seen.height())
        painter.translate(-seen.topLeft())
        self._atlas.paint(painter, seen, tuple(Continent))
        painter.restore()


def _draw_title(painter: QPainter, box: QRectF, tagline: str) -> None:
    art.draw_parchment(painter, box, 22)
    name = box.adjusted(24, 16, -24, -76)
    draw_text(painter, name, "Territoires", 100, theme.INK, bold=True, serif=True)
    draw_text(painter, box.adjusted(24, 132, -24, -18), tagline, 26, theme.SEPIA)
