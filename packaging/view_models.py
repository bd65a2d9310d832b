"""The pydantic models that reach a client, from which each client's types are made."""

from collections.abc import Mapping
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin

from pydantic import BaseModel

from territoires_gui.referee.intents import Intent
from territoires_gui.referee.replies import Reply
from territoires_gui.referee.views import View, past_pages
from territoires_gui.referee.views.game import GameView
from territoires_gui.referee.views.manual import ManualPages
from territoires_gui.referee.views.past import PastView
from territoires_gui.wording.options import Switch
from territoires_gui.wording.settings import Setting

ROOTS: tuple[type[BaseModel], ...] = (View, Reply, ManualPages)
_PLAIN = (bool, int, float, str)
_KEYS = {Setting: "Setting", Switch: "Option"}  # a Literal has no name of its own
# The referee fills these in, and a client only hands them back.
_NOT_CHOSEN = ("type", "moment", "sure", "seen")


class Field(NamedTuple):
    kind: str  # "bool", "int", "float", "str", or the name of a record
    many: bool = False
    optional: bool = False
    values: tuple[str, ...] = ()  # all that a "str" can be
    chosen: bool = False  # of an intent: a client may set it


class Record(NamedTuple):
    base: str | None
    fields: dict[str, Field]  # without those of its base


@cache
def records() -> dict[str, Record]:
    """By name. A mapping is a record too, with a field for each key that it may have."""
    found: dict[str, Record] = {}
    models: dict[str, type[BaseModel]] = {}

    def record(model: type[BaseModel]) -> str:
        name, base = model.__name__, model.__mro__[1]
        if name not in models:
            models[name] = model
            inherited = getattr(base, "model_fields", {})
            own = {key: info for key, info in model.model_fields.items() if key not in inherited}
            fields = {
                key: field(_annotation(model, key))._replace(chosen=_is_chosen(model, key))
                for key in own
            }
            if issubclass(model, Intent):
                fields.pop("type", None)
            if model is Intent:
                fields["type"] = Field("str")
            found[name] = Record(record(base) if inherited else None, fields)
        if models[name] is not model:
            raise TypeError(f"two models that reach a client are both named {name}")
        return name

    def field(annotation: Any) -> Field:
        origin, parts = get_origin(annotation), get_args(annotation)
        if origin is Annotated:
            return field(parts[0])
        if origin in (Union, UnionType):
            kinds = [field(part) for part in parts if part is not NoneType]
            (one,) = {kind._replace(values=()) for kind in kinds}
            listed = all(kind.values for kind in kinds)
            values = tuple(value for kind in kinds for value in kind.values) if listed else ()
            return one._replace(optional=NoneType in parts, values=values)
        if origin is tuple:
            return field(parts[0])._replace(many=True, optional=False)
        if origin in (dict, Mapping):
            value = field(parts[1])
            keys = field(parts[0]).values
            name = f"{value.kind.title()}By{_KEYS.get(parts[0]) or parts[0].__name__}"
            found[name] = Record(None, dict.fromkeys(keys, value))
            return Field(name)
        if origin is Literal:
            return Field("str", values=parts)
        if issubclass(annotation, Enum):
            return Field("str", values=tuple(each.value for each in annotation))
        return Field(annotation.__name__ if annotation in _PLAIN else record(annotation))

    for root in ROOTS:
        record(root)
    return dict(sorted(found.items()))


def _annotation(model: type[BaseModel], key: str) -> Any:
    if model is PastView:
        return getattr(past_pages, f"{key.title()}Page") | None
    annotation = model.model_fields[key].annotation
    return View if annotation is GameView else annotation  # so that a board can draw a replay


def _is_chosen(model: type[BaseModel], key: str) -> bool:
    optional = not model.model_fields[key].is_required()
    return issubclass(model, Intent) and optional and key not in _NOT_CHOSEN
