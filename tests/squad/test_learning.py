from random import Random

import pytest

from game.api import Mode, Team
from game.squad.brain import MAP_POOL, TrainingBattle, training_map
from game.squad.catalog import find_squad, learned
from game.squad.evaluation import Score, evaluate
from game.squad.files import blank_brain
from game.squad.four_actions.brain import WEIGHTS, Ledger
from game.squad.four_actions.inspection import policy_grid, record_updates
from game.squad.four_actions.learners import Additive, ClassicBrain
from game.squad.layers.operational import ATTACK, FLEE, Action
from game.squad.training import (
    FIRST_STRETCH,
    FLOOR,
    LEARNERS,
    SAMPLES,
    SETTLING,
    USUAL,
    TrainingLog,
    TrainingSettings,
    cooling,
)
from game.tactics.commands import BattleEnded, Hit
from game.tactics.deploy import Conditions
from game.tactics.maps import generate
from game.tactics.runner import BattleRunner
from tests.tactics.scenes import scene

SEED = 40  # neither tuned on nor reported


def score(squad, against, fights, mode=Mode.SKIRMISH):
    squads = [find_squad(each) if isinstance(each, str) else each for each in (squad, against)]
    return evaluate(squads[0].make, squads[1].make, fights, Conditions(SEED, mode))


def trained(settings, fights):
    (brain := blank_brain(settings)).train(fights)
    return brain


def test_a_blank_squad_learns_to_beat_the_rusher():
    assert score("untrained", "rusher", 20).win_rate == 0.5
    brain = trained(TrainingSettings(seed=SEED, opponent="rusher"), 800)
    assert score(learned("learner", brain), "rusher", 100).win_rate > 0.65


def test_the_baselines_stand_in_order():
    assert score("veteran", "rusher", 150).win_rate > 0.65
    assert score("random", "rusher", 60).win_rate < 0.4


def test_the_shipped_squad_beats_the_baselines_with_all_four_actions():
    assert score("trained", "rusher", 100).win_rate > 0.8
    against_veteran = score("trained", "veteran", 150)
    assert against_veteran.win_rate > 0.55
    assert min(map(against_veteran.share, Action)) > 0.03
    assert score("trained", "trained", 30).draws == 0


def test_the_protect_order_wins_escort_battles():
    careless = find_squad("rusher", protect=False)
    assert score("rusher", careless, 250, Mode.ESCORT).win_rate > 0.55


def test_a_squad_trained_without_an_action_never_takes_it():
    brain = trained(TrainingSettings(without=("outrange",), epsilon=1), 20)
    choices = score(learned("learner", brain), "veteran", 10).choices
    assert (choices["outrange"], choices["flee"] > 0) == (0, True)


def test_evaluation_keeps_to_maps_that_training_never_sees():
    seen = {training_map(number) for number in range(MAP_POOL)}
    unseen = {
        Conditions(seed).start(number).board for seed in range(3) for number in range(MAP_POOL)
    }
    assert (len(unseen), seen & unseen) == (3 * MAP_POOL, set())


def test_the_interval_is_wilsons():
    assert Score(wins=81, losses=182).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Score(losses=10).interval[0] == pytest.approx(0)


@pytest.mark.parametrize(
    ("reward", "expected"),
    [
        ("team", [0.6, 0.6, -0.6, -0.6]),
        ("damage", [0.225, 0.075, -0.225, -0.075]),
        ("result", [1, 1, -1, -1]),
    ],
)
def test_each_reward_pays_what_it_says(reward, expected):
    ledger = Ledger(scene("ssSS"), reward)
    ledger.record([Hit(0, 2, damage=4, absorbed=4), BattleEnded(Team.BLUE)])
    assert [ledger.collect(unit) for unit in range(4)] == pytest.approx(expected)
    assert ledger.collect(0) == 0


@pytest.mark.parametrize("learner", LEARNERS)
def test_the_explanation_holds_the_numbers_that_decided(learner):
    squad = learned("learner", trained(USUAL[learner], 20)).make(0)
    runner = BattleRunner(Conditions(SEED).start(0), squad, rival := find_squad("veteran").make(0))
    assert squad.explain() is None
    parts = 0
    while not runner.view.over:
        runner.step()
        why = squad.explain().detail
        if why.action is not None:
            assert why.ratings[why.action] == max(why.ratings[each] for each in why.offered)
        assert (why.seen[2].reading > 0) == (ATTACK in why.offered)
        if why.parts:
            parts += 1
            totals = [sum(part.shares[action] for part in why.parts) for action in Action]
            assert totals == pytest.approx(why.ratings)
    assert bool(parts) == (learner == "additive")
    assert (len(rival.explain().sees), rival.explain().options) == (7, {})


def test_the_update_log_shows_real_updates_and_leaves_the_squad_unchanged():
    brain = trained(TrainingSettings("classic", lam=0.8, seed=SEED), 10)
    before = repr(brain.pack())
    log = record_updates(brain)
    assert repr(brain.pack()) == before
    for update in log.updates:
        target = update.reward + log.sarsa.gamma * update.next_rating
        assert update.error == pytest.approx(target - update.rating)
        assert update.new_rating - update.rating == pytest.approx(update.credits[0].change)
    trail = max((update.credits for update in log.updates), key=len)
    assert len(trail) > 2
    for credit in trail:
        age = trail[0].round - credit.round
        assert credit.relevance == pytest.approx((log.sarsa.gamma * log.sarsa.lam) ** age)


def test_the_policy_grid_marks_unvisited_cells_and_follows_the_ratings():
    brain = blank_brain(USUAL["classic"])
    assert {cell.action for row in policy_grid(brain, True).cells for cell in row} == {None}
    brain.train(3)
    for visits in brain.log.visits.values():
        for state in visits.states:
            brain.ratings.nudge(state, FLEE, 9)
    cells = [cell for row in policy_grid(brain, False).cells for cell in row]
    assert {(cell.visits > 0, cell.action) for cell in cells} == {(True, FLEE), (False, None)}


def test_a_cell_of_the_policy_grid_counts_every_visit_and_keeps_the_latest_states():
    log, states = TrainingLog(), [(level,) for level in range(SAMPLES + 3)]
    for state in states:
        log.note_visit("cell", state)
    assert (log.visits["cell"].count, log.visits["cell"].states) == (len(states), states[3:])


def test_a_squad_plays_on_a_board_of_another_size():
    conditions = Conditions(SEED, size=6, board=generate(Random(0), 30, 20))
    assert evaluate(find_squad("trained").make, find_squad("random").make, 6, conditions).wins >= 5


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
        fights.append(TrainingBattle(brain, Mode.SKIRMISH))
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
