"""The game's end, as the display shows it."""

from PySide6.QtCore import QRectF

from territoires_gui.model.state import State
from territoires_gui.ui.dialogs.tally import draw_tally
from territoires_gui.ui.looks import Look
from territoires_gui.ui.scene.layer import Layer


def lay_results(layer: Layer, area: QRectF, state: State) -> None:
    top = area.center().y() - 31 * len(state.setup.players)
    for seat in state.setup.seats:
        box = QRectF(area.center().x() - 300, top + 62 * seat, 600, 58)
        layer.put(f"tally.{seat}", box, Look(draw_tally, state, seat))
