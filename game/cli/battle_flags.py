"""The flags that say what kind of battle to fight."""

import argparse

from game.cli.command import between
from game.store.names import name_key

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
