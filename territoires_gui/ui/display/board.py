"""A game, laid out for reading at three metres."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Outcome, Phase
from territoires_gui.rules import domination
from territoires_gui.ui import theme
from territoires_gui.ui.art import inset, square
from territoires_gui.ui.board import pieces
from territoires_gui.ui.board.view import BoardView
from territoires_gui.ui.dialogs.seals import lay_seals, strengths_height
from territoires_gui.ui.dialogs.verdict import lay_verdict
from territoires_gui.ui.display import conflicts
from territoires_gui.ui.display.broadcast import Broadcast
from territoires_gui.ui.display.continents import COLUMNS, height_needed, lay_continent
from territoires_gui.ui.display.invitation import CORNER, address_box, lay_invitation
from territoires_gui.ui.evening.results import lay_results
from territoires_gui.ui.looks import Look, draw_fill
from territoires_gui.ui.text import draw_text
from territoires_gui.wording import terms, translate

_MOST_NAMED = 2
_WIDEST_COLUMN = 400
_STACKED = ((Continent.EUROPE, 0.3), (Continent.ASIA, 1.0), (Continent.AFRICA, 0.0))
_NO_PANEL = (Phase.LEADERS, Phase.TURN)
_CAPTION = 38
_LOW_VERDICT = 215  # the height of one with no contest, under which the pawn is seen to arrive


class DisplayView(BoardView):
    def __init__(self, broadcast: Broadcast, parent: QWidget) -> None:
        assert broadcast.scene
        super().__init__(broadcast.scene.state, parent)
        self._broadcast, self._scene = broadcast, broadcast.scene
        self.corner = self.add_layer()

    def follow(self) -> None:
        self._scene = self._broadcast.scene or self._scene
        self.reduced_motion = self._broadcast.reduced_motion
        self.show_state(self._scene.state)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Never the stretched map of a hurried resize: this very frame may be the one grabbed.
        self._resizing.stop()

    def instruction(self) -> str:
        state = self.state
        if state.phase is Phase.AUCTION and self._scene.bidding_open:
            awaited = [seat for seat in domination.bidders(state) if seat not in self._scene.sealed]
            if not awaited:
                return translate("display", "All bids are sealed.")
            if len(awaited) > _MOST_NAMED:
                return translate("display", "%n bid(s) still to seal", "", len(awaited))
            names = terms.players(state, awaited)
            return translate("display", "Waiting for {names}").format(names=names)
        return super().instruction()

    def lay(self) -> None:
        invitation, whole = self._broadcast.invitation, self.plan.whole
        clock_end = address_box(whole).x() if invitation else whole.right()
        with self.board.laying():
            self.lay_clock(clock_end - 132)
            self._lay_table()
        with self.panel.laying():
            self._lay_panel()
        with self.corner.laying():
            if invitation:
                lay_invitation(self.corner, whole, invitation)

    def _alone(self) -> bool:
        return self.state.verdict is not None and self.state.verdict.outcome is Outcome.ALONE

    def _shows_spoils(self) -> bool:
        """Until the next turn, or until the scores start coming in."""
        state = self.state
        scoring = state.phase is Phase.SCORING and not any(state.pad)
        return bool(state.clashes) and (scoring or state.phase in _NO_PANEL)

    def _lay_table(self) -> None:
        state, plan, board = self.state, self.plan, self.board
        land, said = inset(plan.land, 10, 8), self.instruction()
        spoils = self._shows_spoils()
        # A panel would cut through it, and has its own words.
        if spoils or state.phase in _NO_PANEL:
            board.put("prompt", plan.prompt, Look(draw_text, said, 26, wrap=True), said)
        if spoils:
            said = conflicts.heading(state.age - (state.phase is not Phase.SCORING))
            said = terms.labelled(said, translate("display", "take the tokens shown below"))
            box = plan.land.adjusted(-2, plan.land.height() - _CAPTION, 2, 2)
            board.put("band", box, Look(draw_fill, theme.PAPER))
            look = Look(draw_text, said, 25, theme.INK, bold=True)
            board.put("spoils", inset(box, 12, 0), look, said)
            land.setBottom(box.y() - 4)
        elif self._alone():
            land.setBottom(min(land.bottom(), plan.whole.bottom() - _LOW_VERDICT))
        sockets = {}
        slots: dict[int, QRectF] = {}
        for continent, column in zip(COLUMNS, self._columns(land), strict=True):
            sockets[continent], tokens = lay_continent(board, column, state, continent)
            slots |= tokens
        for seat in state.setup.seats:
            if spoils:
                conflicts.lay_spoils(board, plan.mats[seat].box, state, seat)
            else:
                self._lay_mat(seat)
        for seat, player in enumerate(state.setup.players):
            mat, held = plan.mats[seat].box, state.held_by(seat)
            home = square(QPointF(mat.x() + 6 + pieces.PAWN / 2, mat.center().y()), pieces.PAWN)
            places = {"pawn": slots.get(seat, home)}
            if held:
                places = {"pawn": sockets[held], "marker": places["pawn"]}
            for kind, box in places.items():
                look = Look(pieces.draw_token, player, kind == "marker", False)
                board.put(f"{kind}.{seat}", box, look, glide=self._gliding)

    def _columns(self, land: QRectF) -> list[QRectF]:
        """Africa's, Europe's and Asia's."""
        if self.plan.portrait:
            return self._stacked(land)
        step = (land.width() + 10) / 3
        columns = [
            QRectF(land.x() + i * step, land.y(), step - 10, land.height()) for i in range(3)
        ]
        if self._broadcast.invitation:
            columns[-1].setTop(CORNER + 4)
        return [inset(each, max(0, each.width() - _WIDEST_COLUMN) / 2, 0) for each in columns]

    def _stacked(self, land: QRectF) -> list[QRectF]:
        """Upright, the three share one column, each by its needs."""
        needs = {continent: height_needed(self.state, continent) for continent in COLUMNS}
        spare = land.height() - sum(needs.values())
        hanging = {continent: need - min(needs.values()) for continent, need in needs.items()}
        weights = hanging if spare < 0 and any(hanging.values()) else dict.fromkeys(needs, 1.0)
        width, y, boxes = min(_WIDEST_COLUMN, land.width()), land.y(), {}
        for continent, east in _STACKED:
            height = needs[continent] + spare * weights[continent] / sum(weights.values())
            boxes[continent] = QRectF(land.x() + east * (land.width() - width), y, width, height)
            y += height
        return [boxes[continent] for continent in COLUMNS]

    def _lay_panel(self) -> None:
        state, plan, panel = self.state, self.plan, self.panel
        if state.phase in _NO_PANEL:
            return
        bottom = plan.land.bottom() - _CAPTION if self._shows_spoils() else plan.whole.bottom()
        shaded = QRectF(plan.header.bottomLeft(), QPointF(plan.whole.right(), bottom))
        area = QRectF(shaded)
        if self._broadcast.invitation and plan.portrait:
            area.setTop(CORNER)
        elif self._broadcast.invitation:
            area.setRight(area.right() - CORNER + 8)
        shade = theme.HAZE if self._alone() else theme.SCRIM
        if state.phase in (Phase.SCORING, Phase.FINISHED):
            shade = theme.NIGHT

        def enlarged(width: float, height: float, least: float = 1) -> QRectF:
            """The area, to a panel that is scaled so that this much of it just fits."""
            zoom = max(least, min(area.width() / width, area.height() / height))
            panel.setTransform(QTransform.fromScale(zoom, zoom))
            inward = QTransform.fromScale(1 / zoom, 1 / zoom)
            panel.put("scrim", inward.mapRect(shaded), Look(draw_fill, shade))
            return inward.mapRect(area)

        if state.verdict:
            least = (
                (950, area.height() / 1.2)
                if self._alone()
                else (780, 220 + 58 * len(state.verdict.terms))
            )
            room = enlarged(*least)
            lay_verdict(panel, room, state, [])
        elif state.phase is Phase.AUCTION:
            room = enlarged(700, 130 + strengths_height(state))
            lay_seals(panel, room, state, self._scene.sealed, self.instruction())
        elif state.phase is Phase.CONFLICTS:
            table = self._broadcast.conflicts
            conflicts.lay_conflicts(
                panel, enlarged(area.width(), area.height()), table or state, table is not None
            )
        else:
            full_height = plan.whole.height() - plan.header.height()
            lay_results(panel, enlarged(area.width(), full_height, least=0), state)
