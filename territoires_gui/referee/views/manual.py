"""The pages of the rules."""

from territoires_gui.model.base import Frozen
from territoires_gui.model.setup import Continent, Player


class SummaryStep(Frozen):
    name: str
    title: str
    text: str


class ExampleLand(Frozen):
    key: Continent
    title: str
    coins: int
    points: int
    holder: Player
    spoken: str


class FormulaTerm(Frozen):
    name: str
    worth: str
    text: str


class ExampleBid(Frozen):
    player: Player
    figures: tuple[str, ...]  # by term, then the total
    wins: bool
    spoken: str


class Ruling(Frozen):
    text: str
    reason: str


class Rule(Frozen):
    key: str
    title: str
    text: str
    rulings: tuple[Ruling, ...]
    house: bool
    on: bool  # of a house rule: this game has it


class ManualPages(Frozen):
    steps: tuple[SummaryStep, ...]
    lands: tuple[ExampleLand, ...]
    formula: tuple[FormulaTerm, ...]
    example_story: str
    example_bids: tuple[ExampleBid, ...]
    example_outcome: str
    rules: tuple[Rule, ...]
    in_game: bool
    verdict: str  # the one on show
    deciding: tuple[str, ...]  # the key of the rule that decided it, then those that bore on it
