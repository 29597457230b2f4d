"""The flags that say what kind of battle to fight."""

import argparse
from random import Random
from typing import TYPE_CHECKING

from game.cli.command import between
from game.store.names import name_key

if TYPE_CHECKING:
    from game.tactics.deploy import Conditions

# Spelled out, because importing the rules to list them would slow every command's start.
MODES = "skirmish", "escort"
MAX_TEAM_SIZE = 12
MAX_FIGHTS = 10**9


def add_battle_flags(parser: argparse.ArgumentParser) -> None:
    """Both are None when not given."""
    parser.add_argument("--mode", type=name_key, choices=MODES, help="default: skirmish")
    parser.add_argument(
        "--size", type=between(int, 1, MAX_TEAM_SIZE), help="fighters a side (default: 4)"
    )


def add_board_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--map", metavar="NAME", help="a name or a file (default: all new maps)")
    add("--classes", metavar="NAME", help="other unit classes: a file, or a saved name")


def read_conditions(args: argparse.Namespace, seed: int) -> "Conditions":
    from game.tactics import deploy, maps, units, view
    from game.tactics.deploy import Conditions

    is_random = args.map is None or name_key(args.map) == maps.RANDOM
    board = None if is_random else maps.load_map(args.map, Random(seed))
    roster = None if args.classes is None else units.load_roster(args.classes)
    mode = view.Mode(args.mode or view.Mode.SKIRMISH)
    return Conditions(seed, mode, args.size or deploy.TEAM_SIZE, board, roster)
