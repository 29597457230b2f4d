"""The game as a separate process in a real window, with real key presses."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.ghost.library.file import read_ghost

RUN = Path(__file__).parent.parent / "run.py"
MISSING = [tool for tool in ("Xvfb", "xdotool", "setxkbmap") if not shutil.which(tool)]
pytestmark = pytest.mark.skipif(bool(MISSING), reason=f"not installed: {', '.join(MISSING)}")


class Desktop:
    """A small screen, and no audio driver chosen: on most test machines there is no device."""

    def __init__(self, display):
        self.env = {name: value for name, value in os.environ.items() if "SDL_" not in name}
        self.env["DISPLAY"] = f":{display}"
        self.game = None

    def tool(self, *command):
        return subprocess.run(
            command, env=self.env, check=True, capture_output=True, text=True, timeout=30
        ).stdout

    def xdo(self, script):
        return self.tool("xdotool", *script.split())

    def geometry(self):
        return self.xdo(f"getwindowgeometry {self.window}")

    def wait_for(self, condition):
        deadline = time.monotonic() + 20
        while not condition():
            assert time.monotonic() < deadline, self.geometry()
            time.sleep(0.1)

    def start(self, *args):
        self.game = subprocess.Popen([sys.executable, RUN, *args], env=self.env, cwd="/")
        self.window = self.xdo(f"search --sync --onlyvisible --pid {self.game.pid}").split()[0]
        self.xdo(f"mousemove 900 200 sleep 1.5 windowfocus {self.window} sleep 0.2")


@pytest.fixture
def desktop():
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1024x768x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        desktop = Desktop(int(server.stdout.readline()))
        yield desktop
        if desktop.game:
            desktop.game.kill()
            desktop.game.wait()
        server.terminate()


def test_from_the_title_into_a_fight_a_hit_and_a_saved_ghost(desktop, home):
    desktop.start()
    assert "Geometry: 1024x576" in desktop.geometry()
    desktop.xdo("key Return sleep 1")
    for _ in range(9):  # with no direction held, an attack turns toward the opponent
        desktop.xdo("key l sleep 0.15 key j sleep 0.12 key j sleep 0.3 key u sleep 0.3")
    desktop.xdo("key Escape sleep 0.3 key Up sleep 0.2 key Return sleep 0.6")
    desktop.xdo("key Escape sleep 0.2 key Down sleep 0.2 key Return")
    assert desktop.game.wait(30) == 0
    (take,) = read_ghost(home / "ghosts" / "me.ghost").takes
    assert take.source == "person" and take.unpack().column("opponent.health").min() < 100


def test_on_azerty_the_key_in_ws_place_is_up_and_sigterm_saves(desktop, home):
    desktop.tool("setxkbmap", "fr")
    desktop.start("fight")
    desktop.xdo("sleep 0.5 keydown 25 sleep 1 keyup 25")
    time.sleep(0.2)
    desktop.game.send_signal(signal.SIGTERM)
    assert desktop.game.wait(30) == 0
    assert read_ghost(home / "ghosts" / "me.ghost").takes[0].unpack().column("input.y").max() == 1


def test_hints_name_the_keys_that_work_when_the_layout_changes(desktop):
    program = """
import subprocess
from game.ui.core.kit.hints import keys_for
from game.ui.fighter.fight.people import MOVE
from tests.driver import Driver

game = Driver()
players = game.app.players
for layout in ("fr", "de"):
    before = players.label("key:semicolon")
    subprocess.run(["setxkbmap", layout], check=True)
    game.run_until(lambda: players.label("key:semicolon") != before, most=10**5)
    print(keys_for(players, MOVE), ascii(keys_for(players, "fighter.shot", players.pair[1])))
print(*(players.anyone.control_for(action) for action in ("tactics.slower", "tactics.faster")))
"""
    lines = desktop.tool(sys.executable, "-c", program).splitlines()[-3:]
    assert lines == ["ZQSD 'M'", f"WASD {'Ö'!a}", "key:slash key:rightbracket"]


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs a window manager: openbox")
def test_a_held_f11_toggles_once_and_the_same_window_comes_back(desktop):
    with subprocess.Popen(["openbox"], env=desktop.env, stderr=subprocess.DEVNULL) as manager:
        try:
            desktop.start("tactics")
            before = desktop.geometry()
            desktop.xdo("keydown F11 sleep 1.2 keyup F11")
            desktop.wait_for(lambda: "1024x768" in desktop.geometry())
            desktop.xdo("key F11")
            desktop.wait_for(lambda: desktop.geometry() == before)
        finally:
            manager.terminate()


@pytest.mark.skipif(not shutil.which("openbox"), reason="needs a window manager: openbox")
def test_our_keys_and_the_window_managers_undo_each_other(desktop, tmp_path):
    (config := tmp_path / "rc.xml").write_text(
        '<openbox_config xmlns="http://openbox.org/3.4/rc"><keyboard><keybind key="F9">'
        '<action name="ToggleFullscreen"/></keybind></keyboard></openbox_config>'
    )
    command = ["openbox", "--config-file", config]
    with subprocess.Popen(command, env=desktop.env, stderr=subprocess.DEVNULL) as manager:
        try:
            desktop.start("tactics")
            before = desktop.geometry()
            for on, off in (("F9", "F11"), ("F11", "F9"), ("alt+Return", "alt+Return")):
                desktop.xdo(f"sleep 0.2 key {on} sleep 0.2")
                desktop.wait_for(lambda: "1024x768" in desktop.geometry())
                desktop.xdo(f"key {off}")
                desktop.wait_for(lambda: desktop.geometry() == before)
        finally:
            manager.terminate()


def test_with_no_window_manager_fullscreen_covers_the_screen_and_comes_back(desktop):
    desktop.start("lab")
    before = desktop.geometry()
    desktop.xdo("key F11")
    desktop.wait_for(lambda: "Position: 0,0 " in desktop.geometry())
    assert "1024x768" in desktop.geometry()
    desktop.xdo("key F11")
    desktop.wait_for(lambda: desktop.geometry() == before)
