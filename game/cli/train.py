"""`train`: teach a squad by fighting, with checkpoints that a later run can carry on from."""

import argparse
import time
from pathlib import Path
from typing import TYPE_CHECKING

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
from game.cli.stopping import stop_requests
from game.report import Report
from game.store import FileError, UserError, name_key

if TYPE_CHECKING:
    from game.squad import Brain, Checkpoints

CHECKPOINT_EVERY = 1000  # fights
CURVE_ROWS = 8
LEARNERS = "additive", "classic", "tactician"
OPPONENTS = "wide", "mix", "rusher", "veteran", "random", "self"


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "train", "train a squad", run)
    add = parser.add_argument
    fraction = between(float, 0, 1)
    add(
        "--fights",
        type=between(int, 0, MAX_FIGHTS),
        default=3000,
        metavar="N",
        help="in all, counting those of a resumed squad (default: 3000)",
    )
    add("--seed", type=seed_number, metavar="N")
    add("--out", type=Path, metavar="FILE", help="default: saves/squads/latest.squad")
    add("--resume", action="store_true", help="carry on with the squad in --out, and its settings")
    add("--learner", type=name_key, choices=LEARNERS, help="default: additive")
    add("--abstraction", metavar="NAME", help="article, rich, watchful, or a file")
    add("--reward", type=name_key, choices=("team", "damage", "result"))
    add("--opponent", type=name_key, choices=OPPONENTS)
    add("--alpha", type=fraction, metavar="A", help="the step size at the start")
    add("--gamma", type=fraction, metavar="G", help="the discount")
    add("--lambda", type=fraction, metavar="L", dest="lam", help="the decay of the traces")
    add(
        "--epsilon",
        type=fraction,
        metavar="E",
        help="how much it explores at the start: the share of random choices, or for the "
        "tactician ten times the temperature of its softmax choice",
    )
    add(
        "--without",
        type=name_key,
        choices=("outrange", "flee"),
        action="append",
        help="an action that the squad never takes",
    )
    add_battle_flags(parser)
    add_board_flags(parser)


def run(args: argparse.Namespace) -> Report:
    from tqdm import tqdm

    from game.squad.files import Checkpoints, saved_squad_path

    path = args.out or saved_squad_path("latest")
    brain = _resumed(args, path) if args.resume else _blank(args)
    checkpoints = Checkpoints(path, args.resume)
    before = brain.fights
    began = time.perf_counter()
    with (
        stop_requests() as stop,  # heeded between fights, so that no file holds half of one
        tqdm(total=args.fights, initial=before, unit=" fights", leave=False) as bar,
    ):
        while brain.fights < args.fights and not stop.is_set():
            brain.train_one()
            bar.update()
            if brain.fights % 100 == 0 and (curve := brain.log.curve):
                bar.set_postfix_str(f"winning {curve[-1][1]:.0%}", refresh=False)
            if brain.fights % CHECKPOINT_EVERY == 0:
                checkpoints.save(brain)
        checkpoints.save(brain, last=True)
    return _report(brain, checkpoints, time.perf_counter() - began, brain.fights < args.fights)


def _chosen(args: argparse.Namespace) -> dict[str, object]:
    """Return the settings that were given on the command line."""
    from game.squad import TrainingSettings

    given = vars(args) | {"without": args.without and tuple(sorted(set(args.without)))}
    return {
        name: given[name] for name in TrainingSettings.__struct_fields__ if given[name] is not None
    }


def _blank(args: argparse.Namespace) -> "Brain":
    import msgspec

    from game.squad import USUAL, TrainingSettings, blank_brain
    from game.squad.layers.state import load_abstraction

    abstraction = load_abstraction(args.abstraction) if args.abstraction else None
    usual = msgspec.structs.asdict(USUAL[args.learner or "additive"])
    settings = msgspec.convert(usual | _chosen(args), TrainingSettings)
    if settings.learner == "tactician" and (abstraction or settings.without):
        raise UserError("--abstraction and --without are for the learners of four actions")
    game = read_conditions(args, settings.seed)
    game.start(0)  # a map with too few start tiles is refused before anything is saved
    return blank_brain(settings, game.board, game.roster, abstraction)


def _resumed(args: argparse.Namespace, path: Path) -> "Brain":
    from game.squad.files import read_squad
    from game.squad.layers.state import load_abstraction

    brain = read_squad(path)
    for name, value in _chosen(args).items():
        if value != (saved := getattr(brain.settings, name)):
            flag = "--lambda" if name == "lam" else f"--{name}"
            raise FileError(path, f"was trained with {flag} {saved}, so cannot resume with {value}")
    if args.abstraction and load_abstraction(args.abstraction) != brain.pack().abstraction:
        raise FileError(path, "was trained with another --abstraction, so cannot resume with this")
    game = read_conditions(args, brain.settings.seed)  # either may change, for retraining
    brain.board = game.board if args.map else brain.board
    brain.roster = game.roster or brain.roster
    if brain.fights > args.fights:
        raise FileError(path, f"has had {brain.fights:,} fights already; --fights is the total")
    return brain


def _report(brain: "Brain", saved: "Checkpoints", seconds: float, stopped: bool) -> Report:
    curve = brain.log.curve
    lines = []
    if curve:
        lines.append("   Fights   Won against scripted squads, exploration included")
        rows = sorted({round(i * (len(curve) - 1) / (CURVE_ROWS - 1)) for i in range(CURVE_ROWS)})
        lines += [f"{curve[row][0]:>9,}   {curve[row][1]:.0%}" for row in rows]
    lines.append(f"Saved {saved.path} after {brain.fights:,} fights ({seconds:.1f} s).")
    if saved.set_aside:
        lines.append(f"The squad that was there before is kept as {saved.set_aside}.")
    if stopped:
        lines.append("Stopped early. With that file as --out, --resume carries on.")
    data = {
        "fights": brain.fights,
        "unit_turns": brain.log.unit_turns,
        "seconds": seconds,
        "curve": curve,
        "stopped": stopped,
        "out": str(saved.path),
        "set_aside": saved.set_aside and str(saved.set_aside),
    }
    return Report(data, lines)
