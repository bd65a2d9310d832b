"""All that a browser may say. No message says who sends it: the code and the token decide."""

from typing import Annotated, Literal

from pydantic import Field, JsonValue, TypeAdapter

from territoires_gui.model.base import Frozen
from territoires_gui.phones.pairing import Role


class Hello(Frozen):
    type: Literal["hello"]
    language: str
    token: str = Field("", repr=False)


class Alive(Frozen):
    type: Literal["alive"]


class Play(Frozen):
    type: Literal["intent"]
    # It grows with each intent of a device, and is the same when one is sent again.
    serial: Annotated[int, Field(ge=1, lt=2**53)]
    intent: dict[str, JsonValue] = Field(repr=False)


Message = Hello | Alive | Play

AFTER_HELLO: dict[Role, tuple[type[Message], ...]] = {
    Role.SEAT: (Alive, Play),
    Role.TABLE: (Alive, Play),
    Role.WATCHER: (Alive,),
}

_MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])


def parse(data: str | bytes) -> Message:
    """Raises `ValueError`, whose text may quote a bid or a token: never log it."""
    return _MESSAGE.validate_json(data, strict=True)
