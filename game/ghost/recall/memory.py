"""What the ghost has seen its player do, as moments that it can be asked for."""

import array
import itertools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STRIDE, Array, Penalty, RecallGhost
from game.fighter import CLOSE, FAR, TICKS_PER_SECOND, FightView
from game.fighter.inputs import Button, InputFrame, frame_of
from game.ghost.classic import Input, sampled
from game.ghost.rating.actions import ATTACKS, PLAIN_CLIPS, ClipAction, actions_at
from game.ghost.rating.rating import can_act
from game.ghost.recall.climbs import Climbs, approach
from game.ghost.recall.phrases import Phrases
from game.ghost.recall.recency import Recency
from game.ghost.recall.senses import Number, Percept, Senses, bearing, features, percepts
from game.ghost.recording import History, Recording, attended_spans

STUDIED_TICKS = 15 * 60 * TICKS_PER_SECOND  # of the latest play, which is enough to fill a memory
MIX_TICKS = 4 * 60 * TICKS_PER_SECOND  # of the latest play, from which the mix of actions is taken
AIM_KEPT = 0.9997  # from one moment to the next, so that the last two minutes or so count
CONTEXTS = 6
BUSY = -1  # the context while no press could act


class Candidate(NamedTuple):
    """A recorded moment that the ghost might copy."""

    memory: "Memory"
    tick: int  # in that memory
    cost: float  # the cheapest is the likeliest
    mirror: int  # -1 where left and right change places

    @property
    def borrowed(self) -> bool:
        """It is an action's plain clip, and no moment of the player's."""
        return self.tick < len(PLAIN_CLIPS)

    @property
    def action(self) -> ClipAction:
        return ClipAction(self.memory.actions[self.tick])

    @property
    def input(self) -> Input:
        """What the player did next."""
        return sampled(self.memory.moments.clip(self.tick), self.memory.toward[self.tick])

    @property
    def view(self) -> FightView:
        """What the player saw. A borrowed clip has none."""
        return self.memory.history.clip(self.memory.start + self.tick, 0, 0).view(0)

    @property
    def seconds(self) -> float:
        """Into the ghost's recordings."""
        return (self.memory.start + self.tick) / TICKS_PER_SECOND


def context(senses: Percept) -> Number:
    """Close, medium or far, on the ground or not; or else `BUSY`."""
    me: Number = senses.now.me
    gap = abs(bearing(senses)[0])
    return (1 + 3 * me.grounded + (gap > CLOSE) + (gap > FAR)) * can_act(me) + BUSY


