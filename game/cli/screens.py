"""Opens the window, which alone loads pygame; and the commands that only show a screen."""

import argparse
import importlib.util
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from game.cli.command import Commands, add_command, add_link_flag, between, seed_number
from game.cli.stopping import stop_requests
from game.fighter import DEFAULT_STAGE, load_stage
from game.fights import fresh_seed, read_profile
from game.fights.practice.scripts import SIMPLE_DUMMIES, dummy_for
from game.fights.practice.trials import TRIALS
from game.ghost.library import check_recordable, lookup
from game.report import Report
from game.store import UserError, name_key, write_atomic

if TYPE_CHECKING:
    from game.ui.core import App, Scene


def open_window(
    first_scene: "Callable[[App], Scene] | None" = None, link: str | None = None
) -> None:
    """Run until the player quits. When `first_scene` closes, the title takes its place."""
    from game.ui.core import App
    from game.ui.core.loop import Loop
    from game.ui.core.window import Window
    from game.ui.fighter.library.scene import add_dropped_file
    from game.ui.title import Title

    with stop_requests() as stop:
        app = App(Window(), home=Title)
        app.link = link
        loop = Loop(app)
        loop.on_drop = add_dropped_file
        if first_scene:
            app.push(first_scene(app))
        loop.frame()
        app.sound.start()
        loop.run(stop.is_set)


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "record", "record a training session for a ghost", record)
    parser.add_argument("name", metavar="NAME", help="a new ghost, or one to add a take to")
    parser = add_command(commands, "practice", "open the practice room", practice)
    dummies = f"{', '.join(SIMPLE_DUMMIES)}, or a WHO such as bot:zoner (default: stand)"
    parser.add_argument("--dummy", metavar="WHO", help=dummies)
    parser.add_argument("--stage", metavar="NAME", help="a name or a file")
    parser.add_argument(
        "--trial", type=between(int, 1, len(TRIALS)), metavar="N", help="go straight to this trial"
    )
    parser.add_argument("--seed", type=seed_number, metavar="N")
    parser = add_command(commands, "demo", "run the meetup show", demo)
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N")
    add_link_flag(parser)

    parser = add_command(commands, "gif", "render a few seconds of either mode", gif)
    parser.add_argument("mode", choices=("fight", "tactics"))
    parser.add_argument("--out", type=Path, required=True, metavar="FILE", help="a .gif or a .png")
    parser.add_argument("--seconds", type=between(float, 0.1, 30), default=5, metavar="S")
    parser.add_argument("--width", type=between(int, 320, 1920), default=640, metavar="PIXELS")
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N")


def title(args: argparse.Namespace) -> None:
    open_window(link=args.link)


def record(args: argparse.Namespace) -> None:
    path = lookup.path_for(args.name)
    check_recordable(path)
    from game.ui.fighter.studio import StudioSetup

    open_window(lambda app: StudioSetup(app, path))


def practice(args: argparse.Namespace) -> None:
    if args.trial and (args.dummy or args.stage):
        raise UserError("a trial has its own dummy and stage: leave out --dummy and --stage")
    seed = fresh_seed() if args.seed is None else args.seed
    dummy = dummy_for(args.dummy or "stand", seed, read_profile()[0])
    stage = load_stage(args.stage or DEFAULT_STAGE)
    from game.fights.practice.room import Room
    from game.ui.fighter.fight.people import person
    from game.ui.fighter.practice.scene import Practice, TrialScene

    if args.trial:
        open_window(lambda app: TrialScene(app, TRIALS[args.trial - 1]))
    else:
        open_window(lambda app: Practice(app, Room(person(app.players), dummy, stage)))


def demo(args: argparse.Namespace) -> None:
    from game.ui.meetup.show.scene import Show

    open_window(lambda app: Show(app, args.seed), args.link)


def gif(args: argparse.Namespace) -> Report:
    kind = name_key(args.out.suffix)
    if kind not in (".gif", ".png"):
        raise UserError(f"--out must end in .gif or .png, not {args.out.name}")
    if not importlib.util.find_spec("PIL"):
        raise UserError("this needs pillow: install the game with its `gif` extra")
    from game.bench import screens
    from game.ui import film

    make_scene = screens.fight_for_gif if args.mode == "fight" else screens.battle_for_gif
    with screens.hidden_window((args.width, round(args.width * 9 / 16))) as loop:
        app = loop.app
        app.settings.reduce_shake = True  # a shaking frame shares no pixels with the last
        scene = make_scene(app, args.seed)
        frames = film.shoot(loop, scene, args.seconds)
    data = film.as_gif(frames) if kind == ".gif" else film.as_png(frames[-1])
    write_atomic(args.out, data)
    return Report(
        {"file": str(args.out), "bytes": len(data)}, [f"Wrote {args.out}, {len(data) / 1e6:.1f} MB"]
    )
