"""What the ghost has seen its player do: moments that it can be asked for, and their reactions."""

import itertools
from collections import deque

import numpy as np

from game.ai.recall_ghost import CLIP_TICKS, STRIDE, RecallGhost
from game.fighter import TICKS_PER_SECOND, FightView
from game.fighter.inputs import InputFrame, frame_of
from game.fighter.view import LONG_AGO
from game.ghost.habits.choices import LOOK_AHEAD, actions
from game.ghost.habits.finder import Habit, HabitFinder
from game.ghost.habits.keeping import still_kept
from game.ghost.rating.actions import ATTACKS, ClipAction, aimed_on_time
from game.ghost.recall.climbs import Climbs
from game.ghost.recall.features import features
from game.ghost.recall.notes import BUSY, CONTEXTS, Notes
from game.ghost.recall.phrases import Phrases, keys_pressed
from game.ghost.recall.reach import Reach
from game.ghost.recall.recency import Recency
from game.ghost.recording import (
    Floats,
    History,
    Mask,
    Recorder,
    Recording,
    attended_spans,
)
from game.ghost.senses import Percept, percepts
from game.spread import Steps

STUDIED_TICKS = 15 * 60 * TICKS_PER_SECOND  # of the latest play, which is enough to fill a memory
MIX_TICKS = 4 * 60 * TICKS_PER_SECOND  # of the latest play, from which the mix of actions is taken
MOSTLY = 0.6
BLOCK_TICKS = 40  # of live play are studied at once
SEARCH_EVERY = 5  # ticks of live play, from the search for one action's reactions to the next


