"""Notices when a ghost visibly repeats its player: a run of deeds to one beat, or an answer."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

import numpy as np

from game.ai.controller import Explanation
from game.fighter import NEUTRAL, FightView, InputFrame, Stage
from game.ghost.habits.choices import LOOK_AHEAD, choices, steps
from game.ghost.habits.finder import Habit
from game.ghost.habits.telling import DULL_BELOW, how_telling
from game.ghost.player import GhostPlayer
from game.ghost.recall.decision import Recollection
from game.ghost.recall.phrases import in_rhythm
from game.ghost.recording import Columns, Deeds, Recorder, Recording, begins

LOOK_BACK = 150  # ticks
SETTLING = 6  # ticks from a press until its deed can be seen
MARGIN = 30  # ticks of a clip, before the first deed and after the last
FEWEST, MOST = 3, 5  # deeds in a copy
# How much a deed says about who is playing, where that is not 1. Everyone jabs and jumps.
TELLING = {"jab": 0.4, "cross": 0.3, "roundhouse": 0.3, "jump": 0.5, "air kick": 0.7, "crouch": 1.5}
DISTINCT = 2.0
CERTAINTY_WEIGHT = 0.25  # enough to choose among equally telling answers, and no more
ANSWER_SETTLING = SETTLING + LOOK_AHEAD  # a step must last, to count as one
CUE_LEAD = 40  # ticks before a cue is noticed, in which it can be seen coming


class Copy(NamedTuple):
    deeds: tuple[str, ...]
    after_knockdown: bool
    ticks: int  # from the first deed, or the cue, to the last deed
    source: int  # the tick of the press for the last one, in the ghost's history
    copied_at: int  # and in the fight
    answer: Habit | None = None  # if the deed answers a cue
    told: Explanation | None = None  # what the ghost said of it at the time

    @property
    def distinctness(self) -> float:
        """A deed that is repeated says less each time, or mashing would say most."""
        if self.answer:
            telling = how_telling(self.answer) / DULL_BELOW
            return DISTINCT * telling + CERTAINTY_WEIGHT * self.answer.certainty
        counts = Counter(self.deeds).items()
        return (
            sum(TELLING.get(deed, 1) * count**0.6 for deed, count in counts) + self.after_knockdown
        )

    @property
    def words(self) -> str:
        runs = [(deed, len(list(run))) for deed, run in groupby(self.deeds)]
        listed = ", ".join(deed + f" ×{count}" * (count > 1) for deed, count in runs)
        return listed + " after a knockdown" * self.after_knockdown


class Copies:
    """Give `watch` the ghost's side of the fight."""

    def __init__(self, ghost: GhostPlayer, stage: Stage) -> None:
        self.best: Copy | None = None
        self.fresh: Copy | None = None  # found on this very tick
        self._ghost, self._fight = ghost, Recorder(stage)
        self._last = NEUTRAL
        self._due: dict[int, int] = {}  # by the tick on which to look: the source of a press
        self._answering: Recollection | None = None
        self._answers_due: dict[int, Copy] = {}  # likewise: an answer, if it comes out

    def watch(self, view: FightView, frame: InputFrame) -> None:
        now, self.fresh = len(self._fight), None
        self._fight.record(view, frame)
        pressed = int(frame.buttons) & ~int(self._last.buttons) or frame.y < 0 <= self._last.y
        self._last = frame
        if pressed and (source := self._ghost.copying) is not None:
            self._due[now + SETTLING] = source
        self._note_answer(now)
        if now in self._due:
            self._found(self._compare(self._due.pop(now), now - SETTLING))
        if (answer := self._answers_due.pop(now, None)) and self._came_out(answer):
            self._found(answer)

    def clips(self, copy: Copy, before: int = 0, after: int = 0) -> tuple[Recording, Recording]:
        """The player's moment, and the ghost's."""
        before, after, at = before or copy.ticks + MARGIN, after or 2 * MARGIN, copy.copied_at
        own = self._fight.recording(max(0, at - before), at + after + 1)
        return self._ghost.history.clip(copy.source, before, after), own

    def _found(self, copy: Copy | None) -> None:
        self.fresh = copy
        if copy and (not self.best or copy.distinctness > self.best.distinctness):
            self.best = copy

    def _note_answer(self, now: int) -> None:
        """Note an answer that begins on this tick, unless the habit may well be chance."""
        decision = self._ghost.answering
        began = decision is not self._answering
        self._answering = decision
        if not (began and decision and decision.reaction) or decision.reaction.evidence < 0:
            return
        habit = decision.reaction
        delays = [each.answer.press - each.tick for each in habit.occasions if each.answer]
        source = decision.copied.memory.start + decision.copied.tick
        copy = Copy((habit.action,), False, max(0, *delays) + CUE_LEAD, source, now, habit)
        self._answers_due[now + ANSWER_SETTLING] = copy._replace(told=self._ghost.explain())

    def _came_out(self, answer: Copy) -> bool:
        since = Columns(self._fight.recording(answer.copied_at, len(self._fight)))
        made = choices(since) + steps(since)
        return any(choice.action == answer.deeds[0] and choice.tick <= SETTLING for choice in made)

    def _compare(self, source: int, at: int) -> Copy | None:
        clips = self.clips(Copy((), False, 0, source, at), LOOK_BACK, SETTLING)
        theirs, own = map(_deeds, clips)
        if not own or own[-1][0] < len(clips[1]) - SETTLING - 1:  # the press did nothing
            return None
        for count in range(min(MOST, len(theirs), len(own)), FEWEST - 1, -1):
            (then, did), (now, does) = (zip(*each[-count:], strict=True) for each in (theirs, own))
            if did == does and in_rhythm(then, now):
                pairs = zip(clips, (then[0], now[0]), strict=True)
                floored = all(Columns(clip).opponent.down[tick:].any() for clip, tick in pairs)
                taunts = floored and set(does) <= {"crouch", "jump", "dash", "parry"}
                ticks = now[-1] - now[0]
                return Copy(does, taunts, ticks, source, at, told=self._ghost.explain())
        return None


def _deeds(clip: Recording) -> list[tuple[int, str]]:
    me = Columns(clip).me
    deeds = Deeds(me)
    crouch = begins(me.state == "crouch") & (me.since_landing > SETTLING)
    for tick in np.flatnonzero(deeds.move):  # holding down to aim an attack is no crouch
        crouch[max(0, tick - SETTLING) : tick] = False
    masks = {
        "jump": deeds.jump | deeds.air_jump | deeds.wall_jump,
        "dash": deeds.dash,
        "crouch": crouch,
    }
    found = [(tick, word) for word, mask in masks.items() for tick in np.flatnonzero(mask).tolist()]
    return sorted(found + [(t, str(me.move[t])) for t in np.flatnonzero(deeds.move).tolist()])
