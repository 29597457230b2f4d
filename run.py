"""Start Mirror Match from a checkout, first setting up `.venv` if packages are missing.

The syntax is old on purpose, so that an old Python gets as far as being told so.
"""

import sys

INTERRUPTED = 130

try:
    import os
    import re
    import signal
    import subprocess
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)

ROOT = os.path.dirname(os.path.abspath(__file__))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, r"Scripts\python.exe" if os.name == "nt" else "bin/python")
UNFINISHED = os.path.join(VENV, "set-up-unfinished")
PIP_LOG = os.path.join(VENV, "set-up.log")
CHECK = "--only-check-packages"
COMMANDS_WITH_EXTRAS = ("gif", "standalone", "test")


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


def venv_runs(*args):
    # type: (str) -> bool
    try:
        return subprocess.run([PYTHON] + list(args), capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv():
    # type: () -> None
    """Nothing is ever deleted: `.venv` may be the work of uv or an editor, with more in it."""
    try:
        import ensurepip  # noqa: F401 (Debian ships venv without it)
        import venv
    except ImportError:
        stop("This Python has no venv module. On Debian or Ubuntu: sudo apt install python3-venv")
    if os.path.islink(VENV) or os.path.exists(os.path.join(VENV, "pyvenv.cfg")):
        aside = VENV + "-old"
        while os.path.lexists(aside):
            aside += "-old"
        os.rename(VENV, aside)
        say("The old one cannot run the game here. It is now " + aside + ", which you may delete.")
    venv.create(VENV, symlinks=os.name != "nt")


def why_pip_failed(log):
    # type: (str) -> str
    import sysconfig

    if "No space left on device" in log:
        return "The disk is full."
    offline = re.search(r"Retrying \(|connection error|Could not fetch URL .* ssl", log)
    missing = re.findall(r"No matching distribution found for ([\w.-]+)", log)
    if not offline and (
        re.search(r"Failed (building|to build)|subprocess-exited-with-error", log)
        or (missing and re.search(r"none of the wheel's tags|requires a different Python", log))
    ):
        unbuilt = re.findall(r"Failed building wheel for ([\w.-]+)", log)
        last_begun = re.findall(r"\d Collecting ([\w.-]+)", log)[-1:]
        package = str((missing + unbuilt + last_begun + ["A package"])[0])
        python = "Python %d.%d on " % sys.version_info[:2] + sysconfig.get_platform()
        return (
            package + " has no ready-made build for " + python + ". Try another Python, such "
            "as a 64-bit x86 one that is a version older, after deleting " + VENV + "."
        )
    if offline or missing:
        return "Set-up needs the network once; then try again."
    return "The cause is above, and in " + PIP_LOG


def set_up(packages):
    # type: (list[str]) -> None
    say("Packages are missing or outdated: setting up " + VENV)
    try:
        if not venv_runs(__file__, CHECK):
            make_venv()
        if not venv_runs("-m", "pip", "--version") and not venv_runs("-m", "ensurepip"):
            stop(VENV + " has no pip. Use the tool that made it to add: " + " ".join(packages))
        pip = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check", "--quiet"]
        resuming = os.path.exists(UNFINISHED)
        if resuming:  # there may be half a package, which pip would call installed
            pip.append("--force-reinstall")
        for empty in (UNFINISHED, PIP_LOG):
            open(empty, "wb").close()
        output = sys.stderr or subprocess.DEVNULL
        failed = subprocess.call(pip + ["--log", PIP_LOG] + packages, stdout=output, stderr=output)
        if failed < 0:  # pip was killed
            raise KeyboardInterrupt
        if not (failed and resuming):
            os.remove(UNFINISHED)
        if failed:
            with open(PIP_LOG, encoding="utf-8", errors="replace") as log:
                stop("pip could not install the packages. " + why_pip_failed(log.read()))
        os.remove(PIP_LOG)
    except OSError as error:
        stop("Could not set up " + VENV + ": " + str(error))
    except KeyboardInterrupt:
        stop("Set-up was interrupted. Run the same command again to finish it.")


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
        return 0 if not args[1:] or all(map(installed, requirements(args[1]))) else 1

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
