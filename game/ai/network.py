"""Ratings from a small neural network, and SARSA(λ) for it. It knows nothing of the game.

A table learns each state alone. A network shares what it learns among states that look alike.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

Array = NDArray[np.float64]


class Network:
    """A small dueling network: it gives a state's value, and each action's advantage."""

    def __init__(self, layers: Sequence[Array]) -> None:
        self.layers = list(layers)  # each has a row for each input, and a last row of biases

    @classmethod
    def blank(cls, sizes: Sequence[int], actions: int, seed: int = 0) -> "Network":
        """Return one whose Q is 0 everywhere. `sizes` are the input's and the hidden layers'."""
        rng = np.random.default_rng(seed)
        hidden = [rng.normal(0, (2 / a) ** 0.5, (a + 1, b)) for a, b in pairwise(sizes)]
        return cls([*hidden, np.zeros((sizes[-1] + 1, 1 + actions))])

    def of(self, states: Array) -> Array:
        """Return Q for each action, in one state or in a row of states."""
        out = self._forward(states)[-1]
        value = out[..., :1]
        advantages = out[..., 1:]
        return np.asarray(value + advantages - advantages.mean(axis=-1, keepdims=True))

    def gradients(self, states: Array, actions: NDArray[np.intp], targets: Array) -> list[Array]:
        """Return the gradients of the mean squared TD error, by backpropagation."""
        *inputs, out = self._forward(states)
        chosen = np.eye(out.shape[1] - 1)[actions]
        slope = np.column_stack((np.ones(len(out)), chosen - 1 / chosen.shape[1]))
        blame = slope * ((out * slope).sum(axis=1) - targets)[:, None] / len(out)
        gradients: list[Array] = []
        for layer, x in zip(self.layers[::-1], inputs[::-1], strict=True):
            gradients.insert(0, np.vstack((x.T @ blame, blame.sum(axis=0))))
            blame = (blame @ layer[:-1].T) * (x > 0)
        return gradients

    def _forward(self, states: Array) -> list[Array]:
        values = [states]
        for layer in self.layers:
            out = values[-1] @ layer[:-1] + layer[-1]
            values.append(out if layer is self.layers[-1] else np.maximum(out, 0))
        return values


class Adam:
    """Steps down the gradient, with a step size that suits each weight."""

    def __init__(self, network: Network) -> None:
        self._layers = network.layers
        self._means = [np.zeros_like(layer) for layer in network.layers]
        self._squares = [np.zeros_like(layer) for layer in network.layers]
        self._steps = 0

    def step(self, gradients: Sequence[Array], alpha: float) -> None:
        self._steps += 1
        alpha *= (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        parts = zip(self._layers, self._means, self._squares, gradients, strict=True)
        for layer, mean, square, gradient in parts:
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= alpha * mean / (np.sqrt(square) + 1e-8)


def lambda_returns(rewards: Array, gammas: Array, expected: Array, lam: float) -> Array:
    """Return Expected SARSA(λ)'s target for each step: what eligibility traces do, at once.

    `expected` is the next state's rating, averaged over what would be chosen there.
    """
    targets = np.zeros(len(rewards))
    later = expected[-1]
    for step in reversed(range(len(rewards))):
        later = rewards[step] + gammas[step] * ((1 - lam) * expected[step] + lam * later)
        targets[step] = later
    return targets
