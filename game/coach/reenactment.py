"""Turns any tick of a recording back into a match that can be played on."""

import bisect
import functools
import itertools
from collections.abc import Iterator

import numpy as np

from game.coach.estimate import estimate_inputs, estimate_state
from game.fighter import FighterView, Length, Match
from game.fighter.inputs import NEUTRAL, InputFrame, frame_of
from game.ghost.recording import POSITION, Columns, Recording, Rows

UNTIMED = Length(rounds_to_win=1, round_seconds=10**6)
SAVE_EVERY = 60  # ticks


class Reenactment:
    """A recording whose rounds can be turned back into matches."""

    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        breaks = np.flatnonzero(np.diff(recording.column("round_tick")) != 1) + 1
        self._edges: list[int] = [0, *breaks.tolist(), len(recording)]
        self._start = Match(recording.stage, UNTIMED)
        self._rounds: dict[int, RecordedRound] = {}

    @property
    def spans(self) -> list[range]:
        """The ticks of each round, or of each part of one that was cut."""
        return list(itertools.starmap(range, itertools.pairwise(self._edges)))

    def round_at(self, tick: int) -> "RecordedRound":
        i = bisect.bisect(self._edges, tick) - 1
        if i not in self._rounds:
            ticks = range(self._edges[i], self._edges[i + 1])
            self._rounds[i] = RecordedRound(self.recording, ticks, self._start)
        return self._rounds[i]


class RecordedRound:
    """Both sides' inputs are run again from the round's start, which gives each tick exactly.

    That is checked against what was seen. Where it fails, the tick is estimated from the views.
    """

    def __init__(self, recording: Recording, ticks: range, start: Match) -> None:
        self.ticks = ticks
        self._recording = recording.clip(ticks)
        self.side = int(self._recording.view(0).me.x > 0)  # the player's, in the match
        self._start = start
        self._saved = [start]  # at every SAVE_EVERY ticks, for as long as they prove right
        self._diverged = False

    def frames(self, tick: int) -> tuple[InputFrame, InputFrame]:
        """Return the player's input on a tick, and the opponent's."""
        return self._frames[tick - self.ticks.start]

    def recorded_frames(self, tick: int) -> tuple[InputFrame, InputFrame | None]:
        """Return both inputs, with None in place of an opponent's that is only a guess."""
        own, theirs = self.frames(tick)
        return own, theirs if self._recording.column("opponent_input.known")[0] else None

    def prepare(self, tick: int) -> Iterator[None]:
        """Do the slow part of `match_at` in short steps."""
        while len(self._saved) * SAVE_EVERY <= tick - self.ticks.start and not self._diverged:
            if match := self._run_to(len(self._saved) * SAVE_EVERY):
                self._saved.append(match)
            else:
                self._diverged = True
            yield

    def match_at(self, tick: int) -> tuple[Match, bool]:
        """Return the match just before this tick's inputs, and whether it is exact."""
        for _ in self.prepare(tick):
            pass
        if match := self._run_to(tick - self.ticks.start):
            return match, True
        return self._estimate(tick - self.ticks.start), False

    @functools.cached_property
    def knocked_out(self) -> tuple[bool, bool]:
        """The player, and the opponent. A recording stops just before the last blow lands."""
        match = self._start.copy()
        estimate_state(match, self.side, self._recording, len(self.ticks) - 1)
        match.step(NEUTRAL, NEUTRAL)
        return match.fighters[self.side].health == 0, match.fighters[1 - self.side].health == 0

    def from_the_other_side(self) -> Recording:
        """Return what the opponent saw and pressed, from which a ghost of them is made."""
        return self._recording.swapped(self._opponent_inputs)

    @functools.cached_property
    def _opponent_inputs(self) -> Rows:
        recorded = self._recording.opponent_inputs
        return estimate_inputs(Columns(self._recording).opponent) if recorded is None else recorded

    @functools.cached_property
    def _frames(self) -> list[tuple[InputFrame, InputFrame]]:
        own = itertools.starmap(frame_of, self._recording.inputs.tolist())
        theirs = itertools.starmap(frame_of, self._opponent_inputs.tolist())
        return list(zip(own, theirs, strict=True))

    def _by_side(self, offset: int) -> tuple[InputFrame, InputFrame]:
        frames = self._frames[offset]
        return frames[self.side], frames[1 - self.side]

    def _run_to(self, offset: int) -> Match | None:
        save = min(offset // SAVE_EVERY, len(self._saved) - 1)
        if offset - save * SAVE_EVERY > SAVE_EVERY:
            return None
        match = self._saved[save].copy()
        for step in range(save * SAVE_EVERY, offset):
            match.step(*self._by_side(step))
        ran = match.views()[self.side]
        seen = self._recording.view(offset)
        same = _alike(ran.me, seen.me) and _alike(ran.opponent, seen.opponent)
        return match if same and not match.round_over else None

    def _estimate(self, offset: int) -> Match:
        match = self._start.copy()
        estimate_state(match, self.side, self._recording, offset)
        if offset:  # or a button that was already down would count as a new press
            for fighter, held in zip(match.fighters, self._by_side(offset - 1), strict=True):
                fighter.input.frame = held
        return match


def _alike(ran: FighterView, seen: FighterView) -> bool:
    near = max(abs(ran.x - seen.x), abs(ran.y - seen.y)) <= 1 / POSITION
    return near and all(
        getattr(ran, name) == getattr(seen, name)
        for name in ("health", "state", "move", "move_tick", "since_hurt", "since_jump")
    )
