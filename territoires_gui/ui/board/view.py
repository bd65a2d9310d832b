"""The board as anyone may watch it. The view that is played on adds its controls to this."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPainter, QResizeEvent, QTransform
from PySide6.QtWidgets import QWidget

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Phase, State
from territoires_gui.rules import rulebook
from territoires_gui.ui import theme
from territoires_gui.ui.art import inset, square
from territoires_gui.ui.board import pieces
from territoires_gui.ui.board.backdrop import Backdrop
from territoires_gui.ui.board.layout import PLAQUE, RIBBON, WARNING, Layout, arrange
from territoires_gui.ui.looks import Icon, Look
from territoires_gui.ui.scene.view import SceneView
from territoires_gui.ui.text import CENTRE, LEFT, draw_text, width_of
from territoires_gui.wording import prompts, terms, translate

_SETTLE_MS = 120


class BoardView(SceneView):
    watching = True

    def __init__(self, state: State, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.state = state
        self.reduced_motion = False
        self.lit: frozenset[Continent] = frozenset()
        self.board = self.add_layer()
        self.board.lasting = True
        self.panel = self.add_layer()
        self.backdrop = Backdrop()
        self._gliding = False
        self._background: object = None
        self._resizing = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._resizing.timeout.connect(self._repaint_background)
        # Two fingers are two players, not a scroll.
        self.viewport().ungrabGesture(Qt.GestureType.PanGesture)
        # The backdrop covers every pixel, so Qt need not clear them first.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.viewport().setAutoFillBackground(False)
        self.plan = self._arrange()

    def show_state(self, state: State) -> None:
        self.state = state
        self.redraw()

    def redraw(self, glide: bool = True) -> None:
        self.plan = self._arrange()
        self._gliding = glide and not self.reduced_motion and self.isVisible()
        self.lay()
        background = (self.plan.whole, self.plan.land, self.state.setup.continents, self.lit)
        if background != self._background:
            self._background = background
            self._repaint_background()
        self.focus(self.focused)
        self.laid.emit()

    def lay(self) -> None:
        with self.board.laying():
            self.lay_clock(self.plan.header.width() - 140)
            self.lay_table()

    def zoom(self) -> float:
        """As large as it can be: it is read from across a room."""
        return theme.scale(self.size(), roomy=theme.SMALLEST)

    def places(self, size: QSizeF) -> Sequence[float] | None:
        return None

    def chosen(self, seat: int) -> bool:
        return False

    def badge(self, seat: int) -> Icon | None:
        return None

    def instruction(self) -> str:
        return prompts.instruction(self.state)

    def answer_width(self, continent: Continent) -> float:
        """Room to leave in a holder's warning for a button."""
        return 0

    def lay_clock(self, width: float) -> None:
        state, header = self.state, inset(self.plan.header, 14, 6)
        age = terms.age(state.age)
        look = Look(draw_text, age, 34, theme.PAPER, LEFT, bold=True, serif=True)
        self.board.put("age", QRectF(header.x(), header.y(), 112, header.height()), look, age)
        title, hand = prompts.clock(state)
        self.board.put(
            "clock",
            QRectF(header.x() + 114, header.y(), width, header.height()),
            Look(pieces.draw_turns, state.turn, state.setup.turns, title, hand),
            f"{title}, {hand}",
        )

    def lay_table(self) -> None:
        said = self.instruction()
        align = LEFT if self.plan.prompt.height() > 50 else CENTRE
        look = Look(draw_text, said, 22, theme.PAPER, align, wrap=True)
        self.board.put("prompt", self.plan.prompt, look, said)
        slots: dict[int, QRectF] = {}
        for continent in Continent:
            slots |= self._lay_continent(continent)
        for seat in self.state.setup.seats:
            self._lay_mat(seat)
        for seat in self.state.setup.seats:
            self._lay_pawn(seat, slots.get(seat))

    def _lay_continent(self, continent: Continent) -> dict[int, QRectF]:
        """Gives the places of the markers of those who announced it."""
        state, plan, title = self.state, self.plan, terms.continent(continent)
        key, plaque = f"plaque.{continent}", plan.plaques[continent]
        if continent not in state.setup.continents:
            why = translate("game", "In play from 5 players")
            look = Look(pieces.draw_closed_plaque, title, why)
            self.board.put(key, plaque, look, terms.labelled(title, why))
            return {}
        seat = state.holders.get(continent)
        holder = translate("game", "Unclaimed") if seat is None else terms.player(state, seat)
        caption, tribute = translate("game", "Tribute"), rulebook.TRIBUTE[continent]
        held, lit = seat is not None, continent in self.lit
        look = Look(pieces.draw_plaque, title, caption, tribute, holder, held, lit)
        name = f"{terms.labelled(title, holder)}. {terms.labelled(caption, terms.gain(*tribute))}"
        self.board.put(key, plaque, look, name)

        drop, seats = 6.0, state.announcers(continent)
        crowded = plan.marker_rows(continent, len(seats)) > 1
        due = next((each for each in state.tribute if each.continent == continent), None)
        if due and state.phase is Phase.TURN:
            said = prompts.tribute(state, due, state.turns_paid)
            width = min(max(width_of(said, 18) + 28, PLAQUE.width() - 40), WARNING.width())
            if crowded:
                width = PLAQUE.width()
            box = plan.under(continent, QSizeF(width, RIBBON), drop)
            look = Look(pieces.draw_note, said, theme.NIGHT, 18)
            self.board.put(f"tribute.{continent}", box, look, said)
            drop += RIBBON + 4
        if said := prompts.threat(state, continent):
            if crowded:
                drop = RIBBON + 10
            answered = state.announcements.get(state.holders[continent]) == continent
            fill = theme.PANEL if answered else theme.BRICK
            look = Look(pieces.draw_note, said, fill, 17, self.answer_width(continent))
            self.board.put(f"threat.{continent}", plan.under(continent, WARNING, drop), look, said)
            drop += WARNING.height() + 2
        return dict(zip(seats, plan.markers(continent, len(seats), drop), strict=True))

    def _lay_mat(self, seat: int) -> None:
        state, spot = self.state, self.plan.mats[seat]
        player, city = state.setup.players[seat], state.cities[seat]
        figures = ", ".join(f"{terms.figure(each)} {city[each]}" for each in pieces.MAT_FIGURES)
        holds = state.held_by(seat) is not None
        look = Look(pieces.draw_mat, player, city.but(coins=0), holds, self.badge(seat))
        name = terms.labelled(player.name, figures)
        self.board.put(f"mat.{seat}", spot.box, look, name, angle=spot.angle)

    def _lay_pawn(self, seat: int, slot: QRectF | None) -> None:
        """A holder's pawn stays on its continent, and a marker tries elsewhere in its place."""
        state, spot, put = self.state, self.plan.mats[seat], self.board.put
        player, held = state.setup.players[seat], state.held_by(seat)
        box = square(spot.point(6 + (pieces.PAWN - spot.box.width()) / 2, 0), pieces.PAWN)
        angle, name = spot.angle, translate("game", "{name}, pawn on its mat")
        named = state.announcements.get(seat)
        if slot:
            box = square(QPointF(slot.center().x(), slot.y() + 24), theme.TARGET)
            angle, name = 0, translate("game", "{name} announces {continent}")
            tag = QRectF(slot.x() + 1, slot.bottom() - 19, slot.width() - 2, 18)
            put(f"tag.{seat}", tag, Look(pieces.draw_tag, player.name))
        elif held:
            name = translate("game", "{name}, marker on its mat")
        name = name.format(name=player.name, continent=named and terms.the(named))
        look = Look(pieces.draw_token, player, bool(slot or held), self.chosen(seat))
        key = f"marker.{seat}" if held else f"pawn.{seat}"
        put(key, box, look, name, angle=angle, glide=self._gliding)
        if held:
            name = translate("game", "{name}, pawn on {continent}")
            name = name.format(name=player.name, continent=terms.the(held))
            look = Look(pieces.draw_token, player, False, self.chosen(seat))
            put(f"pawn.{seat}", self.plan.socket(held), look, name, glide=self._gliding)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        in_play, hurried = self.state.setup.continents, self._resizing.isActive()
        self.backdrop.paint(painter, self.plan, in_play, self.lit, hurried)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self._resizing.start()
        self.redraw(glide=False)

    def hideEvent(self, event: QHideEvent) -> None:
        self.backdrop.forget()
        super().hideEvent(event)

    def _arrange(self) -> Layout:
        zoom = self.zoom()
        size = QSizeF(self.size()) / zoom
        if self.transform().m11() != zoom or self.sceneRect().size() != size:
            self.setTransform(QTransform.fromScale(zoom, zoom))
            self.setSceneRect(QRectF(QPointF(), size))
        players, bounds = len(self.state.setup.players), self.backdrop.atlas.bounds
        return arrange(size, players, bounds, self.places(size), self.watching)

    def _repaint_background(self) -> None:
        self.viewport().update()
