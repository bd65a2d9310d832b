"""Sliding mats round a flat tablet, to where each person really sits."""

from PySide6.QtCore import QPointF, QRectF, QSizeF

from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.board import rim
from territoires_gui.ui.scene.control import Gesture


class Seating:
    def __init__(self, settings: SettingsFile, players: int) -> None:
        self._settings = settings
        self._players = players
        self._sliding: dict[int, float] = {}
        self._whole = QRectF()

    def places(self, size: QSizeF) -> tuple[float, ...]:
        self._whole = QRectF(QPointF(), size)
        return tuple(self._sliding.get(seat, place) for seat, place in enumerate(self._at_rest()))

    def slide(self, seat: int, gesture: Gesture, point: QPointF) -> None:
        """A mat passes over the others, and comes to rest clear of them."""
        if gesture is Gesture.MOVE:
            self._sliding[seat] = rim.nearest_free(self._whole, point, ())
            return
        self._sliding.pop(seat, None)
        if gesture is Gesture.DROP:
            places = list(self._at_rest())
            places[seat] = rim.nearest_free(self._whole, point, places[:seat] + places[seat + 1 :])
            saved = self._settings.current.mat_places
            self._settings.change(mat_places={**saved, self._players: places})

    def _at_rest(self) -> tuple[float, ...]:
        usual = rim.usual_places(self._players, self._whole.height() > self._whole.width())
        return rim.spread(self._whole, self._settings.current.mat_places.get(self._players, usual))
