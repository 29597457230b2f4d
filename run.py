"""Start Mirror Match from a checkout, first setting up `.venv` if packages are missing.

The syntax is old on purpose, so that an old Python gets as far as being told so.
"""

import os
import re
import signal
import subprocess
import sys

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, r"Scripts\python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = os.path.join(VENV, "set-up-unfinished")
CHECK = "--only-check-packages"


def stop(message):
    # type: (str) -> None
    sys.stderr.write(message + "\n")
    sys.exit(2)


def requirements(command):
    # type: (str) -> list[str]
    """What the game needs, plus the extra that has this command's name (`test`, `gif`)."""
    import tomllib

    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        project = tomllib.load(file)["project"]
    extra = project["optional-dependencies"][command] if command in ("test", "gif") else []
    return list(project["dependencies"] + extra)


def installed(requirement):
    # type: (str) -> bool
    from importlib import metadata

    name, lowest, too_new = re.split(">=|,<", requirement)
    try:
        versions = (lowest, metadata.version(name), too_new)
    except metadata.PackageNotFoundError:
        return False
    low, have, high = ([int(n) for n in re.findall(r"\d+", v or "")] for v in versions)
    return low <= have < high


def venv_runs(*args):
    # type: (str) -> bool
    try:
        return subprocess.run([PYTHON] + list(args), capture_output=True).returncode == 0
    except OSError:
        return False


def set_up(packages):
    # type: (list[str]) -> None
    sys.stderr.write("Packages are missing or outdated: setting up " + VENV + "\n")
    try:
        import ensurepip  # noqa: F401 (Debian ships venv without it)
        import venv
    except ImportError:
        stop("This Python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv")
    # A set-up that was cut short may have left half a package, which pip would call installed.
    rebuild = os.path.exists(UNFINISHED) or not venv_runs(__file__, CHECK, "pip")
    try:
        if rebuild:
            venv.create(VENV, clear=True, with_pip=True, symlinks=os.name != "nt")
        open(UNFINISHED, "wb").close()
        pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
        failed = subprocess.call(pip + packages, stdout=sys.stderr)
        if failed < 0:  # pip was killed
            raise KeyboardInterrupt
        os.remove(UNFINISHED)
    except (OSError, subprocess.CalledProcessError) as error:
        stop("Could not set up " + VENV + ": " + str(error))
    except KeyboardInterrupt:
        stop("Set-up was interrupted. Run the same command again to finish it.")
    if failed:
        stop("pip could not install the packages. Set-up needs the network once; then try again.")


def carry_on_in_venv(args):
    # type: (list[str]) -> int
    command = [PYTHON, os.path.abspath(__file__)] + args
    if os.name != "nt":
        os.execv(PYTHON, command)  # the same process, so signals reach the game
    # On Windows, exec hands the prompt back early and splits arguments at spaces.
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    return subprocess.call(command)


def main(args):
    # type: (list[str]) -> int
    if sys.version_info[:2] < (3, 11):
        stop("Mirror Match needs Python 3.11 or newer; this is " + sys.version.split()[0] + ".")
    if args[:1] == [CHECK]:
        if args[1] == "pip":
            return subprocess.call([sys.executable, "-m", "pip", "--version"])
        return 0 if all(map(installed, requirements(args[1]))) else 1

    command = args[0] if args else ""
    packages = requirements(command)
    unfinished = os.path.exists(UNFINISHED)
    in_venv = os.path.realpath(sys.prefix) == os.path.realpath(VENV)
    if not all(map(installed, packages)) or (in_venv and unfinished):
        if unfinished or not venv_runs(__file__, CHECK, command):
            set_up(packages)
        return carry_on_in_venv(args)

    if command == "test":
        pytest = [sys.executable, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
        return subprocess.call(pytest + args[1:], cwd=ROOT)
    from game.cli.main import main as play

    return play(args)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
