"""What commands share: how one is declared, and their common flags."""

import argparse
import math
import re
from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, TypeAlias, TypeVar
from urllib.parse import urlsplit

from game.report import Report
from game.store import name_key

if TYPE_CHECKING:
    from game.tactics import Conditions

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Number = TypeVar("Number", int, float)


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], Report | None]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run, prog=parser.prog, takes_link=False)
    # No default here, or a subcommand would undo a --json that was given before it.
    parser.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object"
    )
    return parser


def between(kind: type[Number], lowest: float, highest: float) -> Callable[[str], Number]:
    """Return an argument type for a number within limits."""

    def parse(text: str) -> Number:
        try:
            number = kind(text)
        except ValueError:
            number = None
        if number is None or not lowest <= number <= highest:
            what = "a whole number" if kind is int else "a number"
            top = "up" if highest == math.inf else f"to {highest:,}"
            raise argparse.ArgumentTypeError(f"must be {what} from {lowest:,} {top}, not {text}")
        return number

    return parse


seed_number = between(int, 0, 2**63 - 1)
LONGEST_LINK = 200  # a longer one makes a QR code too fine to scan from a seat


def web_address(text: str) -> str:
    try:
        parts = urlsplit(text)
        on_the_web = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        on_the_web = False
    if not on_the_web or not re.fullmatch(r"[!-~]+", text) or len(text) > LONGEST_LINK:
        raise argparse.ArgumentTypeError(
            "must be a web address such as https://example.org/ghosts, "
            f"in at most {LONGEST_LINK} ASCII characters with no spaces"
        )
    return text


def add_link_flag(parser: argparse.ArgumentParser) -> None:
    """Add --link. Like --json, it has no default and may come before or after the command."""
    about = "a web address for people to take home, such as where to get the game"
    parser.set_defaults(takes_link=True)
    parser.add_argument(
        "--link", type=web_address, default=argparse.SUPPRESS, metavar="URL", help=about
    )


# Spelled out, because importing the rules to list them would slow every command's start.
MODES = "skirmish", "escort"
MAX_TEAM_SIZE = 12
MAX_FIGHTS = 10**9


def add_battle_flags(parser: argparse.ArgumentParser) -> None:
    """Add --mode and --size, which are None when not given."""
    parser.add_argument("--mode", type=name_key, choices=MODES, help="default: skirmish")
    parser.add_argument(
        "--size", type=between(int, 1, MAX_TEAM_SIZE), help="fighters a side (default: 4)"
    )


def add_board_flags(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--map", metavar="NAME", help="a name or a file (default: all new maps)")
    add("--classes", metavar="NAME", help="other unit classes: a file, or a saved name")


def read_conditions(args: argparse.Namespace, seed: int) -> "Conditions":
    from game.tactics import Conditions, deploy, maps, units, view

    is_random = args.map is None or name_key(args.map) == maps.RANDOM
    board = None if is_random else maps.load_map(args.map, Random(seed))
    roster = None if args.classes is None else units.load_roster(args.classes)
    mode = view.Mode(args.mode or view.Mode.SKIRMISH)
    return Conditions(seed, mode, args.size or deploy.TEAM_SIZE, board, roster)
