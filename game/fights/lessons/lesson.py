"""The two halves of a lesson: the player shows an answer, and then tests their ghost."""

import functools
from pathlib import Path
from typing import NamedTuple

from game.ai.reactions import FEWEST_ANSWERS
from game.fighter import TICKS_PER_SECOND, Stage
from game.fights.contestants import Contestant
from game.fights.fight import MatchRunner
from game.fights.lessons.partner import partner
from game.fights.lessons.tally import Tally
from game.fights.lessons.topics import Topic
from game.ghost.habits.choices import STEPS
from game.ghost.habits.finder import Habit, HabitFinder
from game.ghost.habits.keeping import still_kept
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recall.memory import STUDIED_TICKS
from game.ghost.recording import History, Recording, Take

SHOWINGS = 5
MOST_SHOWINGS = 8  # for answers that were mixed, or that have an old one to replace
ENOUGH_ANSWERS = 4  # for a lesson to end before that
AGREEMENT = 0.6  # of the answers must be alike, or they were too mixed
LONGEST_TICKS = 35 * TICKS_PER_SECOND
TESTS = 5  # cues in the swap


class Student(NamedTuple):
    """The ghost that takes a lesson. Without a path, nothing is saved."""

    name: str
    ghost: Ghost
    path: Path | None = None


@functools.lru_cache(maxsize=1)  # the list of lessons asks first, and then the lesson
def _studied(takes: tuple[Take, ...]) -> tuple[HabitFinder, int]:
    """Return a finder that has seen the latest play, and how many ticks that was."""
    _, recordings = History(takes).latest(STUDIED_TICKS)
    return HabitFinder.of(recordings), sum(map(len, recordings))


class Beliefs:
    """Works out a ghost's reactions as its memory does, without building the rest of it."""

    def __init__(self, ghost: Ghost) -> None:
        self._finder, self.ticks = _studied(ghost.takes)

    def reactions(self, after: Recording | None = None) -> list[Habit]:
        """Return those that it has, or would have `after` one more take."""
        finder = self._finder.copy()
        if after:
            finder.study_whole(after, self.ticks)
        return still_kept([habit for habit in finder.all_habits() if habit.is_reaction])


class Lesson:
    """The first half, which is recorded as an ordinary take. Call `update` after each tick."""

    def __init__(
        self, topic: Topic, student: Student, teacher: Contestant, stage: Stage, seed: int
    ) -> None:
        self.topic = topic
        self.student = student
        self.runner = MatchRunner(teacher, partner(topic, seed), stage)
        self.writer = self.runner.record(0, student.path) if student.path else None
        self.tally = Tally(topic, stage)
        self.runner.watch(0, self.tally.watch)
        self.belief: Habit | None = None  # the reaction that these showings have taught
        self.judged = 0  # the showings on which that rests
        self._is_settled = False
        self._beliefs = Beliefs(student.ghost)

    @property
    def goal(self) -> int:
        """The showings that it asks for, as things stand."""
        if self.is_over:
            return max(SHOWINGS, self.judged)
        return max(SHOWINGS, self.judged + 1)

    @property
    def is_over(self) -> bool:
        if self.judged >= (SHOWINGS if self._is_settled else MOST_SHOWINGS):
            return True
        return len(self.tally.recorder) >= LONGEST_TICKS

    @property
    def verdict(self) -> str:
        """What the ghost believes, or why it believes nothing."""
        if self.belief:
            is_older = self.belief.occasions[0].tick < self._beliefs.ticks
            return f"{self.belief.words}, with earlier play" if is_older else self.belief.words
        answers = [showing.deeds[0] for showing in self.tally.finished if showing.deeds]
        if self.judged < SHOWINGS and not self.is_over:
            return "Press only when the cue comes, and answer the same way each time."
        if len(answers) < FEWEST_ANSWERS:
            return "Your ghost has seen too few answers to learn one."
        if max(map(answers.count, answers)) < AGREEMENT * len(answers):
            return "Your answers were too mixed for your ghost to learn one."
        return "You also did that without the cue, so your ghost cannot tell it is an answer."

    def update(self) -> None:
        if len(self.tally.finished) > self.judged or self.is_over:
            self.judge()

    def judge(self) -> None:
        """Find what the ghost would believe if the take ended now."""
        self.judged = len(self.tally.finished)
        habits = self.topic.reactions(self._beliefs.reactions(self.tally.recorder.recording()))
        self.belief = max(filter(self._is_taught, habits), key=self._credit, default=None)
        if self.belief is None:
            self._is_settled = False
            return
        action = self.belief.action
        others = [habit for habit in habits if habit.action != action]
        has_old_answer = any(habit.answers[0].press < self._beliefs.ticks for habit in others)
        is_sure = self.tally.answered_with(action) >= ENOUGH_ANSWERS
        self._is_settled = is_sure and not has_old_answer

    def taught(self) -> Student:
        """Return the student with this take added, whether or not that could be saved."""
        if self.writer:
            take = self.writer.take()
        else:
            take = Take.pack(self.tally.recorder.recording(), "person")
        return self.student._replace(ghost=Ghost((*self.student.ghost.takes, take)))

    def _is_taught(self, habit: Habit) -> bool:
        """Say whether a habit comes from these showings, and most of their answers agree."""
        answers = sum(bool(showing.deeds) for showing in self.tally.finished)
        agrees = self.tally.answered_with(habit.action) >= AGREEMENT * answers
        return agrees and self._shown(habit) >= FEWEST_ANSWERS

    def _credit(self, habit: Habit) -> tuple[bool, float]:
        """Rank a move above a mere step, which often goes with one, and then by evidence."""
        return habit.action not in STEPS, habit.evidence

    def _shown(self, habit: Habit) -> int:
        """Return the number of this lesson's showings that the ghost credits to a habit."""
        presses = [answer.press - self._beliefs.ticks for answer in habit.answers]
        return sum(
            any(showing.tick <= press < showing.end for press in presses)
            for showing in self.tally.finished
        )


class Swap:
    """The second half. Nothing is recorded or learned, so giving cues cannot undo the lesson."""

    def __init__(
        self, lesson: Lesson, belief: Habit, teacher: Contestant, seed: int, reacts: bool = True
    ) -> None:
        """A ghost that never `reacts` is the control, against which lessons are measured."""
        student = lesson.taught()
        stage = lesson.runner.match.stage
        player = GhostPlayer(student.ghost, seed, reacts=reacts)
        self.belief = belief
        self.runner = MatchRunner(teacher, Contestant(student.name, "ghost", player, "live"), stage)
        self.tally = Tally(lesson.topic, stage)
        self.runner.watch(1, self.tally.watch)

    @property
    def answered(self) -> int:
        return sum(self.belief.action in showing.deeds for showing in self.tally.showings[:TESTS])

    @property
    def asked(self) -> int:
        """The cues whose outcome is known."""
        showings = self.tally.showings[:TESTS]
        return sum(showing.is_over or self.belief.action in showing.deeds for showing in showings)

    @property
    def is_over(self) -> bool:
        return len(self.tally.finished) >= TESTS
