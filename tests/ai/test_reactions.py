import numpy as np
import pytest

from game.ai.reactions import NOTHING, RuleFinder

CUES, EVERY = 20, 60  # cue 0 comes so often, in moments; the others at random


def watched(answers, delay=4, seed=0, block=10**6, free=True):
    """After cue 0 comes nothing (0), action 0 (1) or action 1 (2). Both also come by chance."""
    rng, moments = np.random.default_rng(seed), EVERY * (len(answers) + 1)
    cues = rng.random((CUES, moments)) < 0.02
    cues[0] = False
    pressed = rng.choice([NOTHING, 0, 1], moments, p=[0.978, 0.002, 0.02])
    could = np.ones((2, moments), bool)
    for number, answer in enumerate(answers):
        onset = 10 + EVERY * number
        cues[0, onset : onset + 8] = True
        pressed[onset : onset + 10] = NOTHING
        if answer:
            pressed[onset + delay] = answer - 1
        if answer != 1:
            could[:, onset + (delay if answer else 0) : onset + 25] = free
    finder = RuleFinder(np.log(np.full(CUES, 1 / CUES)), actions=2)
    for start in range(0, moments, block):
        at = slice(start, start + block)
        finder.watch(cues[:, at], pressed[at], could[:, at], np.zeros(moments, int)[at])
    return finder


def tally(rule):
    return sum(trial.answer is not None for trial in rule.trials), len(rule.trials)


@pytest.mark.parametrize("delay", [0, 4, 9])
def test_five_showings_give_the_cue_the_delay_and_the_count(delay):
    (rule,) = watched([1, 1, 0, 1, 1, 1], delay).rules(0)
    assert (rule.cue, tally(rule)) == (0, (5, 6)) and rule.evidence > 5
    assert {t.answer - t.onset for t in rule.trials if t.answer} == {delay}


def test_two_showings_are_not_a_rule():
    assert not watched([1, 1]).rules(0)


def test_presses_for_no_reason_are_seldom_well_founded_rules():
    found = [rule for seed in range(40) for rule in watched([0] * 30, seed=seed).rules(1)]
    assert sum(rule.evidence > 2 for rule in found) <= 2


def test_a_rule_that_is_taken_up_late_counts_from_then():
    (rule,) = watched([0] * 15 + [1] * 6).rules(0)
    assert tally(rule) == (6, 6)


def test_a_rule_that_was_dropped_long_ago_is_not_found():
    assert not watched([1] * 5 + [0] * 22).rules(0)


def test_a_cue_that_came_while_the_player_was_busy_is_no_failure():
    (rule,) = watched([1, 0, 1, 0, 1, 1], free=False).rules(0)
    assert tally(rule) == (4, 4)


def test_watching_in_small_blocks_finds_the_same():
    answers = [1, 1, 1, 0] * 10  # more than it keeps
    assert watched(answers, block=7).rules(0) == watched(answers).rules(0) != []


def test_another_choice_is_a_failure_though_it_leaves_the_player_busy():
    (rule,) = watched([1, 1, 2, 1, 1, 2, 1], free=False).rules(0)
    assert tally(rule) == (5, 7)


def test_three_showings_are_a_rule():
    (rule,) = watched([1, 1, 1]).rules(0)
    assert (rule.cue, tally(rule)) == (0, (3, 3))


def test_only_the_latest_trials_of_a_cue_count():
    rule = watched([1] * 30).rules(0)[0]
    assert [trial.onset for trial in rule.trials] == [10 + EVERY * n for n in range(6, 30)]


def test_a_press_that_comes_after_the_last_window_is_no_answer():
    assert 0 in [rule.cue for rule in watched([1] * 8, delay=21).rules(0)]
    assert 0 not in [rule.cue for rule in watched([1] * 8, delay=22).rules(0)]
