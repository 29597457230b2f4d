import numpy as np

from game.bench.ghost.recognition import completions, detection
from game.fighter.inputs import NEUTRAL, Button, InputFrame
from tests.ghost.making import staged


def test_a_habit_counts_only_when_whole_and_in_time():
    def taps(buttons, gap):
        return [f for b in buttons for f in [NEUTRAL] * gap + [InputFrame(buttons=b)] * 3]

    habit = [Button.JUMP, Button.DASH, Button.SHOT, Button.LIGHT]
    match = staged(taps(habit, 10) + taps(habit, 40) + taps(habit[:3], 10))
    assert completions(match, habit).tolist() == [2.0]


def test_the_classifier_finds_a_difference_only_where_there_is_one():
    windows = np.random.default_rng(0).normal(size=(2, 6, 4, 6, 20))
    assert 0.4 < detection(windows) < 0.6
    windows[1, ..., 3] += 3
    assert detection(windows) > 0.85
