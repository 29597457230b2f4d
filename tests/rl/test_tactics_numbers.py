"""What each number of a battle's actions and observations means."""

import pytest

pytest.importorskip("pettingzoo")
from game.rl import tactics
from game.tactics.battle import ROUND_LIMIT
from game.tactics.commands import EndTurn, Guard, Move, Overwatch


@pytest.fixture
def battle():
    env = tactics.raw_env(mode="escort", size=2)
    env.reset(seed=0)
    return env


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
