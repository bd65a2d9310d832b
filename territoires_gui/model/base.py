"""The base of every state, event and command."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, GetCoreSchemaHandler
from pydantic_core import CoreSchema


class Frozen(BaseModel):
    # Validators are built at first use: building them all would delay the first paint.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def __get_pydantic_core_schema__(
        cls, source: type[BaseModel], handler: GetCoreSchemaHandler, /
    ) -> CoreSchema:
        schema = handler(source)
        _stop_at_the_first_error(schema)
        return schema

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed, not validated again."""
        return self.model_copy(update=changes)


def _stop_at_the_first_error(schema: Any) -> None:
    """Else a list of 300,000 wrong items is refused with an error for each, seconds later."""
    if schema["type"] in ("tuple", "list", "frozenset", "dict"):
        schema["fail_fast"] = True
    elif schema["type"] == "model-fields":
        for field in schema["fields"].values():
            _stop_at_the_first_error(field)
    elif "schema" in schema:
        _stop_at_the_first_error(schema["schema"])
