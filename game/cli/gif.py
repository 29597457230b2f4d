"""`gif`: a few seconds of either mode as a GIF, or the last of its frames as a PNG."""

import argparse
import importlib.util
from pathlib import Path

from game.cli.command import Commands, add_command, between, seed_number
from game.report import Report
from game.store.errors import UserError
from game.store.names import name_key
from game.store.writing import write_atomic


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "gif", "render a few seconds of either mode", run)
    parser.add_argument("mode", choices=("fight", "tactics"))
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .gif or a .png")
    parser.add_argument("--seconds", type=between(float, 0.1, 30), default=5, metavar="S")
    parser.add_argument("--width", type=between(int, 320, 1920), default=640, metavar="PIXELS")
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N")


def run(args: argparse.Namespace) -> Report:
    kind = name_key(args.out.suffix)
    if kind not in (".gif", ".png"):
        raise UserError(f"--out must end in .gif or .png, not {args.out.name}")
    if not importlib.util.find_spec("PIL"):
        raise UserError("this needs pillow: install the game with its `gif` extra")
    from game.bench.screens import fighter, tactics
    from game.ui import film

    with film.hidden_window((args.width, round(args.width * 9 / 16))) as loop:
        app = loop.app
        app.settings.reduce_shake = True  # a shaking frame shares no pixels with the last
        scene = (fighter if args.mode == "fight" else tactics).gif_scene(app, args.seed)
        frames = film.shoot(loop, scene, args.seconds)
    data = film.as_gif(frames) if kind == ".gif" else film.as_png(frames[-1])
    write_atomic(args.out, data)
    return Report(
        {"file": str(args.out), "bytes": len(data)}, [f"Wrote {args.out}, {len(data) / 1e6:.1f} MB"]
    )
