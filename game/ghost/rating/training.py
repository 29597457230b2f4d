"""Learns the rating from zero by Expected SARSA(λ), against itself and made-up scripts.

It never meets a bot, a ghost or a test player, so those can measure it.
"""

from collections import deque
from collections.abc import Callable, Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from game.ai.controller import Learner, Outcome
from game.ai.network import Adam, Array, Network, lambda_returns
from game.ai.recall_ghost import CLIP_TICKS
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.match import Match
from game.fighter.runner import FightRunner
from game.fighter.stage import load_stage, stage_names
from game.fighter.view import FightView
from game.ghost.rating.actions import PLAIN_CLIPS, ClipAction
from game.ghost.rating.rating import HEALTH_A_POINT, inputs, readings
from game.ghost.recall.blender import InputBlender
from game.ghost.recording import Ticks
from game.ghost.senses import Percept, Senses, can_act, threat

GAMMA, LAMBDA = 0.97, 0.75  # γ is for a clip
ALPHA = 0.001, 0.00005  # at the start and at the end
TEMPERATURE = 0.12, 0.04  # an action that is rated this much lower is tried e times less often
FIGHTS_A_BATCH, FIGHT_TICKS, STEPS_AN_UPDATE = 40, 20 * TICKS_PER_SECOND, 512
KEPT, REPLAYED = 8000, 260  # episodes: playing is slow, so each is learned from several times
BATCHES = 240  # for the shipped rating
SELF_PLAY = 0.45
STALE_COST = 0.03  # health a tick: the real cost comes too late for γ to see
# It explores as a person plays, mostly with the stick. With an even mix it learns only to mash.
USUAL_MIX = np.array([20, 28, 14, 4, *[2.7] * 12, 1])

_PRESSES = range(ClipAction.JUMP, ClipAction.WILD_SWING)
_STRIKES = range(ClipAction.LIGHT, ClipAction.WILD_SWING)


class ClipPlayer:
    """Plays the plain clip of whichever action `choose` gives, whenever a press can act."""

    def __init__(self, choose: Callable[[Percept], int]) -> None:
        self._choose = choose
        self._senses = Senses()
        self._blender = InputBlender()
        self._start = 0
        self._toward = 1

    def decide(self, view: FightView) -> InputFrame:
        self.percept = senses = self._senses.sense(view, NEUTRAL)  # the rating reads no hands
        if (played := view.round_tick % CLIP_TICKS) == 0:
            action = self._choose(senses) if can_act(view.me) else ClipAction.WAIT
            self._start = ClipAction(action).plain_tick
            self._toward = int(senses.toward)
            self._blender.let_go()
        return self._blender.play(PLAIN_CLIPS, self._start + played, self._toward, insist=True)


class Episode(NamedTuple):
    """One fighter's choices in one fight, and the state in which it ended.

    After a knock-out the last γ is 0, since no reward can follow.
    """

    readings: Array
    actions: Ticks
    rewards: Array
    gammas: Array

    def steps(self, network: Network, temperature: float) -> tuple[Array, Ticks, Array]:
        """Return the states, the actions and their λ-returns, by the network as it is now."""
        ratings = network.of(states := inputs(self.readings))[1:]
        expected = (_chances(ratings, temperature) * ratings).sum(axis=1)
        targets = lambda_returns(self.rewards, self.gammas, expected, LAMBDA)
        return states[:-1], self.actions, targets


def _chances(ratings: Array, temperature: float) -> Array:
    weights = USUAL_MIX * np.exp((ratings - ratings.max(axis=-1, keepdims=True)) / temperature)
    return np.asarray(weights / weights.sum(axis=-1, keepdims=True))


class Explorer(ClipPlayer, Learner):
    """Fights by the network with some exploration, and keeps the episode to learn from."""

    def __init__(self, network: Network, temperature: float, rng: Random) -> None:
        super().__init__(self._explore)
        self._network = network
        self._temperature = temperature
        self._random = rng
        self._readings: list[Array] = []
        self._actions: list[int] = []
        self._rewards, self._gammas = [0.0], [1.0]  # the first is from before any choice

    def _explore(self, senses: Percept) -> int:
        self._readings.append(read := np.array(readings(senses), float))
        chances = _chances(self._network.of(inputs(read)), self._temperature)
        self._actions += self._random.choices(range(len(chances)), chances.tolist())
        self._rewards.append(0.0)
        self._gammas.append(1.0)
        return self._actions[-1]

    def observe(self, outcome: Outcome[FightView, InputFrame]) -> None:
        reward = outcome.reward - STALE_COST * outcome.next_view.me.stale
        self._rewards[-1] += self._gammas[-1] * reward / HEALTH_A_POINT
        self._gammas[-1] *= 0 if outcome.done else GAMMA ** (1 / CLIP_TICKS)

    def episode(self) -> Episode:
        final = np.array(readings(self.percept), float)
        return Episode(
            readings=np.array([*self._readings, final]),
            actions=np.array(self._actions),
            rewards=np.array(self._rewards[1:]),
            gammas=np.array(self._gammas[1:]),
        )


