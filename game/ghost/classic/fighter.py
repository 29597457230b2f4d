"""The classic ghost in a fight: 12 samples a second go in, and 4 choices a second come out."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.classic_ghost import ClassicGhost
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import ATTACKS, NEUTRAL, NO_BUTTONS, Button, InputFrame
from game.fighter.view import FightView
from game.ghost.classic.snapshot import (
    ARTICLE,
    ImportedRows,
    Input,
    Tweaks,
    imported_key,
    sampled,
    snapshot,
)
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.recording import Recording

SAMPLE_TICKS = TICKS_PER_SECOND // 12
DECISION_TICKS = TICKS_PER_SECOND // 4
STRETCH_STATES = 6

Table = ClassicGhost[FightView, int, Input]


class Lookup(NamedTuple):
    snapshot: int
    known: bool
    options: dict[Input, float]
    chosen: Input


class ClassicFighter:
    def __init__(self, seed: int, tweaks: Tweaks = ARTICLE, rows: ImportedRows = ()) -> None:
        """Imported `rows` came stretched and keyed: of the tweaks, attack-toward is left."""
        self.tweaks = tweaks
        self.table = Table(imported_key(rows) if rows else partial(snapshot, tweaks=tweaks), seed)
        for row in rows:
            self.table.group(row.state, Input(row.toward, row.y, Button(row.buttons)), row.weight)
        self.decision: Lookup | None = None
        self._ticks_left = 0
        self._held = self._player_held = NO_BUTTONS
        self._stretching: dict[Button, int] = {}  # attack → the states that it has yet to cover
        self._next_tick = 0
        self._sampling: list[tuple[FightView, InputFrame]] = []

    known = property(lambda self: self.table.known)
    unknown = property(lambda self: self.table.unknown)

    def decide(self, view: FightView) -> InputFrame:
        let_go = NO_BUTTONS
        if self._ticks_left == 0:
            self._ticks_left = DECISION_TICKS
            key = self.table.key(view)
            options = self.table.options(key)
            chosen = self.table.choose(options)
            self.decision = chosen and Lookup(key, key in self.table.groups, options, chosen)
            let_go = self._held  # for a tick, or the same button again would not be a press
        self._ticks_left -= 1
        if self.decision is None:
            return NEUTRAL

        toward, y, buttons = self.decision.chosen
        if buttons & ATTACKS and self.tweaks.attack_toward:
            toward = 1
        self._held = buttons & ~let_go
        return InputFrame(toward * view.toward, y, self._held)

    def study(self, recording: Recording) -> None:
        for _ in self.studying(recording):
            pass

    def studying(self, recording: Recording) -> Iterator[None]:
        """A sample at each step, so that the work can be spread over a fight's ticks."""
        for span in attended_spans(recording):
            for start in span[::SAMPLE_TICKS]:
                ticks = range(start, min(start + SAMPLE_TICKS, span.stop))
                self._sample(recording.view(start), [recording.frame(tick) for tick in ticks])
                yield

    def learn(self, view: FightView, frame: InputFrame) -> None:
        """The same as `study`, a tick at a time."""
        if self._sampling and view.round_tick != self._sampling[-1][0].round_tick + 1:
            self._finish_sample()
        self._sampling.append((view, frame))
        if len(self._sampling) == SAMPLE_TICKS:
            self._finish_sample()

    def _finish_sample(self) -> None:
        self._sample(self._sampling[0][0], [frame for _, frame in self._sampling])
        self._sampling = []

    def _sample(self, view: FightView, frames: Sequence[InputFrame]) -> None:
        """A snapshot, and the inputs of the 1/12 second that followed it."""
        if view.round_tick != self._next_tick:  # a new round or take owes nothing to the last
            self._stretching, self._player_held = {}, NO_BUTTONS
        self._next_tick = view.round_tick + len(frames)
        toward, y, buttons = sampled(frames, view.toward)
        if self.tweaks.attack_stretch:
            buttons |= self._stretch(frames)
        self.table.learn(view, Input(toward, y, buttons))

    def _stretch(self, frames: Sequence[InputFrame]) -> Button:
        """The attacks pressed in the 6 states before this one."""
        stretched = Button(sum(self._stretching))
        self._stretching = {a: left - 1 for a, left in self._stretching.items() if left > 1}
        for frame in frames:
            if frame.buttons != self._player_held:
                for attack in frame.buttons & ~self._player_held & ATTACKS:
                    self._stretching[attack] = STRETCH_STATES
                self._player_held = frame.buttons
        return stretched
