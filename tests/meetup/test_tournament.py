import random

import pytest

from game.fighter.stage import load_stage
from game.fights.fight import MatchRunner
from game.meetup.tournament import Tournament
from game.store.errors import UserError


@pytest.mark.parametrize("size", range(2, 33))
def test_any_number_reaches_a_champion_with_everyone_else_beaten_once(size):
    names, rng = [f"ghost {n}" for n in range(size)], random.Random(size)
    tournament, losers = Tournament.draw(names, size), []
    while pairing := tournament.bracket()[1]:
        assert tournament.champion is None and not set(pairing.names) & set(losers)
        tournament.results.append(side := rng.randrange(2))
        losers.append(pairing.names[1 - side])
    assert sorted([*losers, tournament.champion]) == sorted(names)


@pytest.mark.parametrize("size", [0, 1, 33])
def test_too_few_or_too_many(size):
    with pytest.raises(UserError, match="2 to 32"):
        Tournament.draw([str(n) for n in range(size)], 0)


@pytest.mark.parametrize(
    ("wins", "damage", "winner"),
    [([0, 1], [90, 10], "Bo"), ([0, 0], [10, 11], "Bo"), ([0, 0], [10, 10], "Ada")],
)
def test_rounds_decide_a_match_then_damage_then_who_was_drawn_first(wins, damage, winner):
    tournament = Tournament(("Ada", "Bo"), seed=0)
    runner = MatchRunner.between("bot:novice", "bot:novice", load_stage(), seed=0)
    runner.match.wins, runner.match.damage_dealt = wins, damage
    tournament.result(runner)(tournament)
    assert tournament.champion == winner
