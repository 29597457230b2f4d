"""What each number of an action, an observation and a reward means."""

import pytest

pytest.importorskip("pettingzoo")

from game.fighter.inputs import Button, InputFrame
from game.rl import fighter, tactics
from game.tactics.battle import ROUND_LIMIT
from game.tactics.commands import EndTurn, Guard, Move, Overwatch

IDLE = dict.fromkeys(fighter.AGENTS, (1, 1, 0, 0, 0, 0, 0, 0))
CLOCK = 76


@pytest.fixture
def battle():
    env = tactics.raw_env(mode="escort", size=2)
    env.reset(seed=0)
    return env


@pytest.mark.parametrize(
    ("action", "frame"),
    [
        ([0, 2, 1, 0, 0, 0, 0, 0], InputFrame(-1, 1, Button.JUMP)),
        ([2, 1, 0, 0, 1, 0, 0, 1], InputFrame(1, 0, Button.LIGHT | Button.PARRY)),
    ],
)
def test_a_fighters_action_is_x_then_y_then_the_buttons(action, frame):
    assert (fighter.frame_of(action), fighter.action_of(frame)) == (frame, action)


def test_each_fighter_observes_itself_first_and_then_its_opponent():
    env = fighter.parallel_env()
    env.reset()
    first, second = env.match.fighters
    first.x, first.y, first.vx, first.vy, first.health, first.wall_jumps = -4, 2, 15, -3, 25, 1
    second.x = 6
    p1, p2 = env.state().reshape(2, -1).tolist()
    body = (len(p1) - 4 - 1 - 2 * 7) // 2  # less the shot, the clock and both conditions
    assert p1[:6] == pytest.approx([-0.5, 0.25, 0.5, -0.1, 1, 0.25])
    assert (p1[:body], p1[body : 2 * body]) == (p2[body : 2 * body], p2[:body])
    assert (p1[-9], p1[-2], p2[-9], p2[-2]) == (0.5, 1, 1, 0.5)  # wall jumps


def test_the_clock_runs_down_and_terminates_and_a_reset_winds_it_up():
    env = fighter.parallel_env(seconds=1)
    env.reset()
    steps = [env.step(IDLE) for _ in range(60)]
    assert [steps[tick][0]["p1"][CLOCK] for tick in (14, 59)] == [0.75, 0]
    assert [(ended["p1"], cut["p1"]) for _, _, ended, cut, _ in steps[-2:]] == [(0, 0), (1, 0)]
    assert env.agents == []
    assert env.reset()[0]["p1"][CLOCK] == 1


def test_a_battles_actions_are_the_tiles_row_by_row_and_then_the_three_endings(battle):
    width, last = battle.view.board.width, battle.action_space("blue").n
    actions = [2 * width + 5, last - 3, last - 2, last - 1]
    commands = [Move((5, 2)), Overwatch(), Guard(), EndTurn()]
    assert [*map(battle.command_of, actions)] == commands
    assert [*map(battle.action_of, commands)] == actions


def test_each_plane_holds_what_it_is_named_for(battle):
    battle.step(battle.action_of(Overwatch()))
    planes = battle.observe("red")["observation"]
    for unit in battle.view.units:
        kind, (x, y) = unit.kind, unit.tile
        expected = {name: getattr(kind, name) / tactics.SCALE for name in tactics.UNIT_PLANES}
        expected |= {"floor": 1, "arena": 1, "round": 1 / ROUND_LIMIT, "attacked": 0}
        expected |= {"active": unit.id == 1, "ours": unit.id % 2, "theirs": 1 - unit.id % 2}
        expected |= {"watching": unit.id == 0, "guarding": 0, "is_ward": unit.id >= 4}
        assert planes[y, x] == pytest.approx([float(expected[name]) for name in tactics.PLANES])


def test_only_the_side_to_move_has_any_action_and_the_state_is_blues_view(battle):
    blue, red = map(battle.observe, tactics.AGENTS)
    assert (blue["action_mask"].any(), red["action_mask"].any()) == (True, False)
    assert (battle.state() == blue["observation"]).all()
