"""The base of every state, event and command."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    # Validators are built at first use: building them all would delay the first paint.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with these fields changed, not validated again."""
        return self.model_copy(update=changes)
