"""Start Mirror Match from a checkout, first setting up an environment if packages are missing.

The syntax is old on purpose, so that an old Python gets as far as being told so.
"""

import sys

INTERRUPTED = 130

try:
    import os
    import re
    import shutil
    import signal
    import subprocess
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)

ROOT = os.path.dirname(os.path.abspath(__file__))
# The second place is for a checkout whose `.venv` is somebody's own.
VENVS = (os.path.join(ROOT, ".venv"), os.path.join(ROOT, ".venv-game"))
# Files inside an environment.
MADE_HERE = "made-by-run-py"
UNFINISHED = "set-up-unfinished"
CHECK = "--only-check-packages"
COMMANDS_WITH_EXTRAS = ("gif", "standalone", "test")
PIP_ADVICE = "Set-up needs the network once, and a Python for which they have ready-made builds."


def say(message):
    # type: (str) -> None
    try:
        sys.stderr.write(message + "\n")
    except (AttributeError, OSError):  # it is closed, or nobody reads it
        sys.stderr = None


def stop(message):
    # type: (str) -> None
    say(message)
    sys.exit(2)


def requirements(command):
    # type: (str) -> list[str]
    """What the game needs, plus the extra that has this command's name."""
    import tomllib

    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as file:
        project = tomllib.load(file)["project"]
    extra = project["optional-dependencies"][command] if command in COMMANDS_WITH_EXTRAS else []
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


def python_of(venv):
    # type: (str) -> str
    return os.path.join(venv, r"Scripts\python.exe" if os.name == "nt" else "bin/python")


def venv_runs(venv, *args):
    # type: (str, str) -> bool
    try:
        return subprocess.run([python_of(venv)] + list(args), capture_output=True).returncode == 0
    except OSError:
        return False


def is_unfinished(venv):
    # type: (str) -> bool
    return os.path.exists(os.path.join(venv, UNFINISHED))


def may_change(venv):
    # type: (str) -> bool
    """Say whether this place is free, or holds an environment that the launcher made there."""
    if not os.path.lexists(venv):
        return True
    is_link = os.path.realpath(venv) != os.path.join(os.path.realpath(ROOT), os.path.basename(venv))
    if is_link or not os.path.isdir(venv):
        return False
    return os.path.exists(os.path.join(venv, MADE_HERE)) or not os.listdir(venv)


def make_venv(venv):
    # type: (str) -> None
    """Make an empty environment. An older one is set aside, since people may have added to it."""
    try:
        import ensurepip  # noqa: F401 (Debian ships venv without it)
    except ImportError:
        stop("This Python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv")
    if os.path.lexists(venv) and os.listdir(venv):
        aside = venv + "-old"
        while os.path.lexists(aside):
            aside += "-old"
        os.rename(venv, aside)
        say("The old one cannot run the game here. It is now " + aside + ", which you may delete.")
    os.makedirs(venv, exist_ok=True)
    open(os.path.join(venv, MADE_HERE), "wb").close()
    with open(os.path.join(venv, ".gitignore"), "wb") as file:
        file.write(b"*\n")
    # An environment that is made through a link to a relocated Python cannot find its library.
    python = os.path.realpath(sys.executable)
    subprocess.call([python, "-m", "venv", "--without-pip", venv])
    if not venv_runs(venv, __file__, CHECK):
        shutil.rmtree(venv)
        stop(python + " could not make an environment that runs. Try another Python.")


def set_up(venv, packages):
    # type: (str, list[str]) -> None
    say("Packages are missing or outdated: setting up " + venv)
    unfinished = os.path.join(venv, UNFINISHED)
    try:
        if not venv_runs(venv, __file__, CHECK):
            make_venv(venv)
        if not venv_runs(venv, "-m", "pip", "--version") and not venv_runs(venv, "-m", "ensurepip"):
            stop("pip could not be added to " + venv + ". Is the disk full?")
        pip = [python_of(venv), "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
        resuming = is_unfinished(venv)
        if resuming:  # there may be half a package, which pip would call installed
            pip.append("--force-reinstall")
        open(unfinished, "wb").close()
        output = sys.stderr or subprocess.DEVNULL
        failed = subprocess.call(pip + packages, stdout=output, stderr=output)
        if failed < 0:  # pip was killed
            raise KeyboardInterrupt
        if not (failed and resuming):
            os.remove(unfinished)
        if failed:
            stop("pip could not install the packages, and says why above. " + PIP_ADVICE)
    except OSError as error:
        stop("Could not set up " + venv + ": " + str(error))
    except KeyboardInterrupt:
        stop("Set-up was interrupted. Run the same command again to finish it.")


def venv_for(command):
    # type: (str) -> str
    """Return an environment with all that the command needs. Somebody's own is never changed."""
    for venv in VENVS:
        if not is_unfinished(venv) and venv_runs(venv, __file__, CHECK, command):
            return venv
    ours = [venv for venv in VENVS if may_change(venv)]
    if not ours:
        stop("Packages are missing, and run.py made neither " + " nor ".join(VENVS) + ". Move one.")
    set_up(ours[0], requirements(command))
    return ours[0]


def carry_on_in(venv, args):
    # type: (str, list[str]) -> int
    command = [python_of(venv), os.path.abspath(__file__)] + args
    if os.name != "nt":
        os.execv(command[0], command)  # the same process, so signals reach the game
    # On Windows, exec hands the prompt back early and splits arguments at spaces.
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is the game's to handle
    return subprocess.call(command)


def main(args):
    # type: (list[str]) -> int
    if sys.version_info[:2] < (3, 11):
        stop("Mirror Match needs Python 3.11 or newer; this is " + sys.version.split()[0] + ".")
    if args[:1] == [CHECK]:
        return 0 if not args[1:] or all(map(installed, requirements(args[1]))) else 1

    command = args[0] if args else ""
    if not all(map(installed, requirements(command))) or is_unfinished(sys.prefix):
        return carry_on_in(venv_for(command), args)

    if command == "test":
        pytest = [sys.executable, "-m", "pytest", "--numprocesses=auto", "--maxprocesses=4"]
        return subprocess.call(pytest + args[1:], cwd=ROOT)
    if command == "standalone":
        build = [sys.executable, os.path.join(ROOT, ".ci", "standalone.py")]
        return subprocess.call(build + args[1:], env=dict(os.environ, PYTHONPATH=ROOT))
    from game.cli.main import main as play

    return play(args)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
