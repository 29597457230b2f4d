"""How teams are placed at the start of a battle."""

from random import Random

import pytest

from game.store.errors import UserError
from game.tactics.board import Team
from game.tactics.deploy import MAX_TEAM_SIZE, Conditions, deploy
from game.tactics.maps import generate
from game.tactics.view import Mode


def test_teams_take_turns_blue_first_and_escort_adds_a_ward_to_each():
    units = Conditions(mode=Mode.ESCORT, size=2).start(0).units
    assert [unit.team for unit in units] == [Team.BLUE, Team.RED] * 3
    assert [unit.is_ward for unit in units] == [False] * 4 + [True] * 2


def test_a_team_has_from_one_fighter_to_the_most():
    board = generate(Random(0))
    for size in (1, MAX_TEAM_SIZE):
        assert len(deploy(board, Random(0), size=size).units) == 2 * size
    for size in (0, MAX_TEAM_SIZE + 1):
        with pytest.raises(UserError, match="a team has"):
            deploy(board, Random(0), size=size)


def test_a_start_depends_on_both_the_seed_and_the_battles_number():
    boards = {Conditions(seed).start(number).board for seed in (0, 1) for number in (0, 1)}
    assert len(boards) == 4
