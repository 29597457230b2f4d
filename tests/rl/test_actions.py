import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from game.rl import tactics


@pytest.mark.parametrize("form", [int, np.uint64, np.array, lambda action: np.array([action])])
def test_an_action_counts_in_every_form_that_a_trainer_sends(form):
    env = tactics.env()
    env.reset(seed=1)
    end_turn = env.action_space("blue").n - 1
    env.step(form(end_turn))
    assert env.view.turn == 2
