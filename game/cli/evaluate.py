"""`eval`: score one squad against another."""

import argparse

from game.cli.battle_flags import MAX_FIGHTS, add_battle_flags, add_board_flags, read_conditions
from game.cli.command import Commands, add_command, between, seed_number
from game.report import Report

SQUAD_HELP = (
    "tactician, thinker, bold, wary, trained, untrained, rusher, veteran, random, a squad file, "
    "or FILE.py:Class"
)


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "eval", "score one squad against another", run)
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
        help="in Escort, who plays without the protect order",
    )


def run(args: argparse.Namespace) -> Report:
    from tqdm import tqdm

    from game.squad.catalog import find_squad
    from game.squad.evaluation import running_score
    from game.squad.layers.operational import KINDS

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
    actions = dict.fromkeys(KINDS, 0) | score.choices
    if total := score.choices.total():
        whole_turns = len(actions) > len(KINDS)
        counts = sorted(score.choices.items()) if whole_turns else actions.items()
        shares = ", ".join(f"{name.title()} {count / total:.1%}" for name, count in counts)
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
