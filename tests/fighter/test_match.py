import itertools
import os
import subprocess
import sys

import pytest
from msgspec.structs import replace

from game.api import InputFrame
from game.bots import Dummy, make_bot
from game.fighter import feel
from game.fighter.inputs import NEUTRAL
from game.fighter.match import Length, Match
from game.fighter.moves import move_named
from game.fighter.stage import load_stage, stage_names
from tests.fighter.room import LIGHT, Room, play_out, random_frames
from tests.ghost.making import STAGE

STAGES = stage_names()


def random_match(stage, seed, ticks):
    return Match(load_stage(stage)), itertools.islice(
        zip(random_frames(seed), random_frames(seed + 1000), strict=False), ticks
    )


def step(match, *frames):
    if match.round_over:
        match.next_round()
    match.step(*frames)


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("stage", STAGES)
def test_random_inputs_never_put_a_fighter_in_a_wall(stage, seed):
    match, frames = random_match(stage, seed, 4000)
    for pair in frames:
        step(match, *pair)
        for fighter in match.fighters:
            assert abs(fighter.x) <= match.stage.right - feel.HALF_WIDTH
            assert 0 <= fighter.y <= match.stage.height - feel.HEIGHT
    assert sum(match.damage_dealt) > 0


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("stage", STAGES)
def test_a_mirrored_match_gives_the_mirrored_result(stage, seed):
    def flipped(view):
        return replace(view, x=-view.x, vx=-view.vx, facing=-view.facing)

    match, frames = random_match(stage, seed, 4000)
    mirror = Match(match.stage)
    for a, b in frames:
        step(match, a, b)
        step(mirror, replace(b, x=-b.x), replace(a, x=-a.x))
        view, mirrored = match.views()[0], mirror.views()[1]
        assert (flipped(view.me), flipped(view.opponent)) == (mirrored.me, mirrored.opponent)
    assert match.damage_dealt == mirror.damage_dealt[::-1] != [0, 0]


def test_a_seed_gives_the_same_ticks_in_another_process_and_it_never_loads_pygame():
    program = """
import hashlib, sys
from game.cli.main import main
from game.fighter.stage import load_stage
from game.fights.fight import MatchRunner
runner = MatchRunner.between("bot:jumper", "live", load_stage(), int(sys.argv[1]))
digest = hashlib.md5()
runner.watch(0, lambda view, frame: digest.update(repr((view, frame)).encode()))
runner.run(1500)
print(digest.hexdigest(), "pygame" in sys.modules)
"""

    def run(seed, hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", program, seed], env=env, text=True)

    first = run("7", "1")
    assert first == run("7", "2") != run("8", "1") and first.endswith("False\n")


def test_best_of_three_and_a_rematch():
    match = play_out(make_bot("rushdown", 0), Dummy())
    assert (match.winner, match.wins, match.damage_dealt[0]) == (0, [2, 0], 2 * feel.HEALTH)
    match.rematch()
    assert (match.over, match.round, match.wins) == (False, 1, [0, 0])


def test_time_gives_the_round_to_the_healthier():
    room = Room(0, 0.9).hold(10, LIGHT).hold(3589)
    assert not room.match.round_over
    assert room.hold(1).match.round_winner == 0


def test_a_match_of_draws_ends():
    match = play_out(Dummy(), Dummy())
    assert (match.round, match.winner) == (5, None)


def test_a_double_knockout_is_a_draw():
    room = Room(-0.45, 0.45)
    room.a.health = room.b.health = 1
    room.hold(5, LIGHT, other=InputFrame(buttons=LIGHT))
    assert room.match.round_over and room.match.wins == [0, 0]


def test_a_copy_goes_on_exactly_as_the_match_did_however_often_it_is_restored():
    match, frames = random_match("reactor", 5, 1500)
    frames = list(frames)

    def play(part):
        return [(step(match, *pair), match.views(), *match.damage_dealt) for pair in part]

    for start in range(0, len(frames), 150):
        saved, part = match.copy(), frames[start : start + 150]
        first = play(part)
        for _ in range(2):
            match.restore(saved)
            assert play(part) == first


def test_a_view_cannot_be_changed():
    view = Match(load_stage()).views()[0]
    for thing, field in ((view, "tick"), (view.me, "x"), (view.stage, "width"), (NEUTRAL, "x")):
        with pytest.raises(AttributeError):
            setattr(thing, field, 1)


def blow(name, attacker=None, victim=None):
    """The tick on which the first fighter's move strikes the second, who is to the right."""
    room, move = Room(0, 0.7), move_named(name)
    room.a.move, room.a.move_tick = move, move.startup - 1
    for fighter, fields in ((room.a, attacker), (room.b, victim)):
        for field, value in (fields or {}).items():
            setattr(fighter, field, value)
    return room.hold(1)


@pytest.mark.parametrize(("health", "left"), [((3, 1), 1), ((55, 50), 49), ((80, 50), 75)])
def test_stalling_never_knocks_out_and_never_makes_a_draw(health, left):
    room = Room()
    room.a.health, room.b.health = health
    room.a.fled = feel.STALL_TICKS - 1
    room.hold(2, x=-1)
    assert (room.a.health, room.b.health) == (left, health[1])


@pytest.mark.parametrize(("health", "way"), [((50, 80), -1), ((80, 50), 1), ((50, 50), -1)])
def test_running_is_not_stalling_without_the_lead_or_toward_the_opponent(health, way):
    room = Room()
    room.a.health, room.b.health = health
    assert room.hold(5, x=way).a.fled == 0


def test_a_round_lasts_its_seconds_to_the_tick_and_input_after_it_does_nothing():
    match = Match(STAGE, Length(2, 1))
    for _ in range(feel.TICKS_PER_SECOND):
        assert not match.round_over
        match.step(NEUTRAL, NEUTRAL)
    match.step(InputFrame(1), InputFrame(1))
    assert match.round_over
    assert [fighter.x for fighter in match.fighters] == [-STAGE.start, STAGE.start]


def test_a_new_round_keeps_the_score_and_a_rematch_clears_it():
    match = blow("smash", victim={"health": 2}).match
    match.next_round()
    assert (match.round, match.round_tick, match.round_winner) == (2, 0, None)
    assert (match.wins, match.damage_dealt, match.winner) == ([1, 0], [2, 0], None)
    match.rematch()
    assert (match.round, match.wins, match.damage_dealt) == (1, [0, 0], [0, 0])
