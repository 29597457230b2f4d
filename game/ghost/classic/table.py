"""From a recording to the table: sample, stretch attacks, group by snapshot, weight by count."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import ATTACKS, NO_BUTTONS, Button, InputFrame
from game.fighter.view import FightView
from game.ghost.attention import attended_spans
from game.ghost.classic.snapshot import snapshot
from game.ghost.classic.tweaks import ARTICLE, Tweaks
from game.ghost.footage import Footage

SAMPLE_TICKS = TICKS_PER_SECOND // 12
STRETCH_STATES = 6


class Input(NamedTuple):
    toward: int  # 1 is toward the opponent and -1 is away, whichever side they are on
    y: int
    buttons: Button


class Weighted(NamedTuple):
    input: Input
    weight: float


class Table:
    """Snapshot → what the player did there, and how often."""

    def __init__(self, tweaks: Tweaks = ARTICLE) -> None:
        self.tweaks = tweaks
        self.groups: dict[int, Counter[Input]] = defaultdict(Counter)
        self._stretching: dict[Button, int] = {}  # attack → the states that it has yet to cover
        self._held = NO_BUTTONS
        self._next_tick = 0
        self._sampling: list[tuple[FightView, InputFrame]] = []

    def key(self, view: FightView) -> int:
        return snapshot(view, self.tweaks)

    def states(self) -> list[int]:
        return list(self.groups)

    def weighted(self, state: int) -> list[Weighted]:
        """Pass two: identical inputs combined, from least to most frequent. Empty if unknown."""
        group = self.groups.get(state, Counter())
        total = group.total()
        return sorted((Weighted(i, n / total) for i, n in group.items()), key=lambda w: w.weight)

    def add_sample(self, view: FightView, frames: Sequence[InputFrame]) -> None:
        """Pass one: the inputs of the 1/12 second after `view` join its snapshot's group."""
        if view.round_tick != self._next_tick:  # a new round or take owes nothing to the last
            self._stretching, self._held = {}, NO_BUTTONS
        self._next_tick = view.round_tick + len(frames)

        buttons = NO_BUTTONS
        for attack, states_left in self._stretching.items():
            if states_left:
                buttons |= attack
                self._stretching[attack] -= 1
        for frame in frames:  # every tick counts, so that not even the quickest tap is lost
            buttons |= frame.buttons
            if self.tweaks.attack_stretch and frame.buttons != self._held:
                for attack in frame.buttons & ~self._held & ATTACKS:
                    self._stretching[attack] = STRETCH_STATES
            self._held = frame.buttons
        x = next((frame.x for frame in reversed(frames) if frame.x), 0)
        y = next((frame.y for frame in reversed(frames) if frame.y), 0)
        self.groups[self.key(view)][Input(x * view.toward, y, buttons)] += 1

    def study(self, footage: Footage) -> None:
        for span in attended_spans(footage):
            for start in span[::SAMPLE_TICKS]:
                ticks = range(start, min(start + SAMPLE_TICKS, span.stop))
                self.add_sample(footage.view(start), [footage.frame(tick) for tick in ticks])

    def learn(self, view: FightView, frame: InputFrame) -> None:
        """The same as `study`, a tick at a time."""
        if self._sampling and view.round_tick != self._sampling[-1][0].round_tick + 1:
            self._finish_sample()
        self._sampling.append((view, frame))
        if len(self._sampling) == SAMPLE_TICKS:
            self._finish_sample()

    def _finish_sample(self) -> None:
        self.add_sample(self._sampling[0][0], [frame for _, frame in self._sampling])
        self._sampling = []
