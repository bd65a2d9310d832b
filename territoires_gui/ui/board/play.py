"""The board that is played on: the watch-only board, with controls and private dialogs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Protocol

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QCursor, QFocusEvent, QKeyEvent, QPainter

from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure, Phase
from territoires_gui.referee import Referee
from territoires_gui.rules import clock, domination
from territoires_gui.rules.commands import Command, Correct
from territoires_gui.rules.domination import Threat
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui import keys, theme
from territoires_gui.ui.art import inset
from territoires_gui.ui.board import pieces
from territoires_gui.ui.board.announcing import Announcing
from territoires_gui.ui.board.seating import Seating
from territoires_gui.ui.board.view import BoardView
from territoires_gui.ui.dialogs.bidding import Bidding
from territoires_gui.ui.dialogs.city import CitySheet
from territoires_gui.ui.dialogs.verdict import Choice, lay_verdict
from territoires_gui.ui.looks import Icon, Look, Tone, draw_fill
from territoires_gui.ui.scene.control import Control, Gesture
from territoires_gui.wording import prompts, steps, terms, translate

_WARNING_MS = 6000
_ANSWER = 116
# Mats round the edge leave less room in the middle.
_FLAT_LEAST, _FLAT_ROOMY = (1180, 740), (1280, 800)


class Requests(Protocol):
    """What the board asks of the screen that holds it."""

    def play(self, *commands: Command) -> None: ...
    def go_on(self) -> None: ...
    def announce(self, seat: int, continent: Continent) -> None: ...
    def reconsider(self, seat: int) -> None: ...
    def correct(self, seat: int | None = None) -> None: ...
    def jump(self) -> None: ...
    def verdict_choices(self) -> list[Choice]: ...


class PlayView(BoardView):
    watching = False

    def __init__(
        self, referee: Referee, settings: SettingsFile, requests: Requests, menu: Callable[[], None]
    ) -> None:
        self._referee, self._settings, self._requests = referee, settings, requests
        self._seating = Seating(settings, len(referee.state.setup.players))
        super().__init__(referee.state)
        # The header goes under the panels, which a mat's sheet may spread over it.
        self.header, self.panel = self.panel, self.add_layer()
        self.private = self.add_layer()
        self.announcing = Announcing(self, requests.announce, requests.reconsider, self.warn)
        self.bidding = Bidding(referee, self.redraw, self.said.emit)
        self.warning = ""
        self._menu = menu
        self._cities: dict[int, CitySheet] = {}
        self._fading = QTimer(self, singleShot=True, interval=_WARNING_MS)
        self._fading.timeout.connect(partial(self.warn, ""))

    @property
    def flat(self) -> bool:
        return self._settings.current.tabletop

    def refresh(self) -> None:
        state = self._referee.state
        if state is not self.state:
            self._set_warning("")
            selected = self.announcing.selected
            if selected is not None and not domination.destinations(state, selected):
                self.announcing.selected = None
        self.reduced_motion = self._settings.current.reduced_motion
        self.state = state
        # Until it has its size, a layout would be thrown away.
        if not self.testAttribute(Qt.WidgetAttribute.WA_PendingResizeEvent):
            self.redraw()

    def warn(self, text: str) -> None:
        self._set_warning(text)
        self.redraw()
        if text:
            self.said.emit(text)

    def zoom(self) -> float:
        if self.flat:
            return theme.scale(self.size(), _FLAT_LEAST, _FLAT_ROOMY)
        return theme.scale(self.size())

    def places(self, size: QSizeF) -> Sequence[float] | None:
        return self._seating.places(size) if self.flat else None

    def chosen(self, seat: int) -> bool:
        return seat == self.announcing.selected

    def badge(self, seat: int) -> Icon | None:
        return Icon.PHONE if seat in self.bidding.remote else None

    def instruction(self) -> str:
        if (seat := self.announcing.selected) is None:
            return super().instruction()
        said = translate("game", "{name}, discard your card and tap a lit continent.")
        return said.format(name=terms.player(self.state, seat))

    def answer_width(self, continent: Continent) -> float:
        threat = domination.threat(self.state, continent)
        return _ANSWER if threat in (Threat.MUST_ANSWER, Threat.STANDS) else 0

    def lay(self) -> None:
        self.lit = self.announcing.lit()
        pointed = self._secret_under_pointer()
        with self.private.laying():
            hidden = self.bidding.lay_private(self.private, self.plan, self.flat)
        if pointed and pointed.key not in self.private.controls:
            # Left where it clicked, the pointer would show the next player this one's bid.
            QCursor.setPos(self.mapToGlobal(self.rect().center()))
        if hidden == bool(self.board.opacity()):
            # Not setVisible, which would throw away the pixels that the board keeps.
            for layer in (self.board, self.panel, self.header):
                layer.setOpacity(not hidden)
            self.viewport().update()
        modal = hidden or self._lay_public()
        self.board.set_reachable(not modal)
        for layer in (self.panel, self.header):
            layer.set_reachable(not hidden)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        if self.private.controls:
            draw_fill(painter, rect, theme.NIGHT)
        else:
            super().drawBackground(painter, rect)

    def tapped_elsewhere(self, point: QPointF) -> None:
        if self.board.reachable:
            self.announcing.tapped(point)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.bidding.key(event, True) or any(
            sheet.key(event) for sheet in list(self._cities.values())[-1:]
        ):
            return
        digit, selected = keys.digit(event), self.announcing.selected
        if event.key() == keys.Key.Key_Escape:
            self.announcing.select(None)
            self.focus(None)
        elif not digit or not self.board.reachable:
            super().keyPressEvent(event)
        elif event.isAutoRepeat():
            return
        elif selected is not None and digit <= len(Continent):
            self.announcing.aim(list(Continent)[digit - 1])
        elif digit - 1 in self.state.setup.seats:
            self.use_keyboard(True)
            self.announcing.pick(digit - 1)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        self.bidding.key(event, False)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # The release of a key held to peek would never come.
        self.bidding.stop_peeking()
        super().focusOutEvent(event)

    def _set_warning(self, text: str) -> None:
        self.warning = text
        if text:
            self._fading.start()
        else:
            self._fading.stop()

    def _lay_public(self) -> bool:
        """Whether a panel keeps the board out of reach."""
        with self.panel.laying():
            modal = self._lay_panel()
        with self.header.laying():
            room = self._lay_header()
        with self.board.laying():
            self.lay_clock(room)
            self.lay_table()
            self._arm_table()
            if not modal:
                self._lay_gold()
                self._lay_warning()
        return modal

    def _lay_header(self) -> float:
        """Gives the width that is left for the clock."""
        referee, room = self._referee, inset(self.plan.header, 12, 6)
        history, left = referee.history, room.right() - theme.TARGET
        menu = QRectF(left, room.y(), theme.TARGET, theme.TARGET)
        spare = room.width() - (300 if self.plan.portrait else 470) - theme.TARGET - 16
        undo, redo = steps.undo_label(history), steps.redo_label(history)
        # Neither ever moves, or a second tap on Undo would land on Redo.
        share = min(260.0, spare / 2) if spare > 400 else spare - theme.TARGET
        widths = {"undo": share, "redo": share if spare > 400 else theme.TARGET}
        left -= sum(widths.values()) + 16
        clock_width = left - room.x() - 124
        for key, icon, verb, step, action in (
            ("undo", Icon.UNDO, translate("game", "Undo"), undo, referee.undo),
            ("redo", Icon.REDO, translate("game", "Redo"), redo, referee.redo),
        ):
            box = QRectF(left, room.y(), widths[key], theme.TARGET)
            look = Look(pieces.draw_step_button, icon, verb, step)
            control = self.header.put(key, box, look, terms.labelled(verb, step) if step else verb)
            control.arm(action if step else None, history.cursor)
            left = box.right() + 8
        self.header.button("menu", menu, translate("game", "Menu"), self._menu, icon=Icon.MENU)
        return min(clock_width, 470)

    def _lay_panel(self) -> bool:
        """Whether what is laid keeps the board out of reach."""
        plan, state = self.plan, self.state
        if not self.flat or self._referee.bidding_open or state.phase is Phase.VERDICT:
            self._cities.clear()
        if not self._referee.bidding_open and state.phase is not Phase.VERDICT:
            for seat, sheet in self._cities.items():
                sheet.lay(self.panel, plan.whole, plan.mats[seat], state)
            return False
        area = QRectF(QPointF(0, plan.header.bottom()), plan.whole.bottomRight())
        alone = state.verdict is not None and len(state.verdict.terms) == 1
        dim = Look(draw_fill, theme.HAZE if alone else theme.SCRIM)
        self.panel.put("scrim", area, dim)
        if self.flat:
            self.panel.put("far.scrim", QRectF(0, 0, area.width(), plan.header.y()), dim)
        if state.verdict:
            lay_verdict(self.panel, area, state, self._requests.verdict_choices(), self.flat)
        else:
            self.bidding.lay_public(self.panel, area, self.flat)
        return True

    def _arm_table(self) -> None:
        board, state = self.board, self.state
        self.announcing.arm()
        board["clock"].arm(self._requests.jump if clock.later_turns(state) else None)
        for seat in state.setup.seats:
            if self.flat:
                board[f"mat.{seat}"].arm(partial(self._edit, seat), drag=partial(self._slide, seat))
            else:
                board[f"mat.{seat}"].arm(partial(self._requests.correct, seat))
        for continent in filter(self.answer_width, state.setup.continents):
            note, holder = board[f"threat.{continent}"].box, state.holders[continent]
            box = QRectF(note.right() - _ANSWER, note.y() + 4, _ANSWER - 4, theme.TARGET)
            answer = partial(self._requests.announce, holder, continent)
            board.button(
                f"defend.{continent}", box, translate("game", "Defend"), answer, Tone.CHOSEN
            )

    def _lay_gold(self) -> None:
        state, text = self.state, prompts.next_step(self.state)
        moment = (state.age, state.turn, state.phase, len(state.announcements))
        self.board.button(
            "gold", self.plan.gold, text, self._requests.go_on, Tone.GOLD, meaning=moment
        )

    def _lay_warning(self) -> None:
        """Over the instruction for a moment: anywhere on the map, it could hide a button."""
        if self.warning:
            look = Look(pieces.draw_note, self.warning, theme.BRICK, 21)
            self.board.put("warning", inset(self.plan.prompt, 0, 2), look, self.warning)

    def _secret_under_pointer(self) -> Control | None:
        if not self.private.controls:
            return None
        control = self.control_at(self.mapToScene(self.viewport().mapFromGlobal(QCursor.pos())))
        return control if control and control.secret else None

    def _slide(self, seat: int, gesture: Gesture, point: QPointF) -> None:
        self._seating.slide(seat, gesture, point)
        self.redraw(glide=False)

    def _edit(self, seat: int) -> None:
        """Several players may have their own sheet open, as long as none covers another."""
        if closed := self._cities.pop(seat, None):
            closed.commit()
            self.board.close_guards()  # what it covered is new again
        else:
            sheet = CitySheet(seat, changed=self.redraw, correct=self._correct, close=self._edit)
            self._cities[seat] = sheet
            self.redraw()
            self._cities = {
                other: each
                for other, each in self._cities.items()
                if each is sheet or not each.box.intersects(sheet.box)
            }
        self.redraw()
        self.focus(self.panel.controls.get(f"city.{seat}.{Figure.COINS}"))

    def _correct(self, seat: int, figure: Figure, value: int) -> None:
        self._requests.play(Correct(figures={seat: {figure: value}}))
