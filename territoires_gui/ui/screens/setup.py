"""Who plays, in seating order, and with which rules."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLabel, QLayout, QLineEdit, QWidget

from territoires_gui.model import names
from territoires_gui.model.setup import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    TURN_COUNTS,
    Colour,
    Emblem,
    Player,
    Setup,
)
from territoires_gui.rules import rulebook
from territoires_gui.ui import art, keys, theme
from territoires_gui.ui.dialogs.pawn import PawnSheet
from territoires_gui.ui.evening.catalogue import Catalogue
from territoires_gui.ui.looks import Icon, Look, Tone
from territoires_gui.ui.text import LEFT, draw_text
from territoires_gui.ui.widgets.page import Page
from territoires_gui.wording import faults, terms, translate

if TYPE_CHECKING:
    from territoires_gui.ui.evening.known import KnownPlayers

_USUAL_PLAYERS = 3


@dataclass
class _Seat:
    number: int  # of its default name
    colour: Colour
    emblem: Emblem
    typed: str | None = None

    @property
    def name(self) -> str:
        default = translate("game", "Player {number}").format(number=self.number)
        return default if self.typed is None else self.typed

    @property
    def pawn(self) -> Player:
        return Player.model_construct(name=self.name, colour=self.colour, emblem=self.emblem)


class SetupScreen(Page):
    def __init__(
        self,
        start: Callable[[Setup], None],
        back: Callable[[], None],
        open_sheet: Callable[[Page], None],
        past: Catalogue,
    ) -> None:
        super().__init__()
        self._start, self._back, self._open_sheet = start, back, open_sheet
        self._past = past
        self._known: KnownPlayers | None = None
        self._seats: list[_Seat] = []
        self._on: set[str] = set()  # the options that are ticked, named as in Setup
        self._turns: int | None = None  # None follows the rules
        self._fields: list[tuple[QLineEdit, QLabel]] = []
        for _ in range(_USUAL_PLAYERS):
            self._add()

    @property
    def turns(self) -> int:
        return self._turns or rulebook.usual_turns(len(self._seats), "cities" in self._on)

    def build(self) -> QWidget:
        self._fields, self._known = [], None
        add = translate("game", "Add a player")
        players = self.column(
            self.label(translate("game", "Players, in seating order, clockwise"), 18, theme.MIST),
            *(self._seat_row(index) for index in range(len(self._seats))),
            self.button("add", add, self._add, Tone.KEY)
            if len(self._seats) < MAX_PLAYERS
            else None,
            1,
            gap=5,
        )
        title = translate("game", "New game")
        heading = self.picture(Look(draw_text, title, 36, align=LEFT, bold=True, serif=True), title)
        sides = (self.boxed(players), self.boxed(self._options()))
        body = self.column(*sides, gap=16) if self.portrait else self.row(*sides, gap=28)
        if not self.portrait:
            body.setStretch(0, 5)
            body.setStretch(1, 6)
        foot = self.row(
            self.button("back", translate("game", "Back"), self._back, width=140),
            1,
            self.button("start", translate("game", "Start the game"), self._begin, Tone.GOLD, 300),
        )
        top = self.row(heading)
        if self._past.paths:
            # Imported late: a launch that shows no set-up does not pay for it.
            from territoires_gui.ui.evening.known import Guests, KnownPlayers

            guests = Guests(self._seated, self._has_room, self._invite)
            known = self._known = KnownPlayers(self, self._past, guests, self._open_sheet)
            heading.setFixedWidth(self.px(270))
            top = self.column(heading, known) if self.portrait else self.row(heading, known)
        page = self.boxed(self.column(top, body, foot), 1080, margin=8)
        self._check_names()
        # Tall enough for eight, so that nothing moves under a finger as players are added.
        page.setMinimumHeight(self.px(980 if self.portrait else 600))
        return self.centred(page)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == keys.Key.Key_Escape:
            self._back()
        else:
            super().keyPressEvent(event)

    def _seat_row(self, index: int) -> QLayout:
        seat = self._seats[index]
        about = partial(terms.labelled, seat.name)
        pawn = about(f"{terms.colour(seat.colour)}, {terms.emblem(seat.emblem)}")
        field = self.field(f"name.{index}", seat.name, translate("game", "Name"))
        field.textEdited.connect(partial(self._rename, seat))
        field.returnPressed.connect(partial(self._next_name, index))
        message = self.label("", 16, theme.ALERT)
        message.setObjectName(f"fault.{index}")
        message.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        message.setFocusProxy(field)
        message.setFixedWidth(self.px(130))
        self._fields.append((field, message))
        earlier = partial(self._move_up, index) if index else None
        remove = partial(self._remove, index) if len(self._seats) > MIN_PLAYERS else None
        return self.row(
            self.control(
                f"pawn.{index}",
                Look(art.draw_pawn, seat.pawn),
                pawn,
                partial(self._dress, seat),
                48,
            ),
            field,
            message,
            self.button(f"up.{index}", about(translate("game", "Move up")), earlier, icon=Icon.UP),
            self.button(
                f"remove.{index}", about(translate("game", "Remove")), remove, icon=Icon.CLOSE
            ),
            gap=6,
        )

    def _options(self) -> QLayout:
        def switch(key: str, text: str, hint: str) -> QWidget:
            return self.switch(key, text, hint, key in self._on, partial(self._toggle, key))

        cities = translate("game", "Seven turns an Age, Diplomacy, and room for an eighth player.")
        if len(self._seats) == MAX_PLAYERS:
            cities = translate("game", "Eight players need Cities, and play six turns an Age.")
        hand = translate("game", "Turns per Age: one fewer than the cards dealt to each hand.")
        turns = [
            self.option(f"turns.{n}", str(n), n == self.turns, partial(self._set_turns, n), 56)
            for n in TURN_COUNTS
        ]
        return self.column(
            self.label(translate("game", "Expansions"), 18, theme.MIST),
            switch(
                "leaders",
                translate("game", "Leaders", "the expansion"),
                translate("game", "A Leaders phase opens each Age, and cities start with 6 coins."),
            ),
            switch("cities", translate("game", "Cities"), cities),
            self.row(self.label(hand, 17), *turns, gap=6),
            self.label(translate("game", "House rules"), 18, theme.MIST),
            switch(
                "holder_defends",
                translate("game", "The holder always defends"),
                translate("game", "A challenged holder contends with no card and a bid of 0."),
            ),
            switch(
                "bonus_anywhere",
                translate("game", "The holder’s bonus travels"),
                translate(
                    "game", "Holding any continent gives the +2, not only the contested one."
                ),
            ),
            1,
            gap=6,
        )

    def _add(self) -> None:
        seats, taken = self._seats, [seat.name for seat in self._seats]
        colour = next(each for each in Colour if all(s.colour != each for s in seats))
        emblem = next(each for each in Emblem if all(s.emblem != each for s in seats))
        numbers = (n for n in range(1, 3 * MAX_PLAYERS) if all(s.number != n for s in seats))
        fresh = (_Seat(number, colour, emblem) for number in numbers)
        seats.append(next(seat for seat in fresh if not names.fault(seat.name, taken)))
        if len(seats) == MAX_PLAYERS:
            self._on.add("cities")
        self._reshape()

    def _seat_of(self, player: Player) -> _Seat | None:
        wanted = names.person(player.name)
        return next((seat for seat in self._seats if names.person(seat.name) == wanted), None)

    def _seated(self, player: Player) -> bool:
        return self._seat_of(player) is not None

    def _unnamed(self) -> _Seat | None:
        return next((seat for seat in self._seats if not names.tidy(seat.typed or "")), None)

    def _has_room(self) -> bool:
        return self._unnamed() is not None or len(self._seats) < MAX_PLAYERS

    def _invite(self, player: Player) -> None:
        """To the first seat without a name, or a new one. One who is seated gets up."""
        if seat := self._seat_of(player):
            seat.typed = None
        elif self._has_room():
            if self._unnamed() is None:
                self._add()
            seat = self._unnamed()
            assert seat
            named = [other for other in self._seats if names.tidy(other.typed or "")]
            seat.typed = player.name
            # Their usual pawn, unless someone already named has it.
            for wanted in (player.colour, player.emblem):
                if all(wanted not in (other.colour, other.emblem) for other in named):
                    self._swap(seat, wanted)
        self.rebuild()

    def _remove(self, index: int) -> None:
        del self._seats[index]
        self._reshape()

    def _move_up(self, index: int) -> None:
        self._seats.insert(index - 1, self._seats.pop(index))
        self._reshape()

    def _reshape(self) -> None:
        self.rebuild()
        self.guard.close()

    def _toggle(self, key: str) -> None:
        if key != "cities" or len(self._seats) < MAX_PLAYERS:
            self._on ^= {key}
        self.rebuild()

    def _set_turns(self, turns: int) -> None:
        self._turns = turns
        self.rebuild()

    def _dress(self, seat: _Seat) -> None:
        self._open_sheet(PawnSheet(lambda: seat.pawn, partial(self._swap, seat)))

    def _swap(self, seat: _Seat, wanted: Colour | Emblem) -> None:
        """Whoever had it takes this seat's in exchange, so that no two pawns match."""
        part = "colour" if isinstance(wanted, Colour) else "emblem"
        for other in self._seats:
            if getattr(other, part) == wanted:
                setattr(other, part, getattr(seat, part))
                break
        setattr(seat, part, wanted)
        self.rebuild()

    def _rename(self, seat: _Seat, text: str) -> None:
        seat.typed = text
        self._check_names()
        if self._known:
            self._known.redress()

    def _next_name(self, index: int) -> None:
        if index + 1 < len(self._fields):
            self._fields[index + 1][0].setFocus()
            self._fields[index + 1][0].selectAll()
        elif self.primary:
            keys.set_in_use(self, True)
            self.primary.setFocus()

    def _check_names(self) -> list[QLineEdit]:
        """Says beside each name what is wrong with it, and gives the fields at fault."""
        wrong, typed = [], [seat.name for seat in self._seats]
        for index, (field, message) in enumerate(self._fields):
            fault = names.fault(typed[index], typed[:index])
            message.setText(faults.name_fault(fault) if fault else "")
            message.setHidden(fault is None)
            field.setAccessibleDescription(message.text())
            if fault:
                wrong.append(field)
        return wrong

    def _begin(self) -> None:
        if wrong := self._check_names():
            wrong[0].setFocus()
            return
        players = tuple(Player(name=s.name, colour=s.colour, emblem=s.emblem) for s in self._seats)
        self._start(Setup(players=players, turns=self.turns, **dict.fromkeys(self._on, True)))
