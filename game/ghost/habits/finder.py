"""The one finder of habits, for the ghost, the card and the coach."""

import bisect
import copy
import functools
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from game.ai.reactions import NOTHING, Rule, RuleFinder
from game.ai.recall_ghost import STRIDE
from game.fighter import CLOSE, FAR, THREAT
from game.ghost.habits import cues
from game.ghost.habits.choices import (
    Choice,
    action_words,
    actions,
    choices,
    is_free,
    is_possible,
    press_of,
    steps,
)
from game.ghost.habits.cues import Cue
from game.ghost.recording import Columns, Floats, Recording, Ticks, attended_spans
from game.ghost.senses import Percept, percepts
from game.intervals import wilson

BEAT = 32  # the most ticks from one choice of an answer to the next
LONGEST_ANSWER = 5  # choices
AGREEMENT = 0.6  # of the answers must go on alike, for what follows to be part of the habit
FOLLOW_THROUGH = 10  # ticks of an answer after its last press
LAPSE = 5, 12  # the misses in a row that end a habit: as many as its answers, within these bounds


class Answer(NamedTuple):
    """What a player did about a cue. Ticks are counted as the finder was given them."""

    choice: Choice
    press: int
    end: int


class Occasion(NamedTuple):
    """One time that a cue came while the player was free to answer it."""

    tick: int
    answer: Answer | None


class Habit(NamedTuple):
    """What a player does after a cue. It is a reaction unless the cue is their own doing."""

    cue: Cue
    deeds: tuple[str, ...]  # the action, and those that usually follow it
    occasions: tuple[Occasion, ...]  # since they took it up, the oldest first
    evidence: float  # the log of the odds against chance

    @property
    def action(self) -> str:
        return self.deeds[0]

    @property
    def is_reaction(self) -> bool:
        """Whether it answers something that the opponent does. Mere range is left to recall."""
        event = self.cue.event
        is_mere_range = event.id in ("their place", "their rest") and not self.cue.heading.way
        return not (event.own or is_mere_range)

    @property
    def lapsed(self) -> bool:
        """Whether the player seems to have dropped it."""
        misses = int(np.clip(self.times, *LAPSE))
        return not any(occasion.answer for occasion in self.occasions[-misses:])

    @property
    def answers(self) -> list[Answer]:
        return [occasion.answer for occasion in self.occasions if occasion.answer]

    @property
    def times(self) -> int:
        return len(self.answers)

    @property
    def of(self) -> int:
        return len(self.occasions)

    @property
    def certainty(self) -> float:
        """Wilson's lower bound on the share, so that 9 of 11 outranks 4 of 4."""
        return wilson(self.times, self.of)[0]

    @property
    def claim(self) -> str:
        return claim(self.cue.words, self.action)

    @property
    def words(self) -> str:
        return f"{self.claim}: {self.times} of {self.of}"


