"""`tactics`, `lab` and `eval`: watch squads fight, watch one learn, and score one."""

import argparse
import random
from pathlib import Path

from game.cli.command import (
    MAX_FIGHTS,
    Commands,
    add_battle_flags,
    add_board_flags,
    add_command,
    between,
    read_conditions,
    seed_number,
)
from game.cli.screens import open_window
from game.cli.train import LEARNERS
from game.report import Report
from game.store import UserError, name_key, printable, same_name

SQUAD_HELP = (
    "tactician, thinker, bold, wary, trained, untrained, rusher, veteran, random, a squad file, "
    "or FILE.py:Class"
)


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

    parser = add_command(commands, "eval", "score one squad against another", run_eval)
    add = parser.add_argument
    add("--squad", default="trained", metavar="SQUAD", help=SQUAD_HELP)
    add("--against", default="rusher", metavar="SQUAD", help="likewise (default: rusher)")
    add("--fights", type=between(int, 1, MAX_FIGHTS), default=2000, metavar="N")
    add("--seed", type=seed_number, default=0, metavar="N")
    add_battle_flags(parser)
    add_board_flags(parser)
    add(
        "--no-protect",
        choices=("squad", "against", "both"),
        help="in Escort, which squad of four actions plays without the protect order",
    )


def run_battle(args: argparse.Namespace) -> None:
    from game.battles.matchup import HUMAN, Matchup
    from game.squad import find_squad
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

    from game.squad import USUAL
    from game.squad.lab import Runs
    from game.squad.layers.state import load_abstraction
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


def run_eval(args: argparse.Namespace) -> Report:
    from tqdm import tqdm

    from game.squad import find_squad, running_score

    if args.no_protect and args.mode != "escort":
        raise UserError("--no-protect needs --mode escort, since only Escort has wards")
    squad = find_squad(args.squad, protect=args.no_protect not in ("squad", "both"))
    against = find_squad(args.against, protect=args.no_protect not in ("against", "both"))
    conditions = read_conditions(args, args.seed)
    scores = running_score(squad.make, against.make, args.fights, conditions)
    with tqdm(total=args.fights, unit=" fights", leave=False, disable=None) as bar:
        for score in scores:
            bar.update(score.fights - bar.n)

    low, high = score.interval
    lines = [
        f"{squad.name} against {against.name}: "
        f"{score.wins:,} wins, {score.draws:,} draws, {score.losses:,} losses",
        f"Win rate {score.win_rate:.1%} (95% interval {low:.1%} to {high:.1%})",
    ]
    actions = dict.fromkeys(squad.actions, 0) | score.choices
    if total := score.choices.total():
        shares = ", ".join(f"{name.title()} {count / total:.1%}" for name, count in actions.items())
        lines.append(f"Unforced choices: {shares}")
    data = {
        "fights": score.fights,
        "wins": score.wins,
        "draws": score.draws,
        "losses": score.losses,
        "win_rate": score.win_rate,
        "interval": [low, high],
        "actions": actions,
    }
    return Report(data, lines)
