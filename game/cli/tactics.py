"""`tactics` and `lab`: the two windows of tactics mode."""

import argparse
import random
from pathlib import Path

from game.cli.battle_flags import add_battle_flags, add_board_flags, read_conditions
from game.cli.command import Commands, add_command, seed_number
from game.cli.evaluate import SQUAD_HELP
from game.cli.screens import open_window
from game.cli.train import LEARNERS
from game.store.errors import UserError
from game.store.names import name_key, printable, same_name


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "tactics", "watch two squads fight, or play one", run_battle)
    add = parser.add_argument
    add("--blue", default="tactician", metavar="SQUAD", help=f"human, {SQUAD_HELP}")
    add("--red", default="thinker", metavar="SQUAD", help="likewise (default: thinker)")
    add("--seed", type=seed_number, metavar="N", help="default: a new one each time")
    add_battle_flags(parser)
    add_board_flags(parser)

    parser = add_command(commands, "lab", "train a squad while you watch", run_lab)
    add = parser.add_argument
    add("--seed", type=seed_number, default=0, metavar="N")
    add_battle_flags(parser)
    add_board_flags(parser)
    add(
        "--learner",
        type=name_key,
        choices=LEARNERS,
        help="the one to start with (default: tactician)",
    )
    add("--abstraction", metavar="NAME", help="the state to start with: a name, or your own file")


def run_battle(args: argparse.Namespace) -> None:
    from game.battles.matchup import HUMAN, Matchup
    from game.squad.catalog import find_squad
    from game.ui.tactics.battle.screen import BattleScreen

    seed = random.getrandbits(32) if args.seed is None else args.seed
    blue, red = (
        HUMAN if same_name(spec, "human") else find_squad(spec) for spec in (args.blue, args.red)
    )
    conditions = read_conditions(args, seed)
    conditions.start(0)  # a map with too few start tiles is refused here, before there is a window
    open_window(lambda app: BattleScreen(app, Matchup(blue, red, conditions)))


def run_lab(args: argparse.Namespace) -> None:
    from msgspec.structs import replace

    from game.squad.lab import Runs
    from game.squad.layers.state import load_abstraction
    from game.squad.settings import USUAL
    from game.ui.tactics.lab.screen import LabScreen

    own = None
    if args.abstraction is not None:
        if args.learner == "tactician":
            raise UserError("--abstraction is for the learners of four actions")
        own = printable(Path(args.abstraction).stem), load_abstraction(args.abstraction)
    game = read_conditions(args, args.seed)
    game.start(0)  # as for a battle
    usual = USUAL[args.learner or ("additive" if own else "tactician")]
    settings = replace(usual, mode=game.mode, size=game.size, seed=args.seed)
    runs = Runs(settings, own, board=game.board, roster=game.roster)
    open_window(lambda app: LabScreen(app, runs))
