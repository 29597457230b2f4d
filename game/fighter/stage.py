"""Stages, read from `assets/stages/`: a floor at y = 0, two walls, a ceiling and platforms."""

from pathlib import Path
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fighter import feel
from game.store import ASSETS, UserError, data_files, name_key
from game.store.reading import read_toml

DEFAULT_STAGE = "rooftop"


class Platform(Struct, frozen=True, forbid_unknown_fields=True):
    """A ledge that holds a fighter only from above."""

    x: Annotated[float, Meta(ge=-20, le=20)]
    y: Annotated[float, Meta(gt=0, le=20)]
    width: Annotated[float, Meta(ge=0.5, le=40)]

    @property
    def left(self) -> float:
        return self.x - self.width / 2

    @property
    def right(self) -> float:
        return self.x + self.width / 2


class Stage(Struct, frozen=True, forbid_unknown_fields=True):
    """The walled arena of a fight, in world units from the middle of its floor."""

    width: Annotated[float, Meta(ge=6, le=40)]
    height: Annotated[float, Meta(ge=4, le=20)]
    start: Annotated[float, Meta(ge=0.5)]  # each fighter starts this far from the middle
    platforms: Annotated[tuple[Platform, ...], Meta(max_length=32)] = ()
    backdrop: Literal["city", "peaks", "machine"] = "city"
    name: Annotated[str, Meta(max_length=255)] = ""  # a stage file is named by its file

    def __post_init__(self) -> None:
        if self.start + feel.HALF_WIDTH > self.right:
            raise ValueError("`start` puts the fighters outside the walls")
        for i, platform in enumerate(self.platforms):
            inside = self.left <= platform.left and platform.right <= self.right
            if not inside or platform.y + feel.HEIGHT > self.height:
                raise ValueError(f"`platforms[{i}]` does not fit inside the walls and the ceiling")

    @property
    def left(self) -> float:
        """The left wall's inner face."""
        return -self.width / 2

    @property
    def right(self) -> float:
        return self.width / 2


def stage_names() -> list[str]:
    """Return the names of the shipped stages, with the default first."""
    return sorted(_stage_files(), key=lambda name: (name != DEFAULT_STAGE, name))


def load_stage(name: str = DEFAULT_STAGE) -> Stage:
    """Load a shipped stage by its name, or any stage by its path."""
    path = _stage_files().get(name_key(name), Path(name))
    if name_key(path.suffix) != ".toml":
        raise UserError(f"no stage is named {name}; there are {', '.join(stage_names())}")
    stage = read_toml(path, Stage)
    return replace(stage, name=name_key(path.stem))


def next_stage(stage: Stage, step: int) -> Stage:
    names = stage_names()
    return load_stage(names[(names.index(stage.name) + step) % len(names)])


def _stage_files() -> dict[str, Path]:
    return {name_key(path.stem): path for path in data_files(ASSETS / "stages", ".toml")}
