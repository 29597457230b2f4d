"""The player's settings, kept in `saves/settings.json`."""

from pathlib import Path
from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from game.input.controls import DEAD_ZONE
from game.input.maps import Controls
from game.store import saves_folder
from game.store.formats import Format

MAX_VOLUME = 10
Volume = Annotated[int, Meta(ge=0, le=MAX_VOLUME)]
LEAST_DEAD_ZONE, MOST_DEAD_ZONE = 15, 75  # percent of a stick's travel
DeadZone = Annotated[int, Meta(ge=LEAST_DEAD_ZONE, le=MOST_DEAD_ZONE)]
GhostMode = Literal["live", "rival"]
Version1Mode = Literal["even", "mirror"]  # both open as "live"


class Settings(Struct, forbid_unknown_fields=True):
    effects_volume: Volume = 8
    music_volume: Volume = 4
    fullscreen: bool = False
    reduce_shake: bool = False
    reduce_flashes: bool = False
    bindings: dict[str, Controls] = {}  # only those that differ from the defaults
    ghost_mode: Literal[GhostMode, Version1Mode] = "live"
    dead_zone: DeadZone = round(100 * DEAD_ZONE)

    def __post_init__(self) -> None:
        if self.ghost_mode in get_args(Version1Mode):
            self.ghost_mode = "live"


FORMAT = Format("settings", 3, Settings)


def settings_path() -> Path:
    return saves_folder() / "settings.json"
