"""What the app remembers between games. Losing it must never stop the app."""

import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field, field_validator

from territoires_gui.model.base import Frozen
from territoires_gui.storage import disk
from territoires_gui.storage.errors import StorageError

FORMAT = "territoires-settings"
VERSION = 1
MAX_BYTES = 100_000

_Places = Mapping[int, tuple[Annotated[float, Field(ge=0, le=1)], ...]]


class Settings(Frozen):
    language: Literal["fr", "en"] | None = None  # None follows the system
    real_coins: bool | None = None  # None until the table has chosen
    tabletop: bool = False
    keep_awake: bool = True
    large_text: bool = False
    reduced_motion: bool = False
    display_screen: str | None = None
    # QWidget.saveGeometry, in hexadecimal.
    window: Annotated[str, Field(pattern=r"^([0-9a-fA-F]{2})*$")] | None = None
    # By player count, each seat's place round the edge.
    mat_places: _Places = Field(default_factory=dict)
    hints_dismissed: frozenset[str] = frozenset()

    @property
    def uses_real_coins(self) -> bool:
        """Until the table chooses, a flat tablet, which hides little, starts with real coins."""
        return self.tabletop if self.real_coins is None else self.real_coins

    @field_validator("mat_places")
    @classmethod
    def _one_place_a_seat(cls, places: _Places) -> _Places:
        if any(len(seats) != players for players, seats in places.items()):
            raise ValueError("each seat has one place")
        return places


class SettingsFile:
    def __init__(self, data_dir: Path) -> None:
        self.path = data_dir / "settings.json"
        self.current = _load(self.path)

    def change(self, **changes: object) -> None:
        """In force at once, even if it cannot be written. A wrong value is a `ValueError`."""
        self.current = Settings.model_validate({**dict(self.current), **changes})
        fields = {"format": FORMAT, "version": VERSION, **self.current.model_dump(mode="json")}
        fields["hints_dismissed"].sort()
        folder = self.path.parent
        with suppress(StorageError):
            disk.make_folder(folder)
            disk.replace(self.path, json.dumps(fields, indent=1).encode() + b"\n")
        for name in disk.names(folder):
            if disk.temporary_for(name) == self.path.name:
                disk.remove(folder / name)


def _load(path: Path) -> Settings:
    try:
        fields = json.loads(disk.read(path, MAX_BYTES))
    except (StorageError, ValueError, RecursionError):
        fields = None
    match fields:
        case {"format": name, "version": version} if (name, version) == (FORMAT, VERSION):
            return _salvaged({key: fields[key] for key in Settings.model_fields if key in fields})
    # Not `Settings()`: a first launch need not build a validator.
    return Settings.model_construct()


def _salvaged(fields: dict[str, object]) -> Settings:
    """One bad value does not cost the others."""
    good = {}
    for key, value in fields.items():
        with suppress(ValueError, RecursionError):
            Settings.model_validate_json(json.dumps({key: value}), strict=True)
            good[key] = value
    return Settings.model_validate(good)
