"""`run.py` and the command as a whole, each in a process of its own."""

import json
import os
import runpy
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


def run(*args, launcher=ROOT / "run.py", python=(sys.executable,), drop=(), **env):
    env = {name: value for name, value in os.environ.items() if name not in drop} | env
    command = [*python, launcher, *args]
    return subprocess.run(
        command,
        env=env,
        cwd=ROOT.anchor,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=120,
    )


def run_with(prelude, launcher=ROOT / "run.py"):
    program = f"import runpy, sys; {prelude}; runpy.run_path(sys.argv[1], run_name='__main__')"
    return run(launcher=launcher, python=(sys.executable, "-c", program))


@pytest.fixture
def checkout(tmp_path):
    """The real launcher, over a game that needs one tiny package from a local folder."""
    folder = tmp_path / "my gâme"
    (folder / "game" / "cli").mkdir(parents=True)
    shutil.copy(ROOT / "run.py", folder)
    main = "import tiny\ndef main(args):\n    print(tiny.VERSION, args)\n    return 7\n"
    (folder / "game" / "cli" / "main.py").write_text(main, encoding="utf-8")
    (folder / "game" / "__init__.py").touch()
    need(folder, 1)
    for version in (1, 2):
        write_wheel(tmp_path, version)
    return folder


def write_wheel(folder, version, platform="any"):
    with zipfile.ZipFile(folder / f"tiny-{version}-py3-none-{platform}.whl", "w") as wheel:
        info = f"tiny-{version}.dist-info"
        wheel.writestr("tiny.py", f"VERSION = {version}")
        wheel.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: tiny\nVersion: {version}")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true")
        wheel.writestr(f"{info}/RECORD", "")


def need(folder, version):
    text = f'[project]\ndependencies = ["tiny>={version},<{version + 1}"]'
    (folder / "pyproject.toml").write_text(text, encoding="utf-8")


def launch_offline(checkout, links, **options):
    env = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(links), "PYTHONPATH": ""}
    return run("a b", launcher=checkout / "run.py", **env, **options)


def test_set_up_deletes_nothing_recovers_names_its_faults_and_follows_new_versions(
    checkout, tmp_path
):
    def launch(links):
        return launch_offline(checkout, links)

    runpy.run_path(str(checkout / "run.py"))["make_venv"](str(checkout / ".venv"))
    (theirs := checkout / ".venv" / "theirs.txt").touch()
    (checkout / ".venv" / "set-up-unfinished").touch()  # as a kill in mid-set-up leaves it
    offline = launch(checkout)
    assert offline.returncode == 2 and "needs the network once" in offline.stderr

    first = launch(tmp_path)
    assert (first.returncode, first.stdout.strip()) == (
        7,
        "1 ['a b']",
    ) and "setting up" in first.stderr
    again = launch(checkout)
    assert (again.returncode, again.stderr) == (7, "")
    need(checkout, 2)
    assert launch(tmp_path).stdout.startswith("2")

    need(checkout, 3)
    write_wheel(tmp_path, 3, platform="another_system")
    *from_pip, advice = launch(tmp_path).stderr.splitlines()
    assert "tiny" in from_pip[-1] and "ready-made builds" in advice
    assert theirs.exists() and not (checkout / ".venv-game").exists()


@pytest.mark.parametrize("linked", [False, True])
def test_somebodys_own_environment_is_used_if_it_will_do_and_never_changed(
    checkout, tmp_path, linked
):
    theirs = tmp_path / "theirs" if linked else checkout / ".venv"
    venv.create(theirs, symlinks=os.name != "nt")
    with zipfile.ZipFile(tmp_path / "tiny-1-py3-none-any.whl") as wheel:
        wheel.extractall(sysconfig.get_path("purelib", "venv", {"base": str(theirs)}))
    if linked:
        if os.name == "nt":
            pytest.skip("a link needs special rights on Windows")
        (theirs / "made-by-run-py").touch()  # by another checkout's launcher
        (checkout / ".venv").symlink_to(theirs)
    before = set(theirs.rglob("*"))

    enough = launch_offline(checkout, tmp_path)
    assert (enough.stdout[:1], enough.stderr) == ("1", "")
    need(checkout, 2)
    outdated = launch_offline(checkout, tmp_path)
    assert outdated.stdout[:1] == "2" and ".venv-game" in outdated.stderr
    assert launch_offline(checkout, tmp_path).stderr == ""
    added = set(theirs.rglob("*")) - before
    assert all("__pycache__" in path.parts for path in added)
    assert all(path.exists() for path in before)
    assert (checkout / ".venv").resolve() == theirs.resolve()


@pytest.mark.skipif(os.name == "nt", reason="a link needs special rights on Windows")
def test_a_link_to_python_is_followed_before_an_environment_is_made(checkout, tmp_path):
    """A relocated Python finds its library only from the folder that the environment names."""
    real = Path(sys.executable).resolve()
    (link := tmp_path / "python3").symlink_to(real)
    program = "import runpy, sys; runpy.run_path(sys.argv[1])['make_venv'](sys.argv[2])"
    run(checkout / ".venv", launcher=checkout / "run.py", python=(link, "-c", program))
    assert f"home = {real.parent}\n" in (checkout / ".venv" / "pyvenv.cfg").read_text("utf-8")


def test_its_own_environment_from_another_computer_is_set_aside(checkout):
    place = checkout / ".venv"
    place.mkdir()
    (place / "made-by-run-py").touch()
    (place / "pyvenv.cfg").write_text("home = /gone", encoding="utf-8")
    launcher = runpy.run_path(str(checkout / "run.py"))
    assert launcher["may_change"](str(place)) and not launcher["venv_runs"](place, "--version")
    launcher["make_venv"](str(place))
    assert launcher["venv_runs"](place, "--version")
    assert (checkout / ".venv-old" / "pyvenv.cfg").read_text(encoding="utf-8") == "home = /gone"


def test_an_old_python_and_a_missing_venv_are_explained(checkout):
    old = run_with("sys.version_info = (3, 9, 0)")
    assert old.returncode == 2 and "Python 3.11 or newer" in old.stderr
    bare = run_with("sys.modules['ensurepip'] = None", checkout / "run.py")
    assert bare.returncode == 2 and "python3-venv" in bare.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_with_no_display_it_points_to_headless():
    done = run(drop=("SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"))
    assert done.returncode == 2 and "--headless" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize(
    "env", [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C", "PYTHONUTF8": "0"}]
)
def test_a_legacy_console_and_a_home_with_spaces_and_accents(tmp_path, env):
    env = env | {"MIRROR_MATCH_HOME": str(tmp_path / "mon dossier é")}
    assert run("train", "--help", **env).returncode == 0
    fight = ("fight", "--headless", "--seconds", "1", "--p1", "bot:zoner", "--record", "Λάμδα")
    assert run(*fight, MIRROR_MATCH_HOME=env["MIRROR_MATCH_HOME"]).returncode == 0
    assert run("ghost", "list", **env).returncode == 0
    assert json.loads(run("ghost", "list", "--json", **env).stdout)
