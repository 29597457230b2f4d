"""The squads' small rules, one at a time: edges, sides and sums."""

from random import Random

import pytest
from msgspec.structs import replace

from game.squad.brain import TrainingFight
from game.squad.evaluation import Score
from game.squad.four_actions.brain import WEIGHTS, Ledger
from game.squad.four_actions.learners import Additive, ClassicBrain
from game.squad.layers.operational import ATTACK, FLEE, offer, plan
from game.squad.layers.orders import PATIENCE, Goal, Order, choose_goal, give_order
from game.squad.layers.state import READINGS, Value
from game.squad.maps import MapKind, Maps, balance_map, team_map
from game.squad.training import FIRST_STRETCH, FLOOR, SETTLING, USUAL, TrainingLog, cooling
from game.tactics.board import Team
from game.tactics.commands import Attack, BattleEnded, Hit
from game.tactics.maps import generate
from game.tactics.view import Mode
from tests.tactics.scenes import altered, scene


def test_a_score_counts_from_its_own_side_and_a_draw_is_no_win():
    score = Score()
    for winner in (Team.RED, None, None, Team.BLUE, Team.BLUE, Team.BLUE):
        score.add(winner, Team.RED)
    assert (score.wins, score.draws, score.losses, score.win_rate) == (1, 2, 3, 1 / 6)


@pytest.mark.parametrize("learner", SETTLING)
def test_learning_cools_from_whole_through_half_to_its_floor(learner):
    assert [cooling(n, learner) for n in (0, SETTLING[learner], 10**9)] == [1, 0.5, FLOOR]


def test_the_training_curve_leaves_out_self_play_and_a_stretch_just_begun():
    log = TrainingLog()
    for won in [True, False, False, False, None] * (FIRST_STRETCH // 5) + [True]:
        log.note_fight(3, won)
    assert log.curve == [(FIRST_STRETCH, 0.25)]
    assert (log.fights, log.unit_turns) == (FIRST_STRETCH + 1, 3 * (FIRST_STRETCH + 1))


def test_training_swaps_sides_and_starts_from_fight_to_fight():
    brain, fights = ClassicBrain(USUAL["classic"], generate(Random(0))), []
    for _ in range(2):
        fights.append(TrainingFight(brain, Mode.SKIRMISH))
        brain.log.note_fight(1, True)
    assert [fight.team for fight in fights] == [Team.BLUE, Team.RED]
    assert fights[0].start != fights[1].start


def test_a_reward_is_collected_once_a_burn_credits_no_attacker_and_a_draw_pays_nothing():
    ledger, weights = Ledger(scene("sS"), "damage"), WEIGHTS["damage"]
    ledger.record([Hit(None, 0, 20, 0), BattleEnded(None)])
    assert [ledger.collect(unit) for unit in (0, 1, 0)] == [
        -weights.own - weights.team,
        weights.team,
        0,
    ]


def test_a_nudge_moves_an_additive_rating_by_just_that_much():
    ratings, state = Additive([2, 3, 4], [1.0, 2.0]), (1, 2, 3)
    assert ratings.of(state) == pytest.approx([1, 2])
    ratings.nudge(state, 1, 0.5)
    assert ratings.of(state) == pytest.approx([1, 2.5])


def test_a_reading_on_a_cut_has_the_lower_level():
    value = Value("own_health", (0.0, 0.5))
    assert [value.level(reading) for reading in (0, 0.1, 0.5, 0.6)] == [0, 1, 1, 2]


# A bow (life 10, two shots of 3) with a sword behind it (life 24, one blow of 6 on either tile)
# faces a sword at half of its 20 health (two blows of 6).
@pytest.mark.parametrize(
    ("reading", "expected"),
    [
        ("own_health", 1),
        ("damage_on_target", 6 / 10),
        ("damage_from_target", 12 / 10),
        ("incoming_damage", 12 / 10),
        ("own_danger", 12 * 0.5 / 10),
        ("own_safety", 12 * 1.2 / 10),
        ("target_danger", (6 + 6 * 1.2) / 10),
        ("target_safety", 0),
        ("life_share", 34 / 44),
        ("own_points", 4),
        ("toughness", 10),
        ("allies", 1),
        ("enemies", 1),
    ],
)
def test_each_reading_worked_by_hand(reading, expected):
    view = altered(scene("sbS", "...", first=1), 2, health=10, barrier=0)
    found = READINGS[reading].read(Maps(view), view.me, view.units[2])
    assert found == pytest.approx(expected)


def test_patience_runs_from_the_last_attack():
    view = replace(scene("sS"), last_attack_round=4)
    rounds = 4 + PATIENCE, 5 + PATIENCE
    assert [choose_goal(replace(view, round=n)).press for n in rounds] == [False, True]


def test_a_shielded_ward_is_not_the_target():
    view = altered(scene("w.....bWS", first=1), 3, guarding=True)
    assert give_order(Maps(view), choose_goal(view), view.me).target.id == 3


@pytest.mark.parametrize(("health", "offered"), [(6, (ATTACK, FLEE)), (7, (FLEE,))])
def test_a_protector_may_attack_only_if_that_fells_the_threat(health, offered):
    view = altered(scene("bwB"), 2, health=health)
    order = Order(view.units[2], protect=view.units[1])
    assert offer(Maps(view), Goal(False), view.me, order) == offered


def test_a_ward_fights_only_when_it_is_the_last_one_standing():
    for rows, fights in ((".wS.s", False), (".wS..", True)):
        view = scene(rows)
        assert (ATTACK in offer(Maps(view), Goal(False), view.me, Order(view.units[1]))) is fights


@pytest.mark.parametrize(("health", "barrier", "blows"), [(6, 0, 1), (7, 0, 2), (6, 1, 2)])
def test_an_attack_plans_just_the_blows_that_fell_its_target(health, barrier, blows):
    view = altered(scene("sS"), 1, health=health, barrier=barrier)
    assert plan(Maps(view), view.me, Order(view.units[1]), ATTACK).count(Attack(1)) == blows


def test_the_balance_is_positive_where_blue_is_the_stronger():
    balance = balance_map(scene("s............S"))
    assert balance[1, 0] == -balance[12, 0] > 0


def test_a_teams_movement_keeps_the_most_points_and_leaves_out_the_fallen():
    view = altered(scene("b.s.sS"), 2, health=0)
    movement = team_map(view, MapKind.MOVEMENT, Team.BLUE)
    assert (movement[1, 0], movement[3, 0]) == (4, 4)
