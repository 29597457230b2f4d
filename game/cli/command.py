"""What every command shares: how it is declared, its common flags, and what it prints."""

import argparse
import math
from collections.abc import Callable
from typing import TypeAlias, TypeVar

from game.report import Report

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"
Number = TypeVar("Number", int, float)


def add_command(
    commands: Commands, name: str, summary: str, run: Callable[[argparse.Namespace], Report | None]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    parser.set_defaults(run=run, prog=parser.prog)
    # No default here, or a subcommand would undo a --json that was given before it.
    parser.add_argument(
        "--json", action="store_true", default=argparse.SUPPRESS, help="print one JSON object"
    )
    return parser


def between(kind: type[Number], lowest: float, highest: float) -> Callable[[str], Number]:
    """An argument type for a number within limits."""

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
