import gc
import json
import math
import os
import random
import sys
from dataclasses import dataclass

import pytest

from game.cli.main import main

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_configure():
    """Where bytecode is turned off, as in many containers, each child would compile the game."""
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False


def pytest_collection_finish():
    """The modules and the tests stay to the end, so the collector need not look at them again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test touches the player's own files."""
    folder = tmp_path / "home"
    monkeypatch.setenv("MIRROR_MATCH_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def same_fresh_seeds():
    """Screens draw the seed of each new fight from the global generator."""
    random.seed(0)


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    def refused(self, *words):
        """Exit status 2 and one line that holds these words."""
        lines = self.err.strip().splitlines()
        return self.status == 2 and not self.out and all(word in lines[-1] for word in words)


@pytest.fixture
def cli(capsys):
    """Run the real command in this process."""

    def run(*args):
        status = main([str(arg) for arg in args])
        return Outcome(status, *capsys.readouterr())

    return run


@pytest.fixture
def game(monkeypatch):
    """The real app, with no screen. Slow work is done at once, so that no test goes by a clock."""
    from game.ui.core import waiting
    from tests.driver import Driver

    monkeypatch.setattr(waiting, "WORK_SECONDS", math.inf)
    driver = Driver()
    yield driver
    driver.app.shut_down()


@pytest.fixture
def plug_in(game):
    """Makes virtual pads, and unplugs them afterwards."""
    from tests.virtual_pad import VirtualPad

    pads = []
    yield lambda *args: pads.append(VirtualPad(game, *args)) or pads[-1]
    for pad in pads:
        pad.unplug()


@pytest.fixture
def unwritable_home(home):
    """Permissions do not stop root, but a file where a folder should be stops everyone."""
    home.write_bytes(b"")
