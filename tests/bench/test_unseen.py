"""The unseen players fight, and each keeper meets its cue and answers it."""

import pytest

from game.bench.cast.unseen import NEWCOMERS, PARTNERS, PLAYERS, RULES, Keeper
from game.fighter.match import Match
from game.fighter.runner import FightRunner
from game.fighter.sight import LateSight
from game.fighter.stage import load_stage

MINUTE = 3600
EVERYONE = PLAYERS | NEWCOMERS | PARTNERS


def fight(rule, keeper, partner):
    """Return the cues of two minutes, and the answers whose move came out."""
    runner = FightRunner(Match(load_stage()), keeper, partner)
    sight = LateSight(keeper.lateness)
    cues = []
    answers = []
    moving = []

    def watch(view, frame):
        me = view.me
        cues.append(rule.cue(me, sight.look(view)))
        answers.append(keeper.answers)
        jumps = rule.move == "jump" and me.state == "squat"
        moving.append(jumps or rule.move in (me.move, me.state))

    runner.watch(0, watch)
    runner.run(2 * MINUTE)
    ticks = range(1, len(cues))
    begun = sum(cues[t] and not cues[t - 1] for t in ticks)
    shown = sum(any(moving[t : t + 8]) for t in ticks if answers[t] > answers[t - 1])
    return begun, shown


@pytest.mark.parametrize("name", RULES)
def test_a_keeper_meets_its_cue_and_answers_it(name):
    rule = RULES[name]
    first, second = (EVERYONE[partner] for partner in rule.partners)
    keeper = Keeper(rule, 1, 1)
    _, shown = fight(rule, keeper, first(2))
    assert shown >= max(5, 0.75 * keeper.answers)
    cues, _ = fight(rule, Keeper(rule, 1, 1), second(2))
    assert cues >= 10
    late = Keeper(rule, 1, 1, begins=2 * MINUTE, usual=first(3))
    cues, _ = fight(rule, late, first(2))
    assert cues >= 10
    assert late.answers == 0


@pytest.mark.parametrize("name", EVERYONE)
def test_every_player_lands_a_hit(name):
    match = Match(load_stage())
    FightRunner(match, EVERYONE[name](1), PLAYERS["brawler"](2)).run(MINUTE)
    assert match.damage_dealt[0] > 0
