"""What the ghost has seen its player do, as moments that it can be asked for."""

import array
import itertools
from typing import NamedTuple

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STAY, STRIDE, Array, MomentIndex, RecallGhost
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import Button, InputFrame
from game.fighter.view import FightView
from game.ghost.classic.snapshot import Input, sampled
from game.ghost.recall.aim import Aim, sighting
from game.ghost.recall.climbs import Climbs, approach
from game.ghost.recall.phrases import Phrases
from game.ghost.recall.senses import Number, Percept, Senses, bearing, features, percepts
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.recording import Recording, frame_of
from game.ghost.recording.take import History

STUDIED_TICKS = 15 * 60 * TICKS_PER_SECOND  # of the latest play, which is enough to fill a memory
PERIOD = 300  # moments, which is ten seconds of play
# Costs are added to a moment's squared distance.
AGE_COST = 0.7  # for the oldest periods
HALF_AGED = 6  # periods
CHANGE_COST = 12.0  # for a period from a wholly different game
USUAL_CHANGE, WHOLE_CHANGE = 8.0, 24.0
STILL_COST = 100.0  # for standing still, when the ghost has to get out of a rut

_BUTTONS = np.array([int(button) for button in Button])


class Candidate(NamedTuple):
    """A recorded moment that the ghost might copy."""

    memory: "Memory"
    tick: int  # in that memory
    distance: float  # squared
    cost: float  # the cheapest is the likeliest
    source: MomentIndex | None  # where it wears out, unless it was asked for by its tick
    mirror: int  # -1 where left and right change places

    @property
    def input(self) -> Input:
        """What the player did next."""
        return sampled(self.memory.moments.clip(self.tick), self.memory.toward[self.tick])

    @property
    def view(self) -> FightView:
        return self.memory.history.view(self.memory.start + self.tick)

    @property
    def seconds(self) -> float:
        """Into the ghost's recordings."""
        return (self.memory.start + self.tick) / TICKS_PER_SECOND


class Memory:
    """Holds the ticks of a history from `start` on."""

    def __init__(self, history: History) -> None:
        self.history = history
        self.moments = RecallGhost[Percept, InputFrame](features, split=True)
        self.toward = array.array("b")  # for each tick, the sign of x that led to the opponent
        self._x, self._keys = array.array("b"), array.array("B")  # the commands, for numpy
        self.phrases = Phrases()
        self.climbs = Climbs()
        self._aim = Aim()
        self._recency = Recency()
        self._senses = Senses()
        self._began = 0  # the tick since which `learn` has seen unbroken play
        self.start, recordings = history.latest(STUDIED_TICKS)
        for recording in recordings:
            self._study(recording)

    def _study(self, recording: Recording) -> None:
        frames = list(itertools.starmap(frame_of, recording.inputs.tolist()))
        self._x.extend(recording.column("input.x").tolist())
        self._keys.extend(_keys(*recording.inputs.T[1:]).tolist())
        toward, done = np.zeros(len(recording), int), 0
        for span in attended_spans(recording):
            senses = percepts(recording.clip(span), np.arange(0, len(span), STRIDE))
            toward[span.start : span.stop : STRIDE] = bearing(senses)[1]
            self.moments.cut(frames[done : span.start])
            for i, row in enumerate(np.array(_notes(senses)).T.tolist()):
                self._note(len(self.moments.commands) + i * STRIDE, row)
            rows, done = np.array(features(senses)).T, span.stop
            self._count_presses(self.moments.study(rows, frames[span.start : done]))
        self.moments.cut(frames[done:])
        self.toward.extend(toward.tolist())

    def learn(self, view: FightView, frame: InputFrame) -> None:
        if not self._senses.look(view):
            self.moments.cut()
            self._began = len(self.toward)
        senses = self._senses.percept()
        self._senses.feel(frame)
        if (len(self.toward) - self._began) % STRIDE == 0:
            self._note(len(self.toward), _notes(senses))
        self.toward.append(bearing(senses)[1])
        self._x.append(frame.x)
        self._keys.append(_keys(frame.y, int(frame.buttons)))
        self._count_presses(self.moments.learn(senses, frame))

    def propose(
        self, senses: Percept, count: int, way_out: int = 0, onward: int = -1, stay: float = STAY
    ) -> list[Candidate]:
        """The cheapest first. With a `way_out`, they are moments that lead that way."""
        heading = np.frombuffer(self._x, np.int8)[CLIP_TICKS - 1 :]
        _, toward = bearing(senses)

        def penalty(ticks: Array) -> Array:
            costs = self._recency.of(ticks) + self._aim.costs(senses, ticks)
            return np.asarray(costs + STILL_COST * (heading[ticks] == 0)) if way_out else costs

        def mirror(tick: int) -> int:
            return int((way_out and way_out * heading[tick]) or self.toward[tick] * toward)

        neighbours = self.moments.propose(senses, count, penalty, onward, stay)
        return [Candidate(self, *neighbour, mirror(neighbour.tick)) for neighbour in neighbours]

    def propose_climbs(self, senses: Percept, count: int, onward: int) -> list[Candidate]:
        found = self.climbs.propose(senses, count, self._recency.of, onward)
        return [Candidate(self, *neighbour, mirror) for neighbour, mirror in found]

    def candidate(self, tick: int, senses: Percept) -> Candidate:
        """Any moment, however unlike this one. Copying it leaves this memory as it is."""
        return Candidate(self, tick, 0, 0, None, self.toward[tick] * bearing(senses)[1])

    def _note(self, tick: int, notes: list[float]) -> None:
        self._aim.add(tick, *notes[:3])
        self.climbs.add(tick, notes[3:])

    def _count_presses(self, ticks: range) -> None:
        if ticks:
            at, keys = np.array(ticks), np.frombuffer(self._keys, np.uint8)
            pressed = (keys[at + 1] | keys[at + STRIDE]) & ~keys[at]
            self._recency.add(ticks, pressed)
            for i in np.flatnonzero(pressed).tolist():
                self.phrases.add(ticks[i] + STRIDE, int(pressed[i]))


