import copy
import pickle
import subprocess
import sys

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from game.api import Button, InputFrame
from game.rl import fighter, tactics
from game.squad.catalog import find_squad
from game.store.errors import UserError
from game.tactics.runner import BattleRunner

# PettingZoo's advice on style: agent names, and observations that carry an action mask.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


@pytest.mark.parametrize("mode", ["skirmish", "escort"])
def test_tactics_passes_pettingzoos_own_tests(mode):
    api_test(tactics.env(mode), num_cycles=150)
    seed_test(lambda: tactics.env(mode), num_cycles=50)


def test_fighter_passes_pettingzoos_own_tests():
    parallel_api_test(fighter.parallel_env(seconds=2), num_cycles=200)
    parallel_seed_test(lambda: fighter.parallel_env(seconds=2), num_cycles=100)
    api_test(fighter.env(seconds=2), num_cycles=200)
    seed_test(lambda: fighter.env(seconds=2), num_cycles=100)


def test_a_battle_through_the_environment_is_the_battle_that_the_rules_give():
    env = tactics.env()
    env.reset(seed=4)
    bare, rusher = env.unwrapped, find_squad("rusher").make
    end = BattleRunner(bare.view, rusher(0), rusher(0)).play()
    squads, rewards = {"blue": rusher(0), "red": rusher(0)}, {}
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, _ = env.last()
        action = None if over else bare.action_of(squads[agent].decide(bare.view))
        assert over or seen["action_mask"][action]
        env.step(action)
    assert bare.view == end
    assert rewards == {end.winner.name.lower(): 1, end.winner.other.name.lower(): -1}


def test_each_side_sees_its_own_units_as_ours():
    env = tactics.env()
    env.reset(seed=1)
    x, y = env.unwrapped.view.me.tile
    blue, red = (
        dict(zip(tactics.PLANES, env.observe(a)["observation"][y, x], strict=True))
        for a in env.agents
    )
    assert (blue["ours"], blue["theirs"], red["ours"], red["theirs"]) == (1, 0, 0, 1)
    assert blue["health"] == pytest.approx(env.unwrapped.view.me.health / tactics.SCALE)
    assert not env.observe("red")["action_mask"].any()


def test_an_action_outside_the_mask_loses():
    env = tactics.env()
    env.reset(seed=1)
    env.step(int(env.observe("blue")["action_mask"].argmin()))
    assert all(env.terminations.values())
    assert env.rewards["blue"] == -1


def test_knocking_out_an_idle_fighter_earns_its_whole_health():
    env = fighter.parallel_env()
    env.reset()
    earned = 0
    while env.agents:
        view = env.match.views()[0]
        frame = InputFrame(view.toward, 0, Button.LIGHT if view.tick % 20 == 0 else Button(0))
        actions = {"p1": fighter.action_of(frame), "p2": fighter.action_of(InputFrame())}
        _, rewards, terminated, truncated, _ = env.step(actions)
        earned += rewards["p1"]
        assert rewards["p2"] == -rewards["p1"]
    assert (earned, terminated["p2"], truncated["p2"]) == (pytest.approx(1), True, False)


MAKERS = [fighter.env, fighter.raw_env, fighter.parallel_env, tactics.env, tactics.raw_env]
WALK = {"p1": fighter.action_of(InputFrame(x=1)), "p2": fighter.action_of(InputFrame())}


@pytest.mark.parametrize("make", MAKERS)
def test_every_maker_has_a_state_and_a_seeded_generator_for_wrappers(make):
    env, draws = make(render_mode=None), []
    for seed in (3, 3, -4):
        env.reset(seed=seed)
        draws.append(env.unwrapped.np_random.random())
    assert draws[0] == draws[1] != draws[2]
    assert env.state_space.contains(env.state()) and env.state().any()
    with pytest.warns(UserWarning, match="render_mode"):
        assert env.render() is None


