import numpy as np
import pytest

from game.ai.network import Adam, Network, lambda_returns
from game.ai.quota import Quota


def test_the_network_learns_which_action_pays_in_which_state():
    network, states = Network.blank((2, 16), 2), np.repeat([[0, 0], [0, 1], [1, 0], [1, 1]], 2, 0)
    adam, actions = Adam(network), np.tile([0, 1], 4)
    targets = 1.0 * (states[:, 0] ^ states[:, 1] == actions)
    assert not network.of(states).any()
    for _ in range(400):
        adam.step(network.gradients(states, actions, targets), 0.02)
    assert network.of(states)[range(8), actions] == pytest.approx(targets, abs=0.05)


@pytest.mark.parametrize(("lam", "targets"), [(0, [3, 10]), (1, [6, 10]), (0.5, [4.5, 10])])
def test_lambda_runs_from_one_step_to_the_whole_episode(lam, targets):
    rewards, gammas, expected = np.array([[1, 7], [0.5, 0.5], [4, 6]])
    assert lambda_returns(rewards, gammas, expected, lam).tolist() == targets


def test_the_quota_holds_a_chooser_with_a_favourite_to_the_players_mix():
    quota, chosen = Quota(1, 3), []
    quota.counts = np.array([[10, 30, 60]])
    for _ in range(2000):
        chosen.append(int(np.argmin(quota.costs(0) + np.array([0, 2, 2]))))
        quota.spend(0, chosen[-1])
    assert np.bincount(chosen) / 2000 == pytest.approx([0.1, 0.3, 0.6], abs=0.02)