class HabitFinder:
    """Give it play with `study`, and then ask for the `habits` that end in each action."""

    def __init__(self, trials: int = 24, also: tuple[Cue, ...] = ()) -> None:
        """Try the usual cues and `also` these. Only the latest `trials` of each count."""
        self._also = also
        self._cues = (*cues.cues(), *also)
        log_priors = np.append(_log_priors(), [cue.log_prior for cue in also])
        self._rules = RuleFinder(log_priors, len(actions()), trials)
        self._ticks: list[int] = []  # of each moment
        self._moments: list[int] = []  # of each choice
        self._choices: list[Choice] = []
        self._presses: list[int] = []
        self._presses_of: dict[str, list[int]] = {action: [] for action in actions()}

    @classmethod
    def of(cls, recordings: Iterable[Recording], trials: int = 24) -> "HabitFinder":
        """Study whole recordings, whose ticks are counted on from one to the next."""
        finder = cls(trials)
        start = 0
        for recording in recordings:
            finder.study_whole(recording, start)
            start += len(recording)
        return finder

    def copy(self) -> "HabitFinder":
        """Return a finder that can study more, while this one stays as it is."""
        twin = copy.copy(self)
        twin._rules = copy.deepcopy(self._rules)
        twin._ticks = list(self._ticks)
        twin._moments = list(self._moments)
        twin._choices = list(self._choices)
        twin._presses = list(self._presses)
        twin._presses_of = {action: list(ticks) for action, ticks in self._presses_of.items()}
        return twin

    def study_whole(self, recording: Recording, start: int) -> None:
        """Take in a recording, whose first tick is to count as `start`."""
        for span in attended_spans(recording):
            stretch = recording.clip(span)
            ticks = range(len(span))
            senses = percepts(stretch, np.array(ticks[::STRIDE]))
            self.study(stretch, ticks, senses, start + span.start)

    def study(self, stretch: Recording, ticks: range, senses: Percept, start: int) -> None:
        """Take in these ticks of an unbroken stretch, whose first tick is to count as `start`.

        `senses` is of every STRIDEth of them.
        """
        moments = ticks[::STRIDE]
        pressed = np.full(len(moments), NOTHING)
        seen = Columns(stretch)
        for choice in sorted(choices(seen) + steps(seen)):
            moment = (choice.tick - ticks.start + 1) // STRIDE  # the first at which it shows
            if 0 <= moment < len(moments) and choice.action in actions():
                pressed[moment] = actions().index(choice.action)
                self._moments.append(len(self._ticks) + moment)
                self._choices.append(choice._replace(tick=start + choice.tick))
                self._presses.append(start + press_of(choice, stretch))
                self._presses_of[choice.action].append(self._presses[-1])
        self._ticks += (start + tick for tick in moments)
        me = senses.me_just_now  # as it was when it chose
        free = np.array([is_free(me) & is_possible(action, me) for action in actions()])
        band = np.digitize(senses.gap, (CLOSE, THREAT, FAR))
        situations = 2 * band + is_free(senses.me_earlier)
        held = cues.all_that_hold(senses)
        if self._also:
            held = np.vstack((held, [cues.when_it_holds(cue, senses) for cue in self._also]))
        self._rules.watch(held, pressed, free, situations)

    def habits(self, action: str) -> list[Habit]:
        return list(map(self._habit, self._rules.rules(actions().index(action))))

    def presses(self, action: str) -> Ticks:
        """Return the tick of each press that made this action."""
        return np.array(self._presses_of[action], int)

    def all_habits(self) -> list[Habit]:
        return [habit for action in actions() for habit in self.habits(action)]

    def _habit(self, rule: Rule) -> Habit:
        firsts = {
            trial: self._start_of_run(bisect.bisect(self._moments, trial.answer) - 1)
            for trial in rule.trials
            if trial.answer is not None
        }
        runs = {trial: self._run_from(first) for trial, first in firsts.items()}
        deeds = _usual_start(list(runs.values()))
        occasions = []
        for trial in rule.trials:
            answer = None
            if trial in firsts:
                first = firsts[trial]
                last = first + _shared_length(runs[trial], deeds) - 1
                end = self._choices[last].tick + FOLLOW_THROUGH
                end += (end - self._ticks[trial.onset]) % STRIDE  # so that recall can go on from it
                answer = Answer(self._choices[first], self._presses[first], end)
            occasions.append(Occasion(self._ticks[trial.onset], answer))
        return Habit(self._cues[rule.cue], deeds, tuple(occasions), rule.evidence)

    def _start_of_run(self, number: int) -> int:
        """Return the crouch with which a taunt began, which may be just before its cue."""
        choice = self._choices[number]
        if number and choice.action == "crouch":
            earlier = self._choices[number - 1]
            if earlier.action == choice.action and choice.tick - earlier.tick <= BEAT:
                return number - 1
        return number

    def _run_from(self, first: int) -> tuple[str, ...]:
        """Return the action of this choice, and of those that follow it without a pause."""
        run = [self._choices[first]]
        for choice in self._choices[first + 1 : first + LONGEST_ANSWER]:
            if choice.tick - run[-1].tick > BEAT:
                break
            run.append(choice)
        return tuple(choice.action for choice in run)


def claim(cue_words: str, action: str) -> str:
    """Return the sentence that says what a player does after a cue."""
    return f"{cue_words.capitalize()}, you {action_words(action)}"


@functools.cache
def _log_priors() -> Floats:
    return np.array([cue.log_prior for cue in cues.cues()])


def _usual_start(runs: Sequence[tuple[str, ...]]) -> tuple[str, ...]:
    """Return the longest start that most of these runs share."""
    starts = Counter(run[:length] for run in runs for length in range(1, len(run) + 1))
    return max((start for start in starts if starts[start] >= AGREEMENT * len(runs)), key=len)


def _shared_length(run: tuple[str, ...], deeds: tuple[str, ...]) -> int:
    return max(length for length in range(1, len(deeds) + 1) if run[:length] == deeds[:length])
