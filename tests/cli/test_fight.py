import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.ghost.library import lookup
from game.ghost.library.file import Ghost, read_ghost
from tests.ghost.making import ghost_of, saved

ROOT = Path(__file__).parents[2]
PEST = """
from game.api import Button, InputFrame

class Pest:
    def __init__(self, seed):
        pass

    def decide(self, view):
        if view.tick == 90:
            {at_tick_90}
        toward = 1 if view.opponent.x > view.me.x else -1
        return InputFrame(x=toward, y=0, buttons=Button.LIGHT if view.tick % 20 == 0 else Button(0))
"""


def fight(p1, p2="bot:sparring", seconds=5, *more):
    args = ["fight", "--headless", "--json", "--p1", p1, "--p2", p2, "--seconds", seconds, *more]
    return list(map(str, args))


@pytest.fixture
def pest(tmp_path):
    def write(at_tick_90="print('chatter', flush=True)"):
        (tmp_path / "pest.py").write_text(PEST.format(at_tick_90=at_tick_90), encoding="utf-8")
        return f"{tmp_path / 'pest.py'}:Pest"

    return write


def test_a_users_controller_is_recorded_and_both_its_ghosts_fight(cli, pest):
    assert cli(*fight(pest(), "bot:sparring", 60, "--record", "G")).json["p1"]["damage_dealt"] > 0
    for kind, model in (("classic", "classic"), ("ghost", "recall")):
        ghost = cli(*fight(f"{kind}:G", "bot:sparring", 60, "--seed", 1)).json["p1"]
        assert ghost["model"] == model
        assert ghost["damage_dealt"] > 0
        assert ghost["known"] >= 2 * ghost["unknown"] > 0


def test_record_adds_a_take_each_time(cli, tmp_path):
    path = tmp_path / "a folder" / "é.ghost"
    for seconds in (2, 3):
        cli(*fight("bot:zoner", "bot:jumper", seconds, "--record", path))
    takes = [(take.seconds, take.source, take.partner) for take in read_ghost(path).takes]
    assert takes == [(2, "script", "Jumper bot"), (3, "script", "Jumper bot")]


def test_live_against_a_script_starts_blank_and_saves_nothing(cli):
    path = saved(lookup.LIVE_NAME, ghost_of("zoner"))
    content = path.read_bytes()
    with_a_saved_ghost = cli(*fight("bot:rushdown", "live", 10)).json
    assert path.read_bytes() == content
    path.unlink()
    assert cli(*fight("bot:rushdown", "live", 10)).json == with_a_saved_ghost
    assert not path.exists()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut off"),
        (lambda data: b'{"notes": []}', "not a Mirror Match ghost"),
        (lambda data: data.replace(b'"version":', b'"version":9'), "newer"),
    ],
)
def test_a_bad_file_is_refused_and_never_recorded_over(cli, spoil, cause):
    path = saved("Ada")
    path.write_bytes(content := spoil(path.read_bytes()))
    assert cli(*fight("ghost:Ada")).refused("Ada.ghost", cause)
    assert cli(*fight("bot:zoner", "bot:zoner", 1, "--record", "Ada")).refused(cause)
    assert path.read_bytes() == content


def test_a_missing_a_frozen_and_a_starter_ghost_are_refused(cli):
    saved("Ice", Ghost(frozen=True))
    assert cli(*fight("classic:nobody")).refused("no ghost is named nobody")
    assert cli(*fight("bot:zoner", "bot:zoner", 1, "--record", "ice")).refused("frozen")
    assert cli(*fight("bot:zoner", "bot:zoner", 1, "--record", "zoner")).refused("starter")


def test_a_controller_that_fails_still_leaves_its_recording(cli, pest):
    assert cli(*fight(pest("1 / 0"), "live", 5, "--record", "G")).refused("ZeroDivisionError")
    assert read_ghost(lookup.find("G")).seconds == 1.5


def test_a_seed_gives_the_same_fight_and_the_same_file_in_another_process(cli):
    def args(name, seed):
        return fight("ghost:Jumper", "classic:Zoner", 10, "--seed", seed, "--record", name)

    elsewhere = subprocess.check_output(
        [sys.executable, "-m", "game", *args("there", 5)],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "77"},
    )
    assert cli(*args("here", 5)).json == json.loads(elsewhere)
    cli(*args("otherwise", 6))
    here, there, otherwise = (lookup.find(n).read_bytes() for n in ("here", "there", "otherwise"))
    assert here == there != otherwise


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM to catch")
def test_sigterm_ends_the_fight_and_saves_the_recording(pest):
    command = [sys.executable, "-m", "game", *fight(pest(), "live", 14000, "--record", "G")]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as game:
        assert game.stderr.readline() == b"chatter\n"
        game.send_signal(signal.SIGTERM)
        seconds = json.loads(game.stdout.read())["seconds"]
    assert read_ghost(lookup.find("G")).seconds == seconds < 14000
