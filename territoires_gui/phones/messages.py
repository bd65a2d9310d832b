"""All that a browser may say. No message names a seat to act for: the token decides."""

from typing import Annotated, Literal

from pydantic import Field, TypeAdapter

from territoires_gui.model.base import Frozen
from territoires_gui.model.scores import Entry
from territoires_gui.model.setup import Continent
from territoires_gui.model.state import Figure
from territoires_gui.wording import Language

_Side = Annotated[int, Field(ge=1, le=100_000)]


class Hello(Frozen):
    type: Literal["hello"]
    language: Language
    token: str = Field("", repr=False)


class Watch(Frozen):
    type: Literal["watch"]
    width: _Side
    height: _Side


class _Request(Frozen):
    id: Annotated[str, Field(min_length=1, max_length=32)]  # the same when it is sent again


class Claim(_Request):
    type: Literal["claim"]
    name: str


class Leave(_Request):
    type: Literal["leave"]


class Announce(_Request):
    type: Literal["announce"]
    turn: str
    continent: Continent
    typed: str = ""  # the real purse, once it was asked for


class Bid(_Request):
    type: Literal["bid"]
    auction: str
    coins: int = Field(repr=False)


class Edit(_Request):
    turn: str
    typed: str
    relative: bool = False  # added to the number as it is when this arrives


class SetFigure(Edit):
    type: Literal["figure"]
    figure: Figure


class SetEntry(Edit):
    type: Literal["entry"]
    entry: Entry


class SetRow(Edit):
    type: Literal["row"]
    name: str  # not its place, which changes when another row is removed


Move = Announce | Bid | SetFigure | SetEntry | SetRow
Request = Claim | Leave | Move
Message = Hello | Watch | Request

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(data: str | bytes) -> Message:
    """Raises `ValueError`, whose text may quote a bid or a token: never log it."""
    return _MESSAGE.validate_json(data, strict=True)
