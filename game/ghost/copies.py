"""Notices when a ghost visibly repeats its player: a run of deeds to one beat, or an answer."""

from itertools import takewhile
from typing import NamedTuple

from game.ai.controller import Explanation
from game.fighter import NEUTRAL, FightView, InputFrame, Stage
from game.ghost.habits.choices import LOOK_AHEAD, choices, steps
from game.ghost.habits.finder import Habit
from game.ghost.habits.telling import DULL_BELOW, how_telling
from game.ghost.player import GhostPlayer
from game.ghost.recall.decision import Recollection
from game.ghost.recall.phrases import in_rhythm
from game.ghost.recording import Columns, Recorder, Recording
from game.ghost.style.runs import (
    DISTINCT,
    FEWEST,
    GESTURES,
    MOST,
    SETTLING,
    deeds_in,
    distinctness,
    run_words,
)

LOOK_BACK = 150  # ticks
MARGIN = 30  # ticks of a clip, before the first deed and after the last
CERTAINTY_WEIGHT = 0.25  # enough to choose among equally telling answers, and no more
LENGTH_WEIGHT = 0.5  # for each deed of an answer after its first
ANSWER_SETTLING = SETTLING + LOOK_AHEAD  # a step must last, to count as one
CUE_LEAD = 40  # ticks before a cue is noticed, in which it can be seen coming


class Copy(NamedTuple):
    """Something that the ghost has just done as its player did, and where each of them did it."""

    deeds: tuple[str, ...]
    after_knockdown: bool
    ticks: int  # from the first deed to the last, or from the cue to its answer
    source: int  # the tick of the press for that deed, in the ghost's history
    copied_at: int  # and in the fight
    answer: Habit | None = None  # if the deed answers a cue
    told: Explanation | None = None  # what the ghost said of it at the time
    goes_on: int = 0  # ticks for which an answer of several deeds lasts

    @property
    def distinctness(self) -> float:
        if self.answer:
            telling = how_telling(self.answer) / DULL_BELOW
            length = LENGTH_WEIGHT * (len(self.deeds) - 1)
            return DISTINCT * telling + length + CERTAINTY_WEIGHT * self.answer.certainty
        return distinctness(self.deeds) + self.after_knockdown

    @property
    def words(self) -> str:
        return run_words(self.deeds, self.after_knockdown)


class Copies:
    """Give `watch` the ghost's side of the fight."""

    def __init__(self, ghost: GhostPlayer, stage: Stage) -> None:
        self.best: Copy | None = None
        self.fresh: Copy | None = None  # found on this very tick
        self._ghost = ghost
        self._fight = Recorder(stage)
        self._last = NEUTRAL
        self._due: dict[int, int] = {}  # by the tick on which to look: the source of a press
        self._answering: Recollection | None = None
        self._answers_due: dict[int, Copy] = {}  # likewise: an answer, if it comes out

    def watch(self, view: FightView, frame: InputFrame) -> None:
        now = len(self._fight)
        self.fresh = None
        self._fight.record(view, frame)
        pressed = int(frame.buttons) & ~int(self._last.buttons) or frame.y < 0 <= self._last.y
        self._last = frame
        if pressed and (source := self._ghost.copying) is not None:
            self._due[now + SETTLING] = source
        self._note_answer(now)
        if now in self._due:
            self._found(self._compare(self._due.pop(now), now - SETTLING))
        if (answer := self._answers_due.pop(now, None)) and (deeds := self._came_out(answer)):
            self._found(answer._replace(deeds=deeds))

    def clips(self, copy: Copy, before: int = 0, after: int = 0) -> tuple[Recording, Recording]:
        """Return the player's moment, and the ghost's copy of it."""
        before = before or copy.ticks + MARGIN
        after = after or copy.goes_on + 2 * MARGIN
        at = copy.copied_at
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
        goes_on = 0
        if len(habit.deeds) > 1:
            goes_on = max(answer.end - answer.press for answer in habit.answers)
        lead = max(0, *delays) + CUE_LEAD
        told = self._ghost.explain()
        copy = Copy(habit.deeds, False, lead, source, now, habit, told, goes_on)
        self._answers_due[now + goes_on + ANSWER_SETTLING] = copy

    def _came_out(self, answer: Copy) -> tuple[str, ...]:
        """Return as much of the answer as the ghost really gave."""
        since = Columns(self._fight.recording(answer.copied_at, len(self._fight)))
        made = sorted(choices(since) + steps(since))
        for first, choice in enumerate(made):
            if choice.action == answer.deeds[0] and choice.tick <= SETTLING:
                pairs = zip(answer.deeds, (each.action for each in made[first:]), strict=False)
                return tuple(deed for deed, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        return ()

    def _compare(self, source: int, at: int) -> Copy | None:
        clips = self.clips(Copy((), False, 0, source, at), LOOK_BACK, SETTLING)
        theirs, own = map(deeds_in, clips)
        if not own or own[-1][0] < len(clips[1]) - SETTLING - 1:  # the press did nothing
            return None
        for count in range(min(MOST, len(theirs), len(own)), FEWEST - 1, -1):
            (then, did), (now, does) = (zip(*each[-count:], strict=True) for each in (theirs, own))
            if did == does and in_rhythm(then, now):
                pairs = zip(clips, (then[0], now[0]), strict=True)
                floored = all(Columns(clip).opponent.down[tick:].any() for clip, tick in pairs)
                taunts = floored and set(does) <= GESTURES
                ticks = now[-1] - now[0]
                return Copy(does, taunts, ticks, source, at, told=self._ghost.explain())
        return None
