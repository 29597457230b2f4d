"""The tactician's small rules, worked by hand on tiny boards."""

import pytest
from msgspec.structs import replace

from game.squad.files import shipped_tactician
from game.squad.four_actions.brain import cell_name
from game.squad.four_actions.inspection import policy_grid
from game.squad.four_actions.learners import ClassicBrain
from game.squad.layers.operational import ATTACK, FLEE
from game.squad.tactician.features import ROW
from game.squad.tactician.rating import LAST_WAITING_ROUND, Planner, RatedTurns
from game.squad.tactician.survey import POSITION, Survey
from game.squad.training import USUAL
from game.tactics.board import Team
from game.tactics.commands import Attack, EndTurn, Guard, Move, Overwatch
from game.tactics.view import CLOSES_IN_ROUND, arena_in_round
from tests.tactics.scenes import altered, scene

WAIT, SHOOT = [EndTurn()], [Attack(1), EndTurn()]
BOWS, SWORDS = scene("bB"), scene("sS")  # an average unit has 10 life in one, and 24 in the other
WIDE = scene("bB....")
RIM = replace(WIDE, arena=arena_in_round(WIDE.board, CLOSES_IN_ROUND))


def all_turns(view, weights=None):
    rated = RatedTurns(view, Planner(weights or {}))
    return rated, [rated.turns.commands(turn) for turn in range(len(rated.turns))]


@pytest.mark.parametrize(
    ("view", "commands", "expected"),
    [
        (BOWS, WAIT, {"attack": 0, "threat": 0.6, "at_risk": 0.6, "exposed": 1, "carried": 1}),
        (BOWS, SHOOT, {"damage": 0.3, "focus": 0.3, "kill": 0, "carried": 2 / 3, "deadly": 0}),
        (BOWS, [Overwatch()], {"overwatch": 1, "pinned": 0.7, "carried": 0}),
        (SWORDS, SHOOT, {"damage": 6 / 24, "wound": 2 / 24, "at_risk": 8 / 24, "pinned": 0}),
        (altered(BOWS, 0, health=6), WAIT, {"deadly": 1}),
        (altered(BOWS, 0, health=7), WAIT, {"deadly": 0}),
        (altered(BOWS, 0, health=2), WAIT, {"threat": 0.2}),
        (altered(BOWS, 1, health=3), SHOOT, {"kill": 1, "win": 1, "threat": 0}),
        (altered(scene("bBB"), 1, health=3), SHOOT, {"kill": 1, "win": 0, "threat": 0.6}),
        (altered(scene("bBb"), 1, health=9), SHOOT, {"set_up": 1, "set_up_soon": 0}),
        (scene("bBb"), SHOOT, {"set_up": 0}),
        (altered(scene("ssS"), 0, barrier=1), [Guard()], {"guard": 1, "barrier": 3 / 24}),
        (altered(RIM, 0, health=3), WAIT, {"outside": 1, "burns_out": 1}),
        (altered(RIM, 0, health=4), WAIT, {"outside": 1, "burns_out": 0}),
        (replace(WIDE, round=CLOSES_IN_ROUND - 1), WAIT, {"outside_next": 1}),
    ],
)
def test_the_features_of_a_turn(view, commands, expected):
    rated, turns = all_turns(view)
    features = rated.features[:, turns.index(commands)]
    assert {name: features[ROW[name]] for name in expected} == pytest.approx(expected, abs=1e-6)


def test_a_turn_may_spend_its_last_point_on_a_blow():
    assert [Move((3, 0)), Attack(1), EndTurn()] in all_turns(scene("s...S"))[1]


@pytest.mark.parametrize(("health", "offered"), [(9, False), (10, True)])
def test_no_turn_walks_into_a_shot_that_would_fell_the_unit(health, offered):
    view = altered(altered(scene("b.S"), 0, health=health), 1, watching=True)
    assert ([Move((1, 0)), EndTurn()] in all_turns(view)[1]) is offered


@pytest.mark.parametrize(("later", "attacks"), [(0, False), (1, True)])
def test_even_a_timid_squad_attacks_after_the_last_waiting_round(later, attacks):
    rated, turns = all_turns(replace(BOWS, round=LAST_WAITING_ROUND + later), {"attack": -1})
    assert (Attack(1) in turns[rated.best()]) is attacks


def test_a_tile_shows_the_best_turn_that_ends_on_it():
    rated, _ = all_turns(BOWS, {"damage": 1})
    assert rated.tiles() == pytest.approx({(0, 0): 0.6 - (0.3 + 0.6) / 4})


@pytest.mark.parametrize(("first", "sign"), [(0, 1), (2, -1)])
def test_margins_are_ours_minus_theirs(first, sign):
    survey = Survey(altered(scene("bbB", first=first), 1, watching=True))
    position = dict(zip(POSITION, survey.position(), strict=True))
    assert sign * position["more_units"] > 0 < sign * position["more_watching"]
    assert survey.lead(Team.BLUE) == -survey.lead(Team.RED) > 0


@pytest.mark.parametrize(("winner", "chance"), [(Team.BLUE, 1), (None, 0.5), (Team.RED, 0)])
def test_blues_chance_once_the_battle_is_over(winner, chance):
    assert shipped_tactician().chance(replace(BOWS, over=True, winner=winner)) == chance


def test_the_policy_grid_never_shows_an_attack_out_of_reach():
    brain = ClassicBrain(USUAL["classic"])
    state = (0,) * len(brain.abstraction.values)
    brain.ratings.rows[state] = [4, 1, 2, 3]
    for in_reach, action in ((True, ATTACK), (False, FLEE)):
        brain.log.note_visit(cell_name(in_reach, health=1, danger=2), state)
        assert policy_grid(brain, in_reach).cells[1][2].action is action
