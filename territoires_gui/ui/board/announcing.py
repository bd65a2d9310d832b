"""Pawns in hand: a drag, or a tap and then another, ends in one announcement."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Phase
from territoires_gui.rules import domination
from territoires_gui.ui.board.view import BoardView
from territoires_gui.ui.scene.control import Control, Gesture
from territoires_gui.wording import faults, translate


class Announcing:
    def __init__(
        self,
        view: BoardView,
        announce: Callable[[int, Continent], None],
        reconsider: Callable[[int], None],
        warn: Callable[[str], None],
    ) -> None:
        self.selected: int | None = None
        self._view = view
        self._announce = announce
        self._reconsider = reconsider
        self._warn = warn
        self._lifted: dict[str, int] = {}  # the seats of the tokens being dragged, by key

    def lit(self) -> frozenset[Continent]:
        seats = {*self._lifted.values(), *({self.selected} - {None})}
        state = self._view.state
        return frozenset().union(*(domination.destinations(state, s or 0) for s in seats))

    def arm(self) -> None:
        board = self._view.board
        self._lifted = {key: seat for key, seat in self._lifted.items() if key in board.controls}
        for seat in self._view.state.setup.seats:
            for key in (f"pawn.{seat}", f"marker.{seat}"):
                if token := board.controls.get(key):
                    token.arm(partial(self.pick, seat), drag=partial(self._drag, seat, token))
                    token.selected = seat == self.selected
        for continent in Continent:
            board[f"plaque.{continent}"].arm(partial(self.aim, continent))

    def pick(self, seat: int) -> None:
        view = self._view
        if view.state.phase is Phase.TURN and seat in view.state.announcements:
            self._reconsider(seat)
        elif domination.destinations(view.state, seat):
            self.select(None if seat == self.selected else seat)
            if self.selected is not None:
                view.focus(view.board[f"plaque.{Continent.EUROPE}"])
        elif refusal := domination.announcement_refusal(view.state, seat, Continent.EUROPE):
            self._warn(faults.refusal(view.state, refusal))

    def select(self, seat: int | None) -> None:
        self.selected = seat
        self._warn("")

    def aim(self, continent: Continent) -> None:
        seat, self.selected = self.selected, None
        if seat is None:
            self._warn(translate("game", "Drag a pawn here, or tap a pawn first."))
        else:
            self._announce(seat, continent)
            self._view.focus(None)

    def tapped(self, point: QPointF) -> None:
        if self.selected is not None and (continent := self.continent_at(point)):
            self.aim(continent)
        else:
            self.select(None)

    def continent_at(self, point: QPointF) -> Continent | None:
        view = self._view
        for continent in Continent:
            keys = [f"{part}.{continent}" for part in ("plaque", "tribute", "threat")]
            parts = (view.board[key].box for key in keys if key in view.board.controls)
            if any(box.contains(point) for box in parts):
                return continent
        if not view.plan.land.contains(point):
            return None
        return view.backdrop.atlas.continent_at(view.plan.to_scene.inverted()[0].map(point))

    def _drag(self, seat: int, token: Control, gesture: Gesture, point: QPointF) -> None:
        if gesture is Gesture.MOVE:
            token.carry(point)
            if token.key not in self._lifted:
                self._lifted[token.key] = seat
                self.select(None if self.selected == seat else self.selected)
            return
        self._lifted.pop(token.key, None)
        if gesture is Gesture.CANCEL:
            self._view.redraw()
        elif token.box.contains(point):
            # A shaky tap, or a change of mind: a pawn put back down announces nothing.
            self._view.redraw()
        elif continent := self.continent_at(point):
            self._announce(seat, continent)
        else:
            self._warn(translate("game", "Drop the pawn on a continent’s land or plaque."))
