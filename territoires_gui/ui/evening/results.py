"""The game's end, as the display shows it."""

from PySide6.QtCore import QRectF

from territoires_gui.model.state import Phase, State
from territoires_gui.ui import theme
from territoires_gui.ui.art import inset
from territoires_gui.ui.evening import podium, score_looks
from territoires_gui.ui.looks import Look, draw_fill
from territoires_gui.ui.scene.layer import Layer


def lay_results(layer: Layer, area: QRectF, state: State) -> None:
    """Tribute points until the table starts on the pad, then the pad, then the podium."""
    counting = state.phase is Phase.SCORING and (any(state.pad) or bool(state.added_rows))
    lay = score_looks.whole_pad if counting else podium.outcome
    layer.put("results", area, Look(draw_fill, theme.NIGHT))
    for key, box, look, name in lay(inset(area, 20, 10), state):
        layer.put(key, box, look, name)