class Memory:
    """The latest play of a history, which grows as the player is watched."""

    answering: Mask  # for each tick, whether it is of an answer, which only its cue may call up
    reach: Reach
    mix: Floats  # how often the player has lately taken each action in each context

    def __init__(self, history: History, reacts: bool = True) -> None:
        """One that never `reacts` is the control, against which reactions are measured.

        It knows nothing of the history until its steps of `studying` have been taken.
        """
        self.history = history
        self.moments = RecallGhost[Percept, InputFrame](features, split=True)
        self.notes = Notes.blank(0)
        self.answering = np.zeros(0, bool)
        self.phrases = Phrases()
        self.climbs = Climbs()
        self.recency = Recency()
        self.reactions: list[Habit] = []  # those that the player still keeps
        self._finder = HabitFinder()
        self._reactions: dict[str, list[Habit]] = {action: [] for action in actions()}
        self._chosen_when_searched = dict.fromkeys(actions(), 0)
        self._reacts = reacts
        self._live: Recorder | None = None  # the unbroken stretch that is being watched
        self._live_studied = 0
        self._last_round_tick = 0
        self._watched = 0
        self.start, recordings = history.latest(STUDIED_TICKS)  # the history's tick of its first
        self._unstudied = deque(recordings)
        self._ready = False

    def __len__(self) -> int:
        return len(self.moments.commands)

    # Learning

    def learn(self, view: FightView, frame: InputFrame) -> None:
        """Watch one tick of the player. The work is spread out, so that no frame is dropped."""
        if self._live is None or view.round_tick != self._last_round_tick + 1:
            self._end_stretch()
            self._live = Recorder(view.stage)
        self._live.record(view, frame)
        self._last_round_tick = view.round_tick
        self._watched += 1
        if len(self._live) >= self._live_studied + BLOCK_TICKS + LOOK_AHEAD:
            self._study_live(self._live, self._live_studied + BLOCK_TICKS)
        elif len(self._live) == self._live_studied + LOOK_AHEAD + 1:
            self._take_stock()
        elif self._watched % SEARCH_EVERY == 0:
            self._search(actions()[self._watched // SEARCH_EVERY % len(actions())])

    def catch_up(self) -> None:
        """Finish with everything that has been watched, at once."""
        self._end_stretch()
        for action in actions():
            self._search(action)
        self._take_stock()

    def _end_stretch(self) -> None:
        if self._live:
            self._study_live(self._live, len(self._live))
        self.moments.cut()
        self._live = None
        self._live_studied = 0

    def _study_live(self, live: Recorder, stop: int) -> None:
        first = max(0, self._live_studied - LONG_AGO)  # as far back as the senses reach
        self._study(live.recording(first), range(self._live_studied - first, stop - first))
        self._live_studied = stop

    def studying(self) -> Steps[None]:
        """Study the history that it was given, or what is left of it."""
        if self._ready:
            return
        while self._unstudied:
            self._study_recording(self._unstudied.popleft())
            yield
        self._end_stretch()
        for action in actions():
            self._search(action)
            yield
        self._take_stock()
        self._ready = True

    def _study_recording(self, recording: Recording) -> None:
        done = 0
        for span in attended_spans(recording):
            self._skip(recording.clip(range(done, span.start)))
            self._study(recording.clip(span), range(len(span)))
            done = span.stop
        self._skip(recording.clip(range(done, len(recording))))

    def _skip(self, absence: Recording) -> None:
        self.moments.cut(itertools.starmap(frame_of, absence.inputs.tolist()))
        self.notes = self.notes.followed_by(Notes.blank(len(absence)))

    def _study(self, stretch: Recording, ticks: range) -> None:
        """Learn these ticks of an unbroken stretch. The rest is what came before and after."""
        start = len(self) - ticks.start  # the memory's tick of the stretch's first
        moments = np.array(ticks[::STRIDE])
        senses = percepts(stretch, moments)
        inputs = aimed_on_time(stretch.inputs)
        frames = itertools.starmap(frame_of, inputs[ticks.start : ticks.stop].tolist())
        self.moments.study(np.array(features(senses)).T, frames)
        self.notes = self.notes.followed_by(Notes.of(senses, inputs, ticks))
        self.answering = np.pad(self.answering, (0, len(self) - len(self.answering)))
        pressed = keys_pressed(inputs, moments)
        self.phrases.study(start + moments, pressed)
        self.recency.study(start + moments, pressed)
        self.climbs.study(start + moments, senses)
        if self._reacts:
            self._finder.study(stretch, ticks, senses, start)

    def _search(self, action: str) -> None:
        """Look for the reactions that end in one action, unless there can be nothing new."""
        chosen = len(self._finder.presses(action))
        if self._reactions[action] or chosen > self._chosen_when_searched[action]:
            self._chosen_when_searched[action] = chosen
            found = [habit for habit in self._finder.habits(action) if habit.is_reaction]
            if found != self._reactions[action]:
                self._reactions[action] = found
                self.reactions = still_kept([*itertools.chain(*self._reactions.values())])

    def _take_stock(self) -> None:
        """Work out what recall may copy, where the player attacks, and their mix of actions."""
        notes = self.notes
        self.answering = self._mark_answers()

        attacks = np.flatnonzero(ATTACKS[notes.action] & (notes.context != BUSY))
        places = np.column_stack((notes.gap[attacks], notes.rise[attacks]))
        self.reach = Reach(notes.action[attacks], notes.footing[attacks], places)

        ticks = np.arange(max(0, len(self) - MIX_TICKS), len(self), STRIDE)
        ticks = ticks[(notes.context[ticks] != BUSY) & ~self.answering[ticks]]
        cells = notes.context[ticks] * len(ClipAction) + notes.action[ticks]
        counts = np.bincount(cells, np.exp(-self.recency.of(ticks)), CONTEXTS * len(ClipAction))
        self.mix = counts.reshape(CONTEXTS, len(ClipAction)).astype(float)

    def _mark_answers(self) -> Mask:
        """Return the ticks of each answer. A move that is mostly an answer counts as one always.

        Its other uses are likely to be answers that came late, or too long ago to be counted.
        """
        answering = np.zeros(len(self), bool)
        for habit in itertools.chain(*self._reactions.values()):
            for answer in habit.answers:
                answering[max(0, answer.press - CLIP_TICKS + 1) : answer.end] = True
        for action, habits in self._reactions.items():
            if habits:
                presses = self._finder.presses(action)
                since = min(habit.occasions[0].tick for habit in habits) - CLIP_TICKS
                if answering[presses[presses >= since].clip(max=len(self) - 1)].mean() >= MOSTLY:
                    around = presses[:, None] + np.arange(1 - CLIP_TICKS, CLIP_TICKS)
                    answering[around.clip(0, len(self) - 1)] = True
        return answering
