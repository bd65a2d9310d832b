"""The board for a television: the same drawing, with no control and no private dialog."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtWidgets import QVBoxLayout, QWidget

from territoires_gui.model.state import Phase
from territoires_gui.ui import theme
from territoires_gui.ui.board.view import BoardView
from territoires_gui.ui.dialogs.seals import lay_seals
from territoires_gui.ui.dialogs.verdict import lay_verdict
from territoires_gui.ui.display.broadcast import Broadcast, Scene
from territoires_gui.ui.evening.results import lay_results
from territoires_gui.ui.looks import Look, draw_fill


class DisplayView(BoardView):
    def __init__(self, broadcast: Broadcast, scene: Scene) -> None:
        super().__init__(scene.state)
        self._broadcast, self._scene = broadcast, scene

    def show_scene(self, scene: Scene) -> None:
        self._scene, self.reduced_motion = scene, self._broadcast.reduced_motion
        self.show_state(scene.state)

    def lay(self) -> None:
        super().lay()
        state, plan = self.state, self.plan
        area = QRectF(QPointF(0, plan.header.bottom()), plan.whole.bottomRight())
        with self.panel.laying():
            if state.phase in (Phase.LEADERS, Phase.TURN, Phase.CONFLICTS):
                return
            self.panel.put("scrim", area, Look(draw_fill, theme.SCRIM))
            if state.phase is Phase.AUCTION:
                lay_seals(self.panel, area, state, self._scene.sealed, self.instruction())
            elif state.phase is Phase.VERDICT:
                lay_verdict(self.panel, area, state, [])
            else:
                lay_results(self.panel, area, state)


class Display(QWidget):
    """Follows a broadcast from game to game."""

    def __init__(self, broadcast: Broadcast) -> None:
        super().__init__()
        self.view: DisplayView | None = None
        self._broadcast = broadcast
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        broadcast.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        scene = self._broadcast.scene
        if scene and not self.view:
            self.view = DisplayView(self._broadcast, scene)
            self._layout.addWidget(self.view)
        if self.view:
            self.view.setVisible(scene is not None)
            if scene:
                self.view.show_scene(scene)
