"""From a recording to the table: sample, stretch attacks, group by snapshot, weight by count."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import ATTACKS, NO_BUTTONS, Button, InputFrame
from game.fighter.view import FightView
from game.ghost.classic.snapshot import snapshot
from game.ghost.classic.tweaks import ARTICLE, Tweaks
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.recording import Recording

SAMPLE_TICKS = TICKS_PER_SECOND // 12
STRETCH_STATES = 6


class Input(NamedTuple):
    toward: int  # 1 is toward the opponent and -1 is away, whichever side they are on
    y: int
    buttons: Button


class Weighted(NamedTuple):
    input: Input
    weight: float


def sampled(frames: Sequence[InputFrame], toward: int) -> Input:
    """Several ticks as one input. Every tick counts, so that not even the quickest tap is lost."""
    x = y = buttons = 0
    for frame in frames:
        x, y, buttons = frame.x or x, frame.y or y, buttons | int(frame.buttons)
    return Input(x * toward, y, Button(buttons))


def weigh(group: Mapping[Input, float]) -> list[Weighted]:
    """Pass two: each input's share of its group, from least to most frequent."""
    total = sum(group.values())
    return sorted((Weighted(i, n / total) for i, n in group.items()), key=lambda w: w.weight)


class Table:
    """Snapshot → what the player did there, and how often."""

    def __init__(self, tweaks: Tweaks = ARTICLE) -> None:
        self.tweaks = tweaks
        self.groups: dict[int, dict[Input, float]] = {}
        self._stretching: dict[Button, int] = {}  # attack → the states that it has yet to cover
        self._held = NO_BUTTONS
        self._next_tick = 0
        self._sampling: list[tuple[FightView, InputFrame]] = []

    def key(self, view: FightView) -> int:
        return snapshot(view, self.tweaks)

    def states(self) -> list[int]:
        return list(self.groups)

    def weighted(self, state: int) -> list[Weighted]:
        """Empty if the state is unknown."""
        return weigh(self.groups.get(state, {}))

    def add(self, state: int, choice: Input, count: float = 1) -> None:
        """Pass one: an input joins its snapshot's group, where identical ones add up."""
        group = self.groups.setdefault(state, {})
        group[choice] = group.get(choice, 0) + count

    def add_sample(self, view: FightView, frames: Sequence[InputFrame]) -> None:
        """A snapshot, and the inputs of the 1/12 second that followed it."""
        if view.round_tick != self._next_tick:  # a new round or take owes nothing to the last
            self._stretching, self._held = {}, NO_BUTTONS
        self._next_tick = view.round_tick + len(frames)
        toward, y, buttons = sampled(frames, view.toward)
        if self.tweaks.attack_stretch:
            buttons |= self._stretch(frames)
        self.add(self.key(view), Input(toward, y, buttons))

    def _stretch(self, frames: Sequence[InputFrame]) -> Button:
        """The attacks pressed in the 6 states before this one."""
        stretched = Button(sum(self._stretching))
        self._stretching = {a: left - 1 for a, left in self._stretching.items() if left > 1}
        for frame in frames:
            if frame.buttons != self._held:
                for attack in frame.buttons & ~self._held & ATTACKS:
                    self._stretching[attack] = STRETCH_STATES
                self._held = frame.buttons
        return stretched

    def study(self, recording: Recording) -> None:
        for span in attended_spans(recording):
            for start in span[::SAMPLE_TICKS]:
                ticks = range(start, min(start + SAMPLE_TICKS, span.stop))
                self.add_sample(recording.view(start), [recording.frame(tick) for tick in ticks])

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
