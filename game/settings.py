"""The player's settings, kept in `saves/settings.json`."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.input.maps import Controls
from game.store import saves_folder
from game.store.formats import Format

MAX_VOLUME = 10
Volume = Annotated[int, Meta(ge=0, le=MAX_VOLUME)]
GhostMode = Literal["even", "mirror", "rival"]


class Settings(Struct, forbid_unknown_fields=True):
    effects_volume: Volume = 8
    music_volume: Volume = 4
    fullscreen: bool = False
    reduce_shake: bool = False
    reduce_flashes: bool = False
    bindings: dict[str, Controls] = {}  # only those that differ from the defaults
    ghost_mode: GhostMode = "even"


FORMAT = Format("settings", 1, Settings)


def settings_path() -> Path:
    return saves_folder() / "settings.json"
