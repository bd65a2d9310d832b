"""A game on screen: the board, and the sheet that each moment calls for.

Each sheet is imported when it is first opened: the launch does not need it.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout, QWidget

from territoires_gui.model.events import StruckOut
from territoires_gui.model.setup import Continent, Setup
from territoires_gui.model.state import Figure, Phase, State, Verdict
from territoires_gui.referee import Referee
from territoires_gui.rules import rulebook
from territoires_gui.rules.commands import (
    Announce,
    Command,
    Correct,
    JumpTo,
    Proceed,
    StrikeOut,
)
from territoires_gui.rules.refusals import Reason, Refused
from territoires_gui.storage.settings import SettingsFile
from territoires_gui.ui.board.play import PlayView
from territoires_gui.ui.dialogs.draft import Draft
from territoires_gui.ui.dialogs.verdict import Choice
from territoires_gui.ui.widgets.page import Page
from territoires_gui.ui.widgets.sheet import Message, Stack
from territoires_gui.wording import faults, prompts, terms, translate


class Exits(NamedTuple):
    """The ways out of a game."""

    menu: Callable[[], None]
    home: Callable[[], None]
    new_game: Callable[[], None]
    rematch: Callable[[Setup], None]
    explain: Callable[[Verdict], None]
    run: Callable[[str], None]  # one of the menu's actions, by its key


class GameScreen(QWidget):
    conflicts_previewed = Signal(object)  # a State, with the clashes that its shields would give

    def __init__(
        self, referee: Referee, settings: SettingsFile, stack: Stack, exits: Exits
    ) -> None:
        super().__init__()
        self.referee = referee
        self.view = PlayView(referee, settings, self, exits.menu)
        self._settings, self._stack, self._exits = settings, stack, exits
        self._sheets: list[Page] = []
        self._moment: object = None
        self._offered: object = None
        self._history = referee.history
        self._phase_sheet: Page | None = None
        self._draft = Draft()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.view)
        self.setFocusProxy(self.view)

    @property
    def state(self) -> State:
        return self.referee.state

    def refresh(self) -> None:
        state = self.state
        moment = (state.age, state.turn, state.phase, state.contest)
        if moment != self._moment:
            fists = self._settings.current.uses_real_coins
            self._moment, self._draft = moment, Draft.undone(self.referee.history, fists)
            for sheet in list(self._sheets):
                sheet.closed.emit()
        self.view.refresh()
        self._tell_of_lapses()
        for sheet in self._sheets:
            sheet.refresh()
        # Once only, so that the table can put a sheet away and look at the board.
        offer = (moment, self.referee.auction_id if state.phase is Phase.AUCTION else None)
        if offer != self._offered:
            self._offered = offer
            self._open_phase_sheet()

    def play(self, *commands: Command) -> None:
        try:
            self.referee.play(*commands)
        except Refused as refused:
            self.view.warn(faults.refusal(self.state, refused))

    def go_on(self) -> None:
        if self.state.phase in (Phase.LEADERS, Phase.TURN, Phase.VERDICT):
            self.view.announcing.selected = None
            self.play(Proceed())
        else:
            self._open_phase_sheet()

    def announce(self, seat: int, continent: Continent) -> None:
        try:
            self.referee.play(Announce(seat=seat, continent=continent))
        except Refused as refused:
            if refused.reason is Reason.TOO_FEW_COINS:
                from territoires_gui.ui.dialogs.purse import PurseSheet

                self.view.redraw()
                self.open(PurseSheet(self.referee, seat, partial(self._recount, seat, continent)))
            else:
                self.view.warn(faults.refusal(self.state, refused))

    def reconsider(self, seat: int) -> None:
        title = translate("game", "{name} announces {continent}").format(
            name=terms.player(self.state, seat), continent=terms.the(self.state.announcements[seat])
        )
        text = translate(
            "game",
            "An announcement cannot be changed, but one entered by mistake can be struck out.",
        )
        strike = (translate("game", "Strike it out"), partial(self.play, StrikeOut(seat=seat)))
        self.open(Message(title, text, [strike, (translate("game", "Keep it"), self.view.redraw)]))

    def correct(self, seat: int | None = None) -> None:
        from territoires_gui.ui.dialogs.corrections import CorrectionsSheet

        if not any(isinstance(sheet, CorrectionsSheet) for sheet in self._sheets):
            self.open(
                CorrectionsSheet(self.referee, None if seat is None else (seat, Figure.SHIELDS))
            )

    def jump(self) -> None:
        if self.state.announcements:
            self.view.warn(faults.refusal(self.state, Refused(Reason.UNSETTLED)))
        else:
            from territoires_gui.ui.dialogs.jump import JumpSheet

            self.open(JumpSheet(self.state, lambda turn: self.play(JumpTo(turn=turn))))

    def verdict_choices(self) -> list[Choice]:
        assert self.state.verdict
        first = self.state.verdict.terms[0].seat
        return [
            Choice("correct", translate("game", "Correct a figure"), partial(self.correct, first)),
            Choice(
                "why",
                translate("game", "Which rule?"),
                partial(self._exits.explain, self.state.verdict),
            ),
            Choice("go_on", prompts.next_step(self.state), self.go_on),
        ]

    def open(self, sheet: Page, beneath: bool = False) -> None:
        """A sheet about this moment of the game, which closes when the moment passes."""
        self.view.bidding.cover()
        self._sheets.append(sheet)
        sheet.closed.connect(self._forget)
        self._stack.open(sheet, beneath)

    def _tell_of_lapses(self) -> None:
        """An announcement that a correction struck out must not vanish without a word."""
        known, self._history = self._history, self.referee.history
        if self._history.steps is not known.steps:
            for event in self._history.steps[-1]:
                if isinstance(event, StruckOut) and event.reason == "purse":
                    said = translate("game", "With under 2 coins, {name} drops out.")
                    self.view.warn(said.format(name=terms.player(self.state, event.seat)))

    def _forget(self) -> None:
        self._sheets = [sheet for sheet in self._sheets if sheet is not self.sender()]

    def _recount(self, seat: int, continent: Continent, coins: int) -> None:
        corrected = Correct(figures={seat: {Figure.COINS: coins}})
        if coins >= rulebook.MIN_BID:
            self.play(corrected, Announce(seat=seat, continent=continent))
        else:
            self.play(corrected)
            self.view.warn(faults.refusal(self.state, Refused(Reason.TOO_FEW_COINS, seat)))

    def _open_phase_sheet(self) -> None:
        if self._phase_sheet not in self._sheets and (sheet := self._sheet_for_phase()):
            self._phase_sheet = sheet
            self.open(sheet, beneath=True)

    def _sheet_for_phase(self) -> Page | None:
        match self.state.phase:
            case Phase.AUCTION if not self.referee.bidding_open:
                from territoires_gui.ui.dialogs.contenders import ContendersSheet

                return ContendersSheet(self.referee, self._draft, self._settings)
            case Phase.CONFLICTS:
                from territoires_gui.ui.dialogs.conflicts import ConflictsSheet

                sheet = ConflictsSheet(self.referee, self._draft)
                sheet.previewed.connect(self.conflicts_previewed)
                return sheet
            case Phase.SCORING:
                from territoires_gui.ui.evening.score_pad import ScorePad

                return ScorePad(self.referee, self.open, self._exits.menu)
            case Phase.FINISHED:
                from territoires_gui.ui.evening.podium_sheet import PodiumSheet

                return PodiumSheet(self.referee, self._exits.run, self._exits.rematch)
        return None