def test_a_shot_is_observed_by_its_target_and_not_by_its_thrower():
    env, shoot = fighter.parallel_env(), fighter.action_of(InputFrame(buttons=Button.SHOT))
    env.reset()
    for _ in range(15):
        seen, *_ = env.step(WALK | {"p1": shoot})
    is_there, _, _, speed = seen["p2"][72:76]
    assert is_there and speed > 0 and not seen["p1"][72:76].any()


def test_the_match_can_be_reached_when_agents_take_turns():
    env = fighter.env()
    env.reset()
    env.step(WALK["p1"])
    env.step(WALK["p2"])
    assert env.match.tick == 1


def test_the_picture_follows_the_fight_and_a_copy_carries_on_alone():
    env = fighter.parallel_env(render_mode="rgb_array")
    env.reset()
    first = env.render()
    for _ in range(20):
        env.step(WALK)
    assert first.shape == (360, 640, 3) and (env.render() != first).any()
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        twin.step(WALK)
        assert (twin.match.tick, env.match.tick) == (21, 20)
    env.reset()
    assert (env.render() == first).all()


def test_training_does_not_load_pygame():
    program = "import sys, game.rl.fighter, game.rl.tactics; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", program]).returncode == 0


@pytest.mark.parametrize(
    ("make", "argument", "wrong"),
    [
        (fighter.env, "seconds", [0, -1, "5", None, float("nan")]),
        (fighter.env, "stage", [None, "moon"]),
        (fighter.env, "render_mode", ["ansi"]),
        (tactics.env, "mode", ["chess", None]),
        (tactics.env, "size", [2.5, "4", None]),
        (tactics.env, "map_name", [None, "moon"]),
    ],
)
def test_a_wrong_argument_is_named(make, argument, wrong):
    for value in wrong:
        with pytest.raises((ValueError, UserError), match=f"{argument.removesuffix('_name')}.*"):
            make(**{argument: value})


@pytest.mark.parametrize("make", [tactics.env, tactics.raw_env])
def test_what_is_no_action_raises_and_the_battle_goes_on(make):
    env = make()
    env.reset(seed=1)
    start = env.view
    for wrong in (99999, -1, -99999, 2.5, "3", None, [1, 2], np.zeros(3)):
        with pytest.raises(ValueError, match="an action is a whole number below"):
            env.step(wrong)
    assert env.view == start and not any(env.terminations.values())


def test_a_wrong_step_in_a_fight_says_what_is_wanted():
    env = fighter.parallel_env()
    env.reset()
    for wrong in (3, None, [1, 1], [9] * 8, ["left"] * 8, [float("inf")] * 8):
        with pytest.raises(ValueError, match="an action is two numbers"):
            env.step(WALK | {"p1": wrong})
    for wrong in ({"p1": WALK["p1"]}, list(WALK.values()), None):
        with pytest.raises(ValueError, match="for p1 and for p2"):
            env.step(wrong)
    assert env.match.tick == 0


def test_the_observation_ends_with_each_fighters_condition():
    env = fighter.parallel_env()
    env.reset()
    for tick in range(120):
        actions = {"p1": [1, 1, 0, 0, tick % 2, 0, 0, 0], "p2": [1, 1, 0, 0, 0, 0, 0, 0]}
        seen = env.step(actions)[0]["p1"]
    assert len(seen) == 91 and seen[79] == env.match.views()[0].me.stale > 0


def test_an_empty_step_is_answered_only_after_the_last_agent_has_gone():
    env = fighter.parallel_env(seconds=1)
    env.reset()
    with pytest.raises(ValueError, match="for p1 and for p2"):
        env.step({})
    while env.agents:
        env.step(WALK)
    assert env.step({}) == ({}, {}, {}, {}, {})


def test_a_huge_wrong_action_gets_a_short_message():
    env = fighter.parallel_env()
    env.reset()
    with pytest.raises(ValueError) as refusal:
        env.step(WALK | {"p1": [1] * 100_000})
    assert len(str(refusal.value)) < 200
