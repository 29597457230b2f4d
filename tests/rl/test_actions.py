from random import Random

import numpy as np
import pytest

pytest.importorskip("pettingzoo")

from game.rl import tactics
from game.tactics import legal_commands


@pytest.mark.parametrize("form", [int, np.uint64, np.array, lambda action: np.array([action])])
def test_an_action_counts_in_every_form_that_a_trainer_sends(form):
    env = tactics.env()
    env.reset(seed=1)
    end_turn = env.action_space("blue").n - 1
    env.step(form(end_turn))
    assert env.view.turn == 2


@pytest.mark.parametrize("mode", ["skirmish", "escort"])
def test_the_mask_holds_exactly_the_commands_that_the_rules_allow(mode):
    env, rng = tactics.raw_env(mode), Random(0)
    for seed in range(4):
        env.reset(seed)
        while not env.view.over:
            allowed = sorted(map(env.action_of, legal_commands(env.view)))
            mask = env.observe(env.agent_selection)["action_mask"]
            assert np.flatnonzero(mask).tolist() == allowed
            env.step(rng.choice(allowed))