def _notes(senses: Percept) -> list[Number]:
    return sighting(senses) + approach(senses)


def _keys(y: Number, buttons: Number) -> Number:
    """The buttons, with up and down as two more."""
    return buttons | (y > 0) << len(Button) | (y < 0) << len(Button) + 1


class Recency:
    """Favours recent play: a little always, and strongly once the player has changed their game."""

    def __init__(self) -> None:
        self._costs = np.zeros(1)  # for each tick; the last stands for all that come after it
        self._presses: list[Array] = []  # of each button, in each finished period
        self._ends: list[int] = []  # the last tick of each
        self._pressed: list[int] = []  # in this period: the buttons that went down at each moment

    def of(self, ticks: Array) -> Array:
        return self._costs.take(ticks, mode="clip")

    def add(self, ticks: range, pressed: Array) -> None:
        ends = ticks[PERIOD - 1 - len(self._pressed) :: PERIOD]
        self._pressed += pressed.tolist()
        if ends:
            finished = np.reshape(self._pressed[: len(ends) * PERIOD], (-1, PERIOD, 1))
            del self._pressed[: finished.size]
            self._presses.extend((finished & _BUTTONS != 0).sum(axis=1))
            self._ends += ends
            age, change = np.arange(len(self._ends), 0, -1), _change(np.array(self._presses))
            costs = AGE_COST * age / (age + HALF_AGED) + CHANGE_COST * change
            self._costs = np.append(np.repeat(costs, np.diff(self._ends, prepend=-1)), 0)


def _change(presses: Array) -> Array:
    """From 0 to 1: how unlike the latest half minute is the half minute around each period."""
    if len(presses) <= 3:
        return np.zeros(len(presses))
    # The root of a count varies by chance about as much whether the count is small or large.
    roots = np.sqrt(presses[:-2] + presses[1:-1] + presses[2:])
    unlike = np.pad(((roots - roots[-1]) ** 2).sum(axis=1), 1, mode="edge")
    return np.asarray(np.interp(unlike, (USUAL_CHANGE, WHOLE_CHANGE), (0, 1)))
