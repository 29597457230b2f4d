import pytest

pytest.importorskip("pettingzoo")

from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test, seed_test

from game.api import Button, InputFrame
from game.rl import fighter, tactics
from game.squad.roster import find_squad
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
