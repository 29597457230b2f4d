"""`bench squads`: how well and how fast squads learn. Each study takes several minutes."""

import sys
from pathlib import Path
from statistics import mean

from game.bench.chart import draw_curves
from game.bench.report import Report
from game.bench.studies import STUDIES, follow
from game.squad.layers.operational import Action
from game.store.errors import UserError
from game.store.writing import write_atomic


def run(study: str, seeds: list[int], fights: int, scale: float, picture: Path | None) -> Report:

    if picture and picture.suffix.lower() != ".svg":
        raise UserError(f"--picture needs a name that ends in .svg, not {picture}")
    outcomes = [
        follow(course, seeds, fights, scale, lambda line: print(line, file=sys.stderr))
        for course in STUDIES[study]
    ]
    rows, lines = [], []
    for outcome in outcomes:
        for (trained, rival), scores in outcome.scores.items():
            rates = [score.win_rate for score in scores]
            draws = mean(score.draws / score.fights for score in scores)
            shares = {a.name.lower(): mean(score.share(a) for score in scores) for a in Action}
            about = {"squad": outcome.label, "training_fights": trained, "against": rival}
            rows.append(about | {"win_rates": rates, "draws": draws, "actions": shares})
            lines.append(
                f"{outcome.label}, {trained:,} fights, against {rival}: wins {mean(rates):.1%} "
                f"({', '.join(f'{rate:.1%}' for rate in rates)}), draws {draws:.1%}; "
                + ", ".join(f"{name} {share:.1%}" for name, share in shares.items())
            )
    curves = {outcome.label: outcome.mean_curve for outcome in outcomes}
    if picture:
        title = f"Wins against the rusher on unseen maps, mean of {len(seeds)} seeds"
        write_atomic(picture, draw_curves(title, curves).encode())
    return Report({"scores": rows, "curves": curves}, lines)
