"""Unit classes, which are data, and the units in a battle."""

import functools
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.store import (
    ASSETS,
    FileError,
    UserError,
    clean_name,
    data_files,
    find,
    name_key,
    saves_folder,
)
from game.store.reading import read_toml
from game.tactics.board import Team, Tile

MAX_CLASSES = 32

Amount = Annotated[int, Meta(ge=0, le=999)]
Positive = Annotated[int, Meta(ge=1, le=999)]
Points = Annotated[int, Meta(ge=1, le=16)]


class UnitClass(Struct, frozen=True, forbid_unknown_fields=True):
    """The numbers that all units of one class share."""

    name: str
    role: Annotated[str, Meta(max_length=200)]
    health: Positive
    defence: Annotated[int, Meta(ge=0, le=90)]  # percent taken off every hit
    barrier: Amount  # soaks up damage before health does; Guard restores it
    points: Points  # action points a turn; a step costs one
    cost: Points  # action points an attack
    damage: Positive
    range: Annotated[int, Meta(ge=1, le=10)]  # in steps, and only in line of sight
    reaction: Amount  # the damage of its shot from overwatch


class Roster(Struct, frozen=True, forbid_unknown_fields=True):
    """The classes that a battle's teams are made of."""

    fighters: Annotated[tuple[UnitClass, ...], Meta(min_length=1, max_length=MAX_CLASSES)]
    ward: UnitClass  # the fragile unit that each side guards in Escort


class Unit(Struct, frozen=True, gc=False):
    """One character as it stands at one moment of a battle."""

    id: int  # its place in `BattleView.units`, and in the order of turns
    team: Team
    kind: UnitClass
    tile: Tile
    health: int
    barrier: int
    points: int  # what is left of this turn if it is active; otherwise what its next turn will have
    watching: bool = False  # on overwatch, until it shoots or its next turn begins
    guarding: bool = False  # likewise until its next turn
    is_ward: bool = False

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def name(self) -> str:
        return f"{self.team.name.title()} {self.kind.name}"

    def after_defence(self, damage: int) -> int:
        """Rounded up, so that a blow which the influence maps call deadly always is."""
        return -(-damage * (100 - self.kind.defence) // 100)


def saved_classes() -> list[Path]:
    return data_files(saves_folder() / "classes", ".toml")


def load_roster(name: str) -> Roster:
    """Read the classes, given a saved game's name or a file's path."""
    return read_roster(find("set of classes", name, saved=saved_classes()))


def read_roster(path: Path) -> Roster:
    return check_roster(path, read_toml(path, Roster))


def check_roster(path: Path, roster: Roster) -> Roster:
    places = {f"fighters[{i}]": kind for i, kind in enumerate(roster.fighters)}
    names = set()
    for place, kind in (places | {"ward": roster.ward}).items():
        try:
            name = name_key(clean_name(kind.name))
        except UserError as error:
            raise FileError(path, f"{error} - at `{place}.name`") from None
        if name in names:
            raise FileError(path, f"two classes are named {kind.name} - at `{place}.name`")
        if kind.cost > kind.points:
            raise FileError(path, f"an attack costs more than a turn's points - at `{place}.cost`")
        names.add(name)
    return roster


@functools.cache
def shipped_roster() -> Roster:
    return read_roster(ASSETS / "classes.toml")
