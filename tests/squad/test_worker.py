import multiprocessing
import subprocess
import sys
import time

import pytest

from game.squad.files import blank_brain
from game.squad.training import TrainingSettings
from game.squad.worker import LabRun


@pytest.fixture
def start():
    runs = []

    def start(fights):
        runs.append(LabRun(blank_brain(TrainingSettings(seed=3)), fights=fights))
        return runs[-1]

    yield start
    for run in runs:
        run.stop()


def poll_until(run, condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        run.poll()
        time.sleep(0.01)


def test_the_worker_pauses_carries_on_and_learns_what_train_would(start):
    run = start(40)
    run.pause()
    poll_until(run, lambda: run.curve)
    time.sleep(0.4)
    run.poll()
    assert run.curve == [(0, 0.5)]
    run.pause(False)
    poll_until(run, lambda: run.finished)
    (brain := blank_brain(run.brain.settings)).train(40)
    assert ([point.fights for point in run.curve], run.error) == ([0, 20, 40], None)
    assert run.brain.pack() == brain.pack()


def test_a_worker_that_dies_is_reported(start):
    others = set(multiprocessing.active_children())
    run = start(10**6)
    (worker,) = set(multiprocessing.active_children()) - others
    worker.kill()
    poll_until(run, lambda: run.finished)
    assert "stopped unexpectedly" in run.error


def test_a_worker_that_dies_as_it_starts_is_reported(pytestconfig):
    code = """
import os, time
from multiprocessing import connection, resource_tracker
from game.squad.files import shipped_trained
from game.squad.worker import LabRun
if os.name == "posix":  # be like Windows, which has small pipes and keeps the worker's end open
    import fcntl
    resource_tracker.ensure_running()
    connection.Connection.close = lambda self, kept=[]: kept.append(self)
    if hasattr(fcntl, "F_SETPIPE_SZ"):
        def small_pipe(pipe=os.pipe):
            ends = pipe()
            fcntl.fcntl(ends[1], fcntl.F_SETPIPE_SZ, 4096)
            return ends
        os.pipe = small_pipe
brain = shipped_trained()
os.environ["PYTHONHASHSEED"] = "no number"  # so Python itself refuses to start
run = LabRun(brain, fights=10**6)
while not run.poll():
    time.sleep(0.01)
print(run.error)
"""
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=pytestconfig.rootpath, capture_output=True, timeout=30
    )
    assert b"stopped unexpectedly" in done.stdout


def test_the_worker_dies_with_its_parent(pytestconfig):
    code = """
import os, sys, time
from game.squad.files import blank_brain
from game.squad.training import TrainingSettings
from game.squad.worker import LabRun
run = LabRun(blank_brain(TrainingSettings()), fights=10**6)
while not run.poll():
    time.sleep(0.01)
print("pygame" in sys.modules, run.error, flush=True)
os._exit(0)
"""
    # The worker shares the parent's output, so this returns only once both have gone.
    done = subprocess.run(
        [sys.executable, "-c", code], cwd=pytestconfig.rootpath, capture_output=True, timeout=60
    )
    assert done.stdout.split() == [b"False", b"None"]
