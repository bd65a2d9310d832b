"""Where the table listens, and its codes."""

import hashlib
import secrets
from enum import StrEnum
from typing import Annotated

from pydantic import Field

from territoires_gui.model.base import Frozen

# Read off a screen and typed on a remote control, so with no 0, 1, i, l or o.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
Code = Annotated[str, Field(pattern=f"^[{_LETTERS}]{{8}}$")]


class Role(StrEnum):
    SEAT = "seat"
    TABLE = "table"
    WATCHER = "watcher"


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(8))


def new_token() -> str:
    return secrets.token_hex(16)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


class Pairing(Frozen):
    host: str  # listened on
    address: str  # told to phones; it differs when the host stands for every address
    port: Annotated[int, Field(ge=1, le=65535)]
    code: Code = Field(repr=False)
    watch_code: Code = Field(repr=False)
    table_code: Code | None = Field(default=None, repr=False)

    @property
    def place(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"{address}:{self.port}"

    def admits(self, role: Role, code: str) -> bool:
        wanted = self._code(role)
        return wanted is not None and secrets.compare_digest(code, wanted)

    def url(self, role: Role) -> str:
        """Empty for a table code that nobody has asked for."""
        folder = {Role.SEAT: "", Role.TABLE: "/table", Role.WATCHER: "/tv"}[role]
        code = self._code(role)
        return f"http://{self.place}{folder}/{code}" if code else ""

    def _code(self, role: Role) -> str | None:
        codes = {Role.SEAT: self.code, Role.TABLE: self.table_code, Role.WATCHER: self.watch_code}
        return codes[role]
