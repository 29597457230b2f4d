"""`bench`: the flags of each experiment. They are passed, by name, to its module's `run`."""

import argparse
import importlib
import inspect
from collections.abc import Callable
from pathlib import Path

from game.cli.command import Commands, add_command, between, seed_number
from game.report import Report

GHOST_PARTS = (
    "default",
    "answers",
    "rematch",
    "fair",
    "unseen",
    "styles",
    "speed",
    "strangers",
    "habits",
    "people",
    "rival",
    "classic",
    "files",
)
BALANCE_PARTS = ("rhythms", "rules", "stalling", "options", "bots", "ladder")
FRESH_SEED = 1_000_000  # tuning used only seeds below 100,000 and above 70,000,000


def add_to(commands: Commands) -> None:
    parser = commands.add_parser("bench", help="measure speed and quality")
    benches = parser.add_subparsers(title="benchmarks", metavar="NAME", required=True)

    def bench(name: str, summary: str, module: str = "") -> Callable[..., argparse.Action]:
        return add_command(benches, name, summary, lambda a: _run(module or name, a)).add_argument

    add = bench("results", "run every command on the results page, and write its figures there")
    add("--page", type=Path, default=Path("docs/results.md"), metavar="FILE")
    add("--only", default="", metavar="WORD", help="the commands with this in them")

    add = bench("fight", "speed of the fighter's rules with two bots", "speed:fight")
    add("--seconds", type=between(int, 1, 86400), default=1200, metavar="S")

    add = bench("balance", "cheap ways to win a fight, and each option's worth")
    add("--parts", nargs="+", choices=BALANCE_PARTS, default=BALANCE_PARTS, help="default: all")
    about = "drawn by each search (default: 200)"
    add("--tricks", type=between(int, 1, 100_000), default=200, metavar="N", help=about)
    about = "behind each figure, and three times as many for an option (default: 120)"
    add("--rounds", type=between(int, 1, 100_000), default=120, metavar="N", help=about)
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("frames", "frame times of every screen")
    add("--frames", type=between(int, 10, 100_000), default=600, metavar="N")
    add("--only", default="", metavar="WORD", help="screens with this in the name")

    bench("freezes", "the longest frame of each slow step, at two sizes")

    bench("start", "the time until the title appears", "speed:start")

    add = bench("ghost", "a ghost's likeness to its player, and its speed", "ghost.parts")
    usual = GHOST_PARTS[:2]
    add("--parts", nargs="+", choices=GHOST_PARTS, default=usual, help="default: the first two")
    add("--ghosts", type=between(int, 1, 1000), default=10, metavar="N", help="of each player")
    about = "from which a player's own style is measured"
    add("--matches", type=between(int, 6, 1000), default=20, metavar="N", help=about)
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("lessons", "whether a ghost learns what a lesson shows it")
    add("--lessons", type=between(int, 1, 10_000), default=45, metavar="N")
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("coach", "whether planted faults are found, and the advice helps", "coaching")
    add("--recordings", type=between(int, 1, 1000), default=20, metavar="N", help="of each player")
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("ladder", "how long bots take to climb the ladder")
    add("--climbs", type=between(int, 1, 1000), default=3, metavar="N", help="by each bot")
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("memory", "memory over hours of the show, run fast", "frames:memory")
    add("--minutes", type=between(int, 10, 1440), default=120, metavar="N")

    add = bench("tactics", "time the influence maps and training")
    about = "against each opponent; a tenth as many are raced against numpy (default: 500)"
    add("--fights", type=between(int, 1, 10**6), default=500, metavar="N", help=about)
    add("--seed", type=seed_number, default=0, metavar="N")

    add = bench("squads", "train squads on several seeds and score them")
    add("study", nargs="?", default="learners", choices=("learners", "actions", "traces"))
    add("--seeds", type=seed_number, nargs="+", default=[1, 2, 3], metavar="N")
    add("--fights", type=between(int, 1, 10**6), default=2000, metavar="N", help="in each score")
    add("--scale", type=between(float, 0.001, 100), default=1, help="times the usual training")
    add("--picture", type=Path, metavar="FILE.svg", help="draw the learning curves")

    add = bench("ambush", "score the shipped `trained` against squads that wait")
    add("--fights", type=between(int, 1, 10**6), default=400, metavar="N", help="in each score")
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")
    add("--scale", type=between(float, 0.001, 100), default=1, help="times the usual training")

    add = bench("tactician", "train tacticians on several seeds and score them")
    add(
        "part",
        nargs="?",
        default="wins",
        choices=("wins", "first", "chance", "speed", "retraining"),
    )
    add("--seeds", type=seed_number, nargs="+", default=[1, 2, 3], metavar="N")
    add("--fights", type=between(int, 1, 10**6), default=1000, metavar="N", help="in each figure")
    add("--scale", type=between(float, 0.001, 100), default=1, help="times the usual training")

    add = bench("commentary", "whether a battle's sentences and turning points are true")
    add("--battles", type=between(int, 5, 10**5), default=60, metavar="N")
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("watching", "how long the title's default battle takes to watch")
    add("--battles", type=between(int, 1, 10**5), default=100, metavar="N")
    add("--seed", type=seed_number, default=FRESH_SEED, metavar="N")

    add = bench("planner", "tune the thinker's weights", "tactician:tune")
    add("--rounds", type=between(int, 1, 10**6), default=900, metavar="N", help="of two fights")
    add("--seed", type=seed_number, default=1, metavar="N")


def _run(module: str, args: argparse.Namespace) -> Report:
    """Import a benchmark only now and run it, since some load pygame and all are slow to load."""
    module, _, function = module.partition(":")
    run = getattr(importlib.import_module(f"game.bench.{module}"), function or "run")
    arguments = {key: getattr(args, key) for key in inspect.signature(run).parameters}
    report: Report = run(**arguments)
    return report
