import random

import pytest

from game.fighter.inputs import InputFrame
from game.fighter.match import BEST_OF_THREE
from game.fighter.stage import load_stage
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.meetup.tournament import HEAT, Tournament
from game.store.errors import UserError
from tests.ghost.making import saved, staged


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


def test_winners_go_on_in_order_through_rounds_that_are_named_from_the_end():
    tournament = Tournament(tuple("ABCD"), 0, [1, 0, 1])
    assert [(match.round_name, *match.names) for match in tournament.matches()] == [
        ("Semi-finals", "A", "B"),
        ("Semi-finals", "C", "D"),
        ("Final", "B", "C"),
    ]
    assert tournament.champion == "C"


@pytest.mark.parametrize(("side", "champion"), [(0, "B"), (1, "A")])
def test_whoever_forfeits_is_out(side, champion):
    tournament = Tournament(tuple("AB"), 0)
    tournament.forfeit(side)(tournament)
    assert (tournament.champion, tournament.matches()[0].forfeit) == (champion, True)


def test_a_result_counts_once_and_only_in_its_own_draw():
    tournament, redrawn = Tournament(tuple("ABCD"), 0), Tournament(tuple("ABCD"), 1)
    result = tournament.forfeit(0)
    for stored in (tournament, tournament, redrawn):
        result(stored)
    assert (tournament.results, redrawn.results) == ([1], [])


def test_only_the_final_is_best_of_three_and_the_stage_changes():
    for name in "ABC":
        saved(name, Ghost.of(staged([InputFrame(1)] * 30)))
    brackets = [Tournament(tuple("ABC"), 0, results) for results in ([], [0])]
    heat, final = (each.runner(each.bracket()[1]).match for each in brackets)
    assert (heat.length, final.length) == (HEAT, BEST_OF_THREE)
    assert heat.stage != final.stage
