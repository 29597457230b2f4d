"""The commands that only open a screen: the title, `record` and `demo`."""

import argparse

from game.cli.command import Commands, add_command, seed_number
from game.cli.window import open_window
from game.ghost.library import lookup
from game.ghost.library.file import check_recordable


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "record", "record a training session for a ghost", record)
    parser.add_argument("name", metavar="NAME", help="a new ghost, or one to add a take to")
    parser = add_command(commands, "demo", "run the meetup show", demo)
    parser.add_argument("--seed", type=seed_number, default=0, metavar="N")


def title(args: argparse.Namespace) -> None:
    open_window()


def record(args: argparse.Namespace) -> None:
    path = lookup.path_for(args.name)
    check_recordable(path)
    from game.ui.fighter.studio.setup import StudioSetup

    open_window(lambda app: StudioSetup(app, path))


def demo(args: argparse.Namespace) -> None:
    from game.ui.meetup.show.scene import Show

    open_window(lambda app: Show(app, args.seed))
