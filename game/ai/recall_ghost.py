"""A ghost that finds the recorded moments most like this one, and does what the player did next.

It knows nothing of the game. `features` turns a view into numbers under 100, scaled so that a
difference of 1 matters. A command can be anything.
"""

import math
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Generic, NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

View = TypeVar("View")
Command = TypeVar("Command")
Point = ArrayLike | Sequence[ArrayLike]
Floats = NDArray[np.float64]
Ticks = NDArray[np.intp]
Penalty = Callable[[Ticks], Floats]  # from the moments' ticks to what each costs besides

CLIP_TICKS = 4  # copied after each decision; a multiple of STRIDE, so that a clip can go on
STRIDE = 2  # ticks from one moment to the next
NEIGHBOURS = 10
STAY = 3.0  # off the cost of going on with the play that is being copied
CLOSE = 2.0  # while that costs less than this, nothing else is looked for
APART = 4.0  # the cost of going on into a moment whose first feature differs, if `split`
SPREAD = 0.18  # a moment that costs this much more than the best is e times less likely
WEAR_COST = 0.5  # for each time that a moment was copied, so that no loop can last
WEAR_KEPT = 0.998  # from one copy to the next
CAPACITY = 4096  # moments in an index, so that a search takes no longer after an hour of play
STEPS = 32  # to a feature's unit: sums of whole numbers come out the same on every processor


class Neighbour(NamedTuple):
    """A recorded moment that a search has found."""

    tick: int
    distance: float  # squared
    cost: float  # the distance, the wear and any penalty
    source: "MomentIndex"


class RecallGhost(Generic[View, Command]):
    """Copies what its player did after the recorded moments that are nearest to this one.

    If `split`, the first feature is a whole number, and only moments equal in it match.
    """

    def __init__(
        self, features: Callable[[View], Point], seed: int = 0, split: bool = False
    ) -> None:
        self.features = features
        self.commands: list[Command] = []  # one for each tick
        self._split = split
        self._indexes: dict[float, MomentIndex] = {}
        self._waiting: list[Point] = []  # moments whose clips are still being played
        self._next = 0  # the tick of the first of those
        self._clip: deque[Command] = deque()
        self._onward = -1  # the tick at which the latest clip goes on
        self._random = Random(seed)

    # Learning

    def learn(self, view: View, command: Command) -> range:
        """Watch one tick of the player. Return the ticks that can now be recalled."""
        due = (len(self.commands) - self._next) % STRIDE == 0
        return self.study([self.features(view)] if due else [], [command])

    def study(self, moments: Iterable[Point], commands: Iterable[Command]) -> range:
        """Learn any number of ticks at once, given the features of every STRIDEth."""
        self._waiting.extend(moments)
        self.commands.extend(commands)
        ticks = range(self._next, len(self.commands) - CLIP_TICKS + 1, STRIDE)
        if ticks:
            parts, points = self._parted(np.array(self._waiting[: len(ticks)]))
            for part in set(parts.tolist()):
                if part not in self._indexes:
                    self._indexes[part] = MomentIndex(points.shape[1])
                alike = parts == part
                self._indexes[part].add(np.array(ticks)[alike], points[alike])
            del self._waiting[: len(ticks)]
            self._next = ticks[-1] + STRIDE
        return ticks

    def cut(self, skipped: Iterable[Command] = ()) -> None:
        """Mark a jump in time, such as a new round, so that no clip runs across it."""
        self.commands.extend(skipped)
        self._waiting = []
        self._next = len(self.commands)

    def _parted(self, rows: Floats) -> tuple[Floats, Floats]:
        """Return the number of each row's index, and its point in there."""
        if self._split:
            return rows[:, 0], rows[:, 1:]
        return np.zeros(len(rows)), rows

    # Playing

    def decide(self, view: View) -> Command | None:
        """Return the command for this tick, or None until it has learned something."""
        if not self._clip:
            neighbours = self.propose(view, onward=self._onward)
            if not neighbours:
                return None
            (copied,) = self._random.choices(neighbours, chances([n.cost for n in neighbours]))
            copied.source.wear_out(copied.tick)
            self._clip.extend(self.clip(copied.tick))
            self._onward = copied.tick + CLIP_TICKS
        return self._clip.popleft()

    def propose(
        self,
        view: View,
        count: int = NEIGHBOURS,
        penalty: Penalty = lambda ticks: np.zeros(len(ticks)),
        onward: int = -1,
        stay: float = STAY,
    ) -> list[Neighbour]:
        """Return the moments that cost least, the cheapest first.

        The moment at `onward`, with which the last clip goes on, costs `stay` less.
        """
        if not self._indexes:
            return []
        (part,), (point,) = self._parted(np.array([self.features(view)]))
        index = self._indexes.get(part) or self._indexes[min(self._indexes)]
        going_on = self._going_on(onward, point, penalty, index)
        if going_on is None:
            return index.nearest(point, count, penalty)
        found = [going_on._replace(cost=going_on.cost - stay)]
        if going_on.cost >= CLOSE:
            found += (each for each in index.nearest(point, count, penalty) if each.tick != onward)
        return sorted(found, key=lambda neighbour: neighbour.cost)[:count]

    def _going_on(
        self, onward: int, point: Floats, penalty: Penalty, likeliest: "MomentIndex"
    ) -> Neighbour | None:
        """Return the moment at `onward`, whichever index holds it."""
        if onward < 0:
            return None
        if found := likeliest.at(onward, point, penalty):
            return found
        for index in self._indexes.values():
            if found := index.at(onward, point, penalty):
                return found._replace(cost=found.cost + APART)
        return None

    def clip(self, tick: int) -> list[Command]:
        return self.commands[tick : tick + CLIP_TICKS]


