"""A table being set up. An intent that is None is not open now."""

from territoires_gui.model.base import Frozen
from territoires_gui.model.setup import Colour, Emblem
from territoires_gui.referee.intents.setup import EditCard
from territoires_gui.referee.replies import Offer, Ready
from territoires_gui.referee.views.controls import Tick
from territoires_gui.referee.views.corrections import Choice
from territoires_gui.wording.options import Switch


class Suggestion(Frozen):
    """A known player whom the typed name may mean."""

    name: str
    lookalike: bool  # if not, it only completes the name, and is shown only while typing
    accept: Ready
    decline: Ready


class PlayerCard(Frozen):
    name: str
    named: bool  # if not, it has its default name
    colour: Colour
    emblem: Emblem
    pawn: str
    wonder: str
    side: str
    wonder_text: str
    fault: str  # of the name
    suggestion: Suggestion | None
    edit: EditCard
    move_up: Ready
    remove: Ready | None


class KnownPlayer(Frozen):
    name: str
    colour: Colour
    emblem: Emblem
    seated: bool
    intent: Ready | None  # seats them, or has them leave


class SetupView(Frozen):
    cards: tuple[PlayerCard, ...]  # clockwise
    known: tuple[KnownPlayer, ...]
    options: dict[Switch, Tick]  # expansions and house rules
    packs: tuple[Tick, ...]
    turns: tuple[Tick, ...]  # one of them is on
    rows: tuple[Offer, ...]  # each removes an added score row
    colours: tuple[Choice, ...]
    emblems: tuple[Choice, ...]
    wonders: tuple[Choice, ...]
    add: Ready | None
    clear: Ready | None
    draw: Ready
    start: Ready  # refused while a name is at fault
    back: Ready
