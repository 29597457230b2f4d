"""`bench ghost`: how like its player a ghost is, how quick it is, and how safe its file is."""

import argparse
from collections.abc import Callable

from game.cli.command import Commands, Report, add_command, between, seed_number

PARTS = ("styles", "speed", "strangers", "classic", "files")
FRESH_SEED = 1_000_000  # tuning used only seeds below 100,000 and above 70,000,000


def add_to(benches: Commands) -> None:
    parser = add_command(benches, "ghost", "a ghost's likeness to its player, and its speed", run)
    parser.add_argument(
        "--parts", nargs="+", choices=PARTS, default=PARTS[:2], help="default: styles speed"
    )
    parser.add_argument(
        "--ghosts", type=between(int, 1, 1000), default=10, metavar="N", help="of each player"
    )
    parser.add_argument(
        "--matches",
        type=between(int, 6, 1000),
        default=20,
        metavar="N",
        help="from which a player's own style is measured",
    )
    parser.add_argument("--seed", type=seed_number, default=FRESH_SEED, metavar="N")


def run(args: argparse.Namespace) -> Report:
    from game.bench.ghost import classic, files, speed, style

    study = style.Study(args.ghosts, args.matches, args.seed)
    measures: dict[str, Callable[[], Report]] = {
        "styles": study.of_styles,
        "strangers": study.of_strangers,
        "classic": lambda: classic.measure(args.ghosts, args.seed),
        "speed": lambda: speed.measure(args.seed),
        "files": lambda: files.measure(args.seed),
    }
    reports = {part: measures[part]() for part in args.parts}
    lines = [line for report in reports.values() for line in ("", *report.lines)]
    return Report({part: report.data for part, report in reports.items()}, lines[1:])
