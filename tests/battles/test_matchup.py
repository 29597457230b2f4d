"""The names of those who play a series."""

from game.battles.matchup import HUMAN, Matchup
from game.squad.catalog import find_squad
from game.tactics.board import Team
from game.tactics.deploy import Conditions

RUSHER = find_squad("rusher")


MATCHUP = Matchup(HUMAN, RUSHER, Conditions())


def test_one_person_is_you_and_two_are_numbered():
    assert MATCHUP.names == ["You", "Rusher"]
    assert MATCHUP.with_squad(Team.RED, HUMAN).names == ["Player 1", "Player 2"]
    assert MATCHUP.with_squad(Team.BLUE, RUSHER).people == []
