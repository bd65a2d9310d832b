"""Where the table listens, its codes, and whose phone is whose. Kept beside the save."""

import hashlib
import secrets
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from territoires_gui.model.base import Frozen
from territoires_gui.model.names import person
from territoires_gui.model.setup import Setup
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError

MAX_BYTES = 20_000
# Read off a screen and typed on a remote control, so with no 0, 1, i, l or o.
_LETTERS = "23456789abcdefghjkmnpqrstuvwxyz"
_Code = Annotated[str, Field(pattern=f"^[{_LETTERS}]{{8}}$", repr=False)]


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(8))


def new_token() -> str:
    return secrets.token_hex(16)


class Pairing(Frozen):
    format: Literal["territoires-phones"] = "territoires-phones"
    version: Literal[1] = 1
    host: str  # listened on
    address: str  # told to phones; it differs when the host stands for every address
    port: Annotated[int, Field(ge=1, le=65535)]
    code: _Code
    watch_code: _Code
    # A digest of each token, by name: a phone follows its player to another seat in a rematch.
    seats: Mapping[str, str] = Field(default_factory=dict, repr=False)

    @property
    def join_url(self) -> str:
        return f"{self._origin}/{self.code}"

    @property
    def watch_url(self) -> str:
        return f"{self._origin}/tv/{self.watch_code}"

    @property
    def _origin(self) -> str:
        address = f"[{self.address}]" if ":" in self.address else self.address
        return f"http://{address}:{self.port}"

    def knows(self, token: str) -> bool:
        return _digest(token) in self.seats.values()

    def taken(self, name: str) -> bool:
        return person(name) in self.seats

    def seat_of(self, token: str, setup: Setup) -> int | None:
        held = [self.seats.get(person(player.name)) for player in setup.players]
        return held.index(digest) if (digest := _digest(token)) in held else None

    def giving(self, name: str, token: str) -> "Pairing":
        return self.but(seats={**self.seats, person(name): _digest(token)})

    def freeing(self, name: str) -> "Pairing":
        return self.but(seats={who: it for who, it in self.seats.items() if who != person(name)})

    def among(self, setup: Setup) -> "Pairing":
        """Without the phones of those who do not play this game."""
        playing = {person(player.name) for player in setup.players}
        return self.but(seats={who: it for who, it in self.seats.items() if who in playing})


def load(path: Path) -> Pairing | None:
    """A file that cannot be used costs only a new scan."""
    try:
        return Pairing.model_validate_json(disk.read(path, MAX_BYTES))
    except (StorageError, ValueError):
        return None


def save(path: Path, pairing: Pairing) -> None:
    """Raises `StorageError`."""
    disk.replace(path, pairing.model_dump_json(indent=1).encode() + b"\n")


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
