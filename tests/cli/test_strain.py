"""Signals, and pipes and terminals in a bad state. Each case needs a process of its own."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game.cli import stopping
from game.ghost.library import lookup
from game.ghost.library.file import read_ghost
from game.squad.files import read_squad

ROOT = Path(__file__).parent.parent.parent
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs signals and /dev/full")

CONTROLLER = """
import time
from game.api import InputFrame

class Stuck:
    def __init__(self, seed): pass
    def decide(self, view):
        print("tick", view.tick, flush=True)
        while view.tick == 90:
            {}
        return InputFrame(1)
"""


def fight(tmp_path, loop, seconds):
    (file := tmp_path / "stuck.py").write_text(CONTROLLER.format(loop), encoding="utf-8")
    who = "--p1", f"{file}:Stuck", "--p2", "bot:zoner"
    return "fight", "--headless", "--seconds", str(seconds), *who, "--record", "G"


def shell(redirections, *args, **streams):
    command = ["sh", "-c", f'exec "$@" {redirections}', "sh", sys.executable, "-m", "game", *args]
    env = {name: value for name, value in os.environ.items() if name != "PYTHONUNBUFFERED"}
    streams = {"stderr": subprocess.PIPE} | streams
    return subprocess.run(command, cwd=ROOT, env=env, text=True, timeout=60, **streams)


@pytest.fixture
def unread_pipe():
    reader, writer = os.pipe()
    os.close(reader)
    yield writer
    os.close(writer)


def test_a_second_ctrl_c_ends_a_controller_that_never_returns_and_saves(tmp_path):
    command = [sys.executable, "-m", "game", *fight(tmp_path, "time.sleep(0.01)", 9)]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as game:
        try:
            assert "tick 90\n" in game.stderr
            game.send_signal(signal.SIGINT)
            with pytest.raises(subprocess.TimeoutExpired):
                game.wait(0.5)
            game.send_signal(signal.SIGINT)
            assert game.wait(30) == stopping.INTERRUPTED
        finally:
            game.kill()
    assert read_ghost(lookup.find("G")).seconds == 1.5


def test_only_a_second_ctrl_c_cuts_the_work_short():
    with stopping.stop_requests() as stop:
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGTERM):
            signal.raise_signal(number)
        assert stop.is_set()
        with pytest.raises(KeyboardInterrupt):
            signal.raise_signal(signal.SIGINT)


def test_training_is_saved_when_nobody_reads_its_progress(tmp_path, unread_pipe):
    out = tmp_path / "a.squad"
    done = shell("2>&1", "train", "--fights", "3", "--out", str(out), stdout=unread_pipe)
    assert (done.returncode, read_squad(out).fights) == (0, 3)


def test_under_nohup_a_closed_terminal_stops_nothing():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with stopping.stop_requests() as stop:
        signal.raise_signal(signal.SIGHUP)
    signal.signal(signal.SIGHUP, before)
    assert not stop.is_set()


def test_a_command_runs_in_any_thread(cli):
    outcomes = []
    thread = threading.Thread(target=lambda: outcomes.append(cli("ghost", "list")))
    thread.start()
    thread.join()
    assert outcomes[0].status == 0


@pytest.mark.parametrize(
    ("start", "module"),
    [("run.py", "subprocess"), ("game/__main__.py", "argparse"), ("game/__main__.py", "msgspec")],
)
def test_ctrl_c_while_the_libraries_load_is_quiet(start, module):
    program = f"""
import runpy, signal, sys
sys.modules.pop({module!r}, None)
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
sys.addaudithook(lambda event, args: event == "import" and args[0] == {module!r}
                 and signal.raise_signal(signal.SIGINT))
runpy.run_path({start!r}, run_name="__main__")
"""
    command = [sys.executable, "-c", program, "ghost", "list"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (stopping.INTERRUPTED, "", "")


@pytest.mark.parametrize("redirections", ["2>&1", "<&- >&- 2>&-", "2>/dev/full"])
def test_the_work_is_saved_whatever_becomes_of_the_output(tmp_path, unread_pipe, redirections):
    assert shell(redirections, *fight(tmp_path, "pass", 1), stdout=unread_pipe).returncode == 0
    assert read_ghost(lookup.find("G")).seconds == 1


def test_a_reader_that_left_is_no_fault_but_a_full_disk_is(unread_pipe):
    done = shell("", "--help", stdout=unread_pipe)
    assert (done.returncode, done.stderr) == (0, "")
    done = shell(">/dev/full", "ghost", "list")
    assert done.returncode == 2 and done.stderr.endswith("No space left on device\n")


@pytest.mark.parametrize("file", ["~nobody-at-all/a.py", "loop/a.py", "x" * 300 + ".py"])
def test_a_path_that_the_system_refuses_is_a_wrong_call(cli, tmp_path, monkeypatch, file):
    monkeypatch.chdir(tmp_path)
    Path("loop").symlink_to("loop")
    assert cli("eval", "--squad", f"{file}:A").refused(".py")
    assert cli("ghost", "import", file).refused()
    assert cli("ghost", "export", "Zoner", "--out", f"loop/{file}").refused()