class Memory:
    """Holds each action's plain clip, and then the latest ticks of a history."""

    def __init__(self, history: History, seed: int = 0) -> None:
        self.history = history
        self.moments = RecallGhost[Percept, InputFrame](features, seed, split=True)
        self.phrases, self.climbs, self.recency = Phrases(), Climbs(), Recency()
        # For each tick. They are arrays so that numpy can read them as they grow.
        self._inputs = array.array("b")  # x, y and the buttons
        self.toward = array.array("b")  # the sign of x that led to the opponent
        self.actions, self._contexts = array.array("b"), array.array("b")
        self._dealt = self._attacks = self._their_health = 0.0
        self._notes: list[Any] = []  # of the moments whose clips are still being played
        self._senses = Senses()
        self._began = 0  # the tick since which `learn` has seen unbroken play
        self._extend([(frame.x, frame.y, int(frame.buttons)) for frame in PLAIN_CLIPS])
        for action in ClipAction:
            self.actions[action.plain_tick] = action
        self._cut(PLAIN_CLIPS)
        start, recordings = history.latest(STUDIED_TICKS)
        self.start = start - len(PLAIN_CLIPS)  # add it to a tick here for the history's tick
        for recording in recordings:
            self._study(recording)

    # Learning

    def learn(self, view: FightView, frame: InputFrame) -> None:
        if not self._senses.look(view):
            self._cut()
        senses = self._senses.percept()
        self._senses.feel(frame)
        if (len(self.toward) - self._began) % STRIDE == 0:
            self._notes.append(_notes(senses))
        self._extend([(frame.x, frame.y, int(frame.buttons))])
        self._label(self.moments.learn(senses, frame))

    def _study(self, recording: Recording) -> None:
        self._extend(inputs := recording.inputs.tolist())
        frames, done = list(itertools.starmap(frame_of, inputs)), 0
        for span in attended_spans(recording):
            senses = percepts(recording.clip(span), np.arange(0, len(span), STRIDE))
            self._cut(frames[done : span.start])
            self._notes, done = list(np.array(_notes(senses)).T), span.stop
            self._label(self.moments.study(np.array(features(senses)).T, frames[span.start : done]))
        self._cut(frames[done:])

    def _cut(self, skipped: Sequence[InputFrame] = ()) -> None:
        self.moments.cut(skipped)
        self._notes, self._began, self._their_health = [], len(self.moments.commands), 0

    def _extend(self, inputs: Sequence[Sequence[int]]) -> None:
        self._inputs.extend(itertools.chain.from_iterable(inputs))
        for column, unknown in (self.toward, 1), (self.actions, 0), (self._contexts, BUSY):
            column.extend([unknown] * len(inputs))

    def _label(self, ticks: range) -> None:
        """Say what was done in the moments that have just become recallable."""
        if not ticks:
            return
        at, notes = np.array(ticks), np.array(self._notes[: len(ticks)])
        del self._notes[: len(ticks)]
        toward, contexts, health = notes[:, :3].T.astype(int)
        inputs = _numbers(self._inputs).reshape(-1, 3)
        _numbers(self.toward)[at], _numbers(self._contexts)[at] = toward, contexts
        _numbers(self.actions)[at] = actions = actions_at(inputs, at, toward)
        self._note_aim(health, ATTACKS[actions] & (contexts != BUSY))
        for tick, row in zip(ticks, notes[:, 3:].tolist(), strict=True):
            self.climbs.add(tick, row)
        was, *then = _keys(inputs[at + np.arange(STRIDE + 1)[:, None]])
        self.recency.add(ticks, pressed := np.bitwise_or.reduce(then) & ~was)
        for i in np.flatnonzero(pressed).tolist():
            self.phrases.add(ticks[i] + STRIDE, int(pressed[i]))

    def _note_aim(self, their_health: Array, attacks: Array) -> None:
        kept = AIM_KEPT ** np.arange(len(attacks), -1, -1)
        dealt = np.maximum(0, -np.diff(their_health, prepend=self._their_health))
        self._their_health = their_health[-1]
        self._dealt = kept @ np.append(self._dealt, dealt)
        self._attacks = kept @ np.append(self._attacks, attacks * STRIDE / CLIP_TICKS)

    # Recalling

    def costs(self, by_action: Array) -> Penalty:
        """A moment costs what its action does, and more if it is out of date."""
        return lambda ticks: self.recency.of(ticks) + by_action[_numbers(self.actions)[ticks]]

    def headings(self, ticks: Any) -> Any:
        """Where the stick pointed as these moments' clips ended."""
        return _numbers(self._inputs)[3 * (ticks + CLIP_TICKS - 1)]

    def mix(self) -> Array:
        """How often the player has lately taken each action in each context."""
        contexts, first = _numbers(self._contexts), max(0, len(self.actions) - MIX_TICKS)
        ticks = first + np.flatnonzero(contexts[first:] != BUSY)
        cells = contexts[ticks].astype(int) * len(ClipAction) + _numbers(self.actions)[ticks]
        counts = np.bincount(cells, np.exp(-self.recency.of(ticks)), CONTEXTS * len(ClipAction))
        return counts.reshape(CONTEXTS, -1)

    @property
    def aim(self) -> float:
        """The damage that the player deals for each attack that they press."""
        return self._dealt / max(1, self._attacks)


def _keys(inputs: Array) -> Array:
    """The buttons, with up and down as two more."""
    y, buttons = inputs[..., 1], inputs[..., 2].astype(int)
    return np.asarray(buttons | (y > 0) << len(Button) | (y < 0) << len(Button) + 1)


def _notes(senses: Percept) -> list[Number]:
    return [bearing(senses)[1], context(senses), senses.now.opponent.health, *approach(senses)]


def _numbers(column: "array.array[int]") -> Array:
    return np.frombuffer(column, np.int8)