def chances(costs: Sequence[float]) -> list[float]:
    """Return how likely each is to be copied, against the cheapest."""
    least = min(costs)
    return [math.exp((least - cost) / SPREAD) for cost in costs]


class MomentIndex:
    """Points to search, each a column. Once it is full, a new one replaces the oldest."""

    def __init__(self, dimensions: int) -> None:
        self._points = np.zeros((dimensions, CAPACITY), np.float32)
        self._squares = np.zeros(CAPACITY, np.float32)
        self._ticks = np.zeros(CAPACITY, np.intp)
        self._wear = np.zeros(CAPACITY)
        self._added = 0

    def add(self, ticks: Ticks, rows: Floats) -> None:
        places = (self._added + np.arange(len(ticks)))[-CAPACITY:] % CAPACITY
        self._added += len(ticks)
        self._points[:, places] = points = np.rint(rows[-CAPACITY:].T * STEPS)
        self._squares[places] = (points**2).sum(axis=0)
        self._ticks[places] = ticks[-CAPACITY:]
        self._wear[places] = 0

    def nearest(self, row: Floats, count: int, penalty: Penalty) -> list[Neighbour]:
        filled = slice(self._added)
        point = np.rint(row * STEPS).astype(np.float32)
        # Not `@`, which may wake a pool of threads and wait for them.
        products = np.einsum("i,ij->j", point, self._points[:, filled])
        distances = (self._squares[filled] - 2 * products + (point**2).sum()) / STEPS**2
        costs = distances + penalty(self._ticks[filled]) + self._wear[filled]
        # Processors differ in how they partition ties, so only the last place's cost is taken.
        last = min(count, len(costs)) - 1
        best = np.flatnonzero(costs <= np.partition(costs, last)[last])
        best = best[np.argsort(costs[best], kind="stable")[:count]]
        columns = self._ticks[best].tolist(), distances[best].tolist(), costs[best].tolist()
        return list(map(Neighbour, *columns, [self] * len(best)))

    def at(self, tick: int, row: Floats, penalty: Penalty) -> Neighbour | None:
        for place in np.flatnonzero(self._ticks[: self._added] == tick):
            apart = self._points[:, place] - np.rint(row * STEPS)
            distance = float((apart**2).sum()) / STEPS**2
            cost = distance + penalty(np.array([tick])) + self._wear[place : place + 1]
            return Neighbour(tick, distance, cost.item(), self)
        return None

    def wear_out(self, tick: int) -> None:
        """Make the moments whose clips overlap this one's cost more for a while."""
        wear = self._wear[: self._added]
        ticks = self._ticks[: self._added]
        wear *= WEAR_KEPT
        wear[(tick - CLIP_TICKS < ticks) & (ticks < tick + CLIP_TICKS)] += WEAR_COST