class MadeUpScript(ClipPlayer):
    """A distance to keep, a few favourite presses, what follows each, and two reflexes."""

    def __init__(self, rng: Random) -> None:
        super().__init__(self._pick)
        self._random = rng
        self._spacing = rng.choice((0, 0, 0.8, 1.5, 2.5, 4, 8))
        self._patience = rng.choice((0, 0, 0.3, 0.9))
        self._zeal = rng.uniform(0.15, 0.9)
        self._reach = rng.uniform(1.1, 2.8)
        self._near = rng.choices(_STRIKES, (5, 3, 2, 1, 1), k=rng.randint(1, 3))
        self._near += rng.choices(_PRESSES, k=rng.randint(0, 1))
        self._far = rng.choices(range(ClipAction.JUMP, ClipAction.LIGHT), k=rng.randint(1, 2))
        self._restless = rng.choice((0.02, 0.1, 0.4))
        self._after = {a: rng.choice(_PRESSES) for a in _PRESSES if rng.random() < 0.3}
        self._reflex = rng.choice((None, ClipAction.PARRY, rng.choice(_PRESSES)))
        self._dodge = rng.choice(
            (None, ClipAction.PARRY, ClipAction.JUMP_IN, ClipAction.DOWN_LIGHT)
        )
        self._finisher = rng.choice((ClipAction.LIGHT, ClipAction.HEAVY, ClipAction.UP_HEAVY))
        self._last = 0

    def _pick(self, senses: Percept) -> int:
        rng = self._random
        gap = senses.gap
        me, foe = senses.me, senses.foe
        if self._reflex and foe.attacking and gap < 3 and rng.random() < self._zeal:
            return self._reflex
        if self._dodge and any(threat(shot, me) > 0.48 for shot in senses.shots):
            return self._dodge
        if me.frozen:
            return ClipAction.LIGHT if me.move == "jab" else self._finisher
        if self._last in self._after and rng.random() < 0.4:
            self._last = self._after[self._last]
        elif rng.random() < (self._zeal if gap < self._reach else self._restless):
            self._last = rng.choice(self._near if gap < self._reach else self._far)
        elif rng.random() < self._patience or abs(float(gap) - self._spacing) < 0.4:
            return ClipAction.WAIT
        else:
            return ClipAction.RUN_IN if gap > self._spacing else ClipAction.BACK_OFF
        return self._last


def train(network: Network, batches: int, seed: int) -> Iterator[int]:
    """Train the network, and yield the number of decisions in each batch."""
    rng = Random(seed)
    shuffler = np.random.default_rng(seed)
    adam = Adam(network)
    openings = [Match(load_stage(name)) for name in stage_names()]
    kept = deque[Episode](maxlen=KEPT)
    for batch in range(batches):
        alpha, temperature = (a * (b / a) ** (batch / batches) for a, b in (ALPHA, TEMPERATURE))
        explorers = []
        for _ in range(FIGHTS_A_BATCH):
            explorers.append(first := Explorer(network, temperature, rng))
            second: ClipPlayer = MadeUpScript(rng)
            if rng.random() < SELF_PLAY:
                explorers.append(second := Explorer(network, temperature, rng))
            runner = FightRunner(match := rng.choice(openings).copy(), first, second)
            while match.tick < FIGHT_TICKS and not match.round_over:
                runner.tick()
        kept.extend(played := [explorer.episode() for explorer in explorers])
        episodes = played + rng.sample(kept, min(REPLAYED, len(kept)))
        columns = zip(*(episode.steps(network, temperature) for episode in episodes), strict=True)
        states, actions, targets = map(np.concatenate, columns)
        order = shuffler.permutation(len(states))
        for steps in np.array_split(order, len(order) // STEPS_AN_UPDATE):
            adam.step(network.gradients(states[steps], actions[steps], targets[steps]), alpha)
        yield sum(len(episode.actions) for episode in played)
