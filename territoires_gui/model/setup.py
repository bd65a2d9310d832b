"""What is chosen before a game and never changes (R1, R3)."""

from enum import StrEnum
from typing import Annotated, Self

from pydantic import Field, model_validator

from territoires_gui.model.base import Frozen
from territoires_gui.model.names import Name, person

MIN_PLAYERS = 2
MAX_PLAYERS = 8
PLAYERS_FOR_ASIA = 5
AGES = 3
TURN_COUNTS = (6, 7, 8)


class Continent(StrEnum):
    """In the order in which they are settled (R6)."""

    EUROPE = "europe"
    AFRICA = "africa"
    ASIA = "asia"


class Colour(StrEnum):
    RED = "red"
    BLUE = "blue"
    YELLOW = "yellow"
    GREEN = "green"
    PURPLE = "purple"
    WHITE = "white"
    PINK = "pink"
    BLACK = "black"


class Emblem(StrEnum):
    TRIANGLE = "triangle"
    DIAMOND = "diamond"
    STAR = "star"
    HEXAGON = "hexagon"
    MOON = "moon"
    CROWN = "crown"
    RING = "ring"
    BOLT = "bolt"


class Player(Frozen):
    name: Name
    colour: Colour
    emblem: Emblem


class Setup(Frozen):
    players: Annotated[tuple[Player, ...], Field(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]
    leaders: bool = False
    cities: bool = False
    turns: Annotated[int, Field(ge=TURN_COUNTS[0], le=TURN_COUNTS[-1])]
    holder_defends: bool = False
    bonus_anywhere: bool = False

    @model_validator(mode="after")
    def _can_be_seated(self) -> Self:
        if len(self.players) == MAX_PLAYERS and not self.cities:
            raise ValueError("eight players need Cities")
        for what, values in (
            ("name", {person(player.name) for player in self.players}),
            ("colour", {player.colour for player in self.players}),
            ("emblem", {player.emblem for player in self.players}),
        ):
            if len(values) < len(self.players):
                raise ValueError(f"two players have the same {what}")
        return self

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def free_city(self) -> int | None:
        """With two players, the third seat: it has shields and nothing else (R14)."""
        return MIN_PLAYERS if len(self.players) == MIN_PLAYERS else None

    @property
    def city_seats(self) -> range:
        return range(max(len(self.players), MIN_PLAYERS + 1))

    @property
    def continents(self) -> tuple[Continent, ...]:
        if len(self.players) >= PLAYERS_FOR_ASIA:
            return tuple(Continent)
        return (Continent.EUROPE, Continent.AFRICA)
