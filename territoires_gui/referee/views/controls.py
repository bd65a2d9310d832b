"""What views are built of. An intent that is None is not open to this audience."""

from dataclasses import dataclass
from itertools import takewhile
from typing import TypeVar

from pydantic import SerializeAsAny

from territoires_gui.model.base import Frozen
from territoires_gui.model.state import Figure, Phase, State
from territoires_gui.referee import intents as to
from territoires_gui.referee.live_game import LiveGame
from territoires_gui.referee.moments import phase
from territoires_gui.referee.parties import Party
from territoires_gui.referee.permissions import bar
from territoires_gui.referee.replies import Offer, Ready
from territoires_gui.rules.corrections import correctable
from territoires_gui.rules.guesses import is_guess
from territoires_gui.storage.settings import Settings
from territoires_gui.wording import terms

_I = TypeVar("_I", bound=to.Intent)
_CHOICES = 30


class Spot(Frozen):
    """Where a cell is on the score pad."""

    seat: int
    key: str


class Cell(Frozen):
    """A number. Send its intent with `typed`: "7", "3+4", "+3" to add, "+-1", "" to empty."""

    key: str  # "shields", "compass"…
    label: str
    value: int | None
    text: str  # "" if empty, "3?" for a guess
    hint: str
    least: int
    most: int
    choices: tuple[int, ...]  # the usual values, for one tap each
    near: tuple[int, ...] = ()  # for a strip of keys: the likeliest values, as many as fit
    guess: bool
    intent: SerializeAsAny[to.Write] | None
    # On the score pad, where Next leads: a colour at a time, or a player at a time.
    along: Spot | None = None
    down: Spot | None = None


class Tick(Frozen):
    """Its intent turns it the other way."""

    key: str
    label: str
    on: bool
    hint: str = ""  # or why it cannot be changed now
    intent: Ready | None


@dataclass(frozen=True)
class Scene:
    """One audience, at one moment."""

    party: Party
    live: LiveGame
    settings: Settings

    @property
    def state(self) -> State:
        return self.live.state

    def ready(self, intent: _I, when: object = True) -> _I | None:
        if not when or bar(self.party, intent, self.live, self.settings):
            return None
        return intent.but(moment=self.live.moment(intent.scope))

    def offer(self, label: str, intent: to.Intent, when: object = True) -> Offer | None:
        ready = self.ready(intent, when)
        return Offer(label=label, intent=ready) if ready else None

    def tick(self, key: str, label: str, on: bool, intent: to.Intent, hint: str = "") -> Tick:
        return Tick(key=key, label=label, on=on, hint=hint, intent=self.ready(intent))

    def cell(
        self, key: str, name: str, write: to.Write, allowed: range, hint: str, guess: bool = False
    ) -> Cell:
        value, first = write.seen, max(allowed[0], 0)
        return Cell(
            key=key,
            label=terms.labelled(terms.player(self.state, write.seat), name),
            value=value,
            text="" if value is None else terms.number(value) + "?" * guess,
            hint=hint,
            least=allowed[0],
            most=allowed[-1],
            choices=tuple(range(first, min(first + _CHOICES, allowed.stop))),
            guess=guess,
            intent=self.ready(write),
        )

    def is_guess(self, seat: int, figure: Figure) -> bool:
        """A seal has confirmed a strength, though the game records that only at the reveal."""
        guess = is_guess(self.state, seat, figure)
        return guess and (seat, figure) not in self.live.bids.vouched(self.state)

    def figure(self, seat: int, figure: Figure) -> Cell:
        """Under a verdict, it is the figure from before the payment, as corrections are."""
        state = self.state
        write = to.WriteFigure(
            seat=seat,
            figure=figure,
            seen=correctable(state).cities[seat][figure],
        )
        guess = self.is_guess(seat, figure)
        hint = terms.figure_hint(figure, guess, before_paying=state.phase is Phase.VERDICT)
        return self.cell(figure, terms.figure(figure), write, figure.range, hint, guess)

    def keyed(self, seat: int, figure: Figure) -> Cell:
        """Figures seldom fall, so its keys start where it stood. They stay put in this phase."""
        history = self.live.history
        earlier = (history.states[index] for index in reversed(range(history.cursor)))
        *_, first = takewhile(lambda state: phase(state) == phase(self.state), earlier)
        least = 0 if figure is Figure.STAGES else first.cities[seat][figure]
        near = figure.range[least:][:_CHOICES]
        return self.figure(seat, figure).but(near=tuple(near))
