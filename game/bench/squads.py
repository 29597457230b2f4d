"""`bench squads`: how well and how fast squads learn. Each study takes several minutes."""

import argparse
import sys
from pathlib import Path
from statistics import mean

from game.bench.chart import draw_curves
from game.cli.command import Commands, Report, add_command, between, seed_number
from game.store.errors import UserError
from game.store.writing import write_atomic


def add_to(benches: Commands) -> None:
    parser = add_command(benches, "squads", "train squads on several seeds and score them", run)
    add = parser.add_argument
    add("study", nargs="?", default="learners", choices=("learners", "actions", "traces"))
    add("--seeds", type=seed_number, nargs="+", default=[1, 2, 3], metavar="N")
    add("--fights", type=between(int, 1, 10**6), default=2000, metavar="N", help="in each score")
    add("--scale", type=between(float, 0.001, 100), default=1, help="times the usual training")
    add("--picture", type=Path, metavar="FILE.svg", help="draw the learning curves")


def run(args: argparse.Namespace) -> Report:
    from game.bench.studies import STUDIES, follow
    from game.squad.layers.operational import Action

    if args.picture and args.picture.suffix.lower() != ".svg":
        raise UserError(f"--picture needs a name that ends in .svg, not {args.picture}")
    outcomes = [
        follow(
            course, args.seeds, args.fights, args.scale, lambda line: print(line, file=sys.stderr)
        )
        for course in STUDIES[args.study]
    ]
    rows, lines = [], []
    for outcome in outcomes:
        for (fights, rival), scores in outcome.scores.items():
            rates = [score.win_rate for score in scores]
            draws = mean(score.draws / score.fights for score in scores)
            shares = {a.name.lower(): mean(score.share(a) for score in scores) for a in Action}
            about = {"squad": outcome.label, "training_fights": fights, "against": rival}
            rows.append(about | {"win_rates": rates, "draws": draws, "actions": shares})
            lines.append(
                f"{outcome.label}, {fights:,} fights, against {rival}: wins {mean(rates):.1%} "
                f"({', '.join(f'{rate:.1%}' for rate in rates)}), draws {draws:.1%}; "
                + ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
            )
    curves = {outcome.label: outcome.mean_curve for outcome in outcomes}
    if args.picture:
        title = f"Wins against the rusher on unseen maps, mean of {len(args.seeds)} seeds"
        write_atomic(args.picture, draw_curves(title, curves).encode())
    return Report({"scores": rows, "curves": curves}, lines)
