"""Build the game as a folder that runs with no Python and no network, on this kind of system."""

import argparse
import importlib.util
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from pathlib import Path

from game.meetup.share.packing import pack_home
from game.store import UserError, folders

NAME = "mirror-match"
PROGRAM = """
import multiprocessing, sys
multiprocessing.freeze_support()  # a training worker is this same program, started again
from game.__main__ import main
sys.exit(main())
"""
# The extras, which may happen to be installed, and the parts of Python that no controller needs.
LEFT_OUT = {"PIL", "matplotlib", "pettingzoo", "gymnasium", "mypy", "pytest", "setuptools"}
LEFT_OUT |= {"antigravity", "distutils", "ensurepip", "idlelib", "lib2to3", "tkinter", "turtle"}


def freeze(scratch: Path) -> Path:
    """A user's controller may import what the game itself does not, so whole libraries go in."""
    (scratch / "program.py").write_text(PROGRAM, encoding="utf-8")
    standard = sorted(name for name in sys.stdlib_module_names - LEFT_OUT if name[0] != "_")
    command = [sys.executable, "-m", "PyInstaller", "program.py", f"--name={NAME}"]
    command += ["--log-level=WARN", "--collect-submodules=game"]
    command += ["--collect-data=font_source_sans_pro"]
    command += [f"--hidden-import={name}" for name in standard if importlib.util.find_spec(name)]
    command += [f"--exclude-module={name}" for name in LEFT_OUT]
    if subprocess.call(command, cwd=scratch):
        sys.exit("PyInstaller could not build the game. The cause is above.")
    return scratch / "dist" / NAME


def assemble(frozen: Path, folder: Path, own: bool) -> None:
    """Laid out like a checkout. Links become copies, because a memory stick can hold none."""
    shutil.copytree(frozen, folder)
    shutil.copytree(folders.ASSETS, folder / "assets")
    pack_home(folder, own=own)


def main() -> None:
    parser = argparse.ArgumentParser("run.py standalone", description=__doc__)
    about = "where to make the folder, such as a memory stick (default: dist)"
    dist = Path(__file__).resolve().parent.parent / "dist"
    parser.add_argument("place", nargs="?", type=folders.typed_path, default=dist, help=about)
    about = "take your ghosts and saves along, except what is deleted or was refused"
    parser.add_argument("--with-my-ghosts", action="store_true", help=about)
    args = parser.parse_args()
    folder = args.place.absolute() / f"{NAME}-{sysconfig.get_platform()}"
    if folder.exists():
        parser.error(f"{folder} is already there, and may hold ghosts. Move it, or delete it")
    print("Building. This takes about a minute.", flush=True)
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with (
            tempfile.TemporaryDirectory(prefix=".draft-", dir=folder.parent) as draft,
            tempfile.TemporaryDirectory() as scratch,
        ):
            assemble(freeze(Path(scratch)), Path(draft, NAME), args.with_my_ghosts)
            Path(draft, NAME).rename(folder)  # so that half a folder never looks like the game
    except OSError as error:
        # copytree goes on after a fault, and then lists every file that it failed on.
        cause = error.args[0][0][-1] if isinstance(error, shutil.Error) else error
        parser.error(f"{folder} cannot be made: {cause}")
    except UserError as error:
        parser.error(f"{folder} cannot be made: {error}")
    print(f"Built {folder}. Carry the whole folder, and start {NAME} inside it.")
    if args.with_my_ghosts:
        print(f"It has your ghosts and saves from {folders.home()}.")
        print("What is deleted stayed behind, and so did the play of anyone who said no.")
    else:
        print("It has only the starter ghosts. To take your own along, add --with-my-ghosts.")


if __name__ == "__main__":
    try:
        main()
    except KeyboardInterrupt:
        sys.exit(130)
