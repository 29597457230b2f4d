"""What each number of the fighter's actions and observations means."""

import pytest

pytest.importorskip("pettingzoo")
from game.fighter.inputs import Button, InputFrame
from game.rl import fighter

IDLE = dict.fromkeys(fighter.AGENTS, (1, 1, 0, 0, 0, 0, 0, 0))


CLOCK = 76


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
