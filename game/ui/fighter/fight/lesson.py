"""A lesson on screen: the player shows an answer, the roles swap, and they keep it or not."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.fighter import TICKS_PER_SECOND, Stage
from game.fights import fresh_seed
from game.fights.lessons.lesson import SHOWINGS, TESTS, Beliefs, Lesson, Student, Swap
from game.fights.lessons.tally import Showing, Tally
from game.fights.lessons.topics import Topic, best_known, least_known, topics
from game.ghost.habits.finder import Habit
from game.input.players import BUTTON_ACTIONS
from game.ui.core import App, Dialog, Scene, confirmed
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, keys_for, theme, widgets
from game.ui.fighter.fight.conductor import MatchConductor
from game.ui.fighter.fight.lead_in import LeadIn
from game.ui.fighter.fight.lesson_board import FRAME, Mark, draw_board, draw_headline, draw_note
from game.ui.fighter.fight.people import HandsOff, person
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.render.painter import GHOST, PLAYER

LULL_TICKS = 8 * TICKS_PER_SECOND  # without a cue, after which the player is told why


class Classroom(NamedTuple):
    """Who is taught and where, and the fight that is offered afterwards, if one is."""

    student: Student
    stage: Stage
    fight: Callable[[App, Student, Stage], Scene] | None = None


def lesson_items(student: Student, start: Callable[[Topic], object]) -> list[Item]:
    """Return a row for each lesson. The one that the ghost knows least comes first."""
    habits = Beliefs(student.ghost).reactions()
    suggested = least_known(habits)
    items = []
    for topic in sorted(topics(), key=lambda topic: topic.name != suggested.name):
        known = best_known(topic, habits)
        value = f"{known.action}: {known.times} of {known.of}" if known else ""
        if topic.name == suggested.name:
            value = "suggested"
        items.append(Item(f"Lesson: {topic.name}", partial(start, topic), value))
    return items


def offer_lessons(app: App, room: Classroom, in_place_of: Scene | None = None) -> None:
    """Ask which lesson to teach, and begin it."""

    def start(topic: Topic) -> None:
        app.replace(in_place_of or dialog, Teaching(app, room, topic))

    items = lesson_items(room.student, start)
    text = "Show it an answer five times, and it does it back."
    dialog = Dialog(app, "Teach your ghost a trick", text, lambda: items)
    app.push(dialog)


class _Half(FightScene):
    """Either half of a lesson. It begins with a pause, in which its order can be read."""

    leave_label = "Leave the lesson"
    lead_in_words = ""
    busy_words = ""
    lull_words = ""

    def __init__(self, app: App, conductor: MatchConductor, tally: Tally) -> None:
        super().__init__(app, conductor.runner, conductor)
        conductor.renderer.shows_health = False
        self.lead_in = LeadIn(self)
        self.tally = tally
        self._answers_heard = 0

    def update(self) -> None:
        if self.lead_in.seconds_left:
            self.lead_in.update()
            return
        super().update()
        answers = sum(mark.filled for mark in self.marks())
        if answers > self._answers_heard:
            self.app.sound.play("menu choose")
        self._answers_heard = answers

    def answer_in(self, showing: Showing) -> str:
        """Return the deed that is marked as an answer, if there is one."""
        return showing.deeds[0] if showing.deeds else ""

    def marks(self) -> list[Mark]:
        marks = []
        for showing in self.tally.showings:
            if answer := self.answer_in(showing):
                marks.append(Mark(answer, theme.GREEN, filled=True))
            elif showing.is_over:
                marks.append(Mark("missed", theme.RED))
            else:
                marks.append(Mark("now!", theme.AMBER))
        return marks

    def draw(self, canvas: Canvas) -> None:
        """Draw the lesson with no health bars, since nobody wins it."""
        self.conductor.renderer.draw(canvas)
        if self.app.scene is not self:
            return
        self.draw_more(canvas)
        self.conductor.draw_call(canvas)
        if self.lead_in.seconds_left:
            words = f"{self.lead_in_words} {self.lead_in.seconds_left}"
            widgets.announce(canvas, words, (FRAME.centerx, 270), 64, theme.TEXT, FRAME.width)
        elif self.tally.ticks_since_cue > LULL_TICKS:
            draw_note(canvas, self.lull_words)
        elif self.tally.busy:
            draw_note(canvas, f"Not counted: {self.tally.busy} that came while {self.busy_words}")


class Teaching(_Half):
    """The partner gives the cue, and the player is recorded."""

    lead_in_words = "Recording in"
    busy_words = "you could not act"
    lull_words = "Your partner needs room. Step back, and wait for it."

    def __init__(self, app: App, room: Classroom, topic: Topic) -> None:
        self.lesson = Lesson(topic, room.student, person(app.players), room.stage, fresh_seed())
        self._room = room
        conductor = MatchConductor(app, self.lesson.runner, frame=FRAME, endless=True)
        super().__init__(app, conductor, self.lesson.tally)

    def update(self) -> None:
        super().update()
        self.lesson.update()
        if self.lesson.is_over:
            self.finish()

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return [dialog.answer("Finish now", self.finish)] if self.tally.recorder else []

    def finish(self) -> None:
        lesson = self.lesson
        lesson.judge()
        if lesson.belief:
            self.app.replace(self, Testing(self.app, self._room, lesson, lesson.belief))
            return
        self.save()
        again = Item("Try again", self._try_again)
        text = lesson.verdict if lesson.judged >= SHOWINGS else "The lesson was cut short."
        self.app.push(LessonEnd(self, self._room, lesson, "No trick yet", text, again))

    def _try_again(self) -> None:
        room = self._room._replace(student=self.lesson.taught())
        self.app.replace(self, Teaching(self.app, room, self.lesson.topic))

    def draw_more(self, canvas: Canvas) -> None:
        lesson = self.lesson
        order = f"When {lesson.topic.name}, what do you do?"
        if lesson.judged >= SHOWINGS and not lesson.is_over:
            order = f"Once more: when {lesson.topic.name}…"
        draw_board(canvas, order, self.marks(), lesson.goal, lesson.verdict)


class Testing(_Half):
    """The player gives the cue, and the ghost answers."""

    lead_in_words = "Swap! Your turn in"
    busy_words = "it could not act"
    lull_words = "Your ghost is waiting for you to give the cue."

    def __init__(self, app: App, room: Classroom, lesson: Lesson, belief: Habit) -> None:
        self.swap = Swap(lesson, belief, person(app.players), fresh_seed())
        self._room = room
        self._lesson = lesson
        looks = PLAYER, GHOST
        conductor = MatchConductor(app, self.swap.runner, frame=FRAME, looks=looks, endless=True)
        super().__init__(app, conductor, self.swap.tally)
        app.sound.play("reveal")

    def update(self) -> None:
        super().update()
        if self.swap.is_over:
            self.finish()

    def answer_in(self, showing: Showing) -> str:
        action = self.swap.belief.action
        return action if action in showing.deeds else ""

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return [dialog.answer("Finish now", self.finish)]

    def finish(self) -> None:
        swap = self.swap
        title = f"Your ghost did it {swap.answered} of {swap.asked} times"
        if not swap.asked:
            title = "Your ghost has a new trick"
        text = f"{swap.belief.words}."
        if self.tally.busy:
            text += f" Not counted: {self.tally.busy} that came while {self.busy_words}."
        again = Item("Test it again", self._test_again)
        self.app.sound.play("win" if 2 * swap.answered > swap.asked else "reveal")
        self.app.push(LessonEnd(self, self._room, self._lesson, title, text, again))

    def _test_again(self) -> None:
        self.app.replace(self, Testing(self.app, self._room, self._lesson, self.swap.belief))

    def draw_more(self, canvas: Canvas) -> None:
        topic = self._lesson.topic
        keys = keys_for(self.app.players, BUTTON_ACTIONS[topic.button])
        order = f"Now you! {topic.order} ({keys})"
        draw_board(canvas, order, self.marks(), TESTS, self.swap.belief.words)


class LessonEnd(Dialog):
    """Says how a lesson went. Backing out keeps its take."""

    def __init__(
        self, half: _Half, room: Classroom, lesson: Lesson, title: str, text: str, again: Item
    ) -> None:
        super().__init__(half.app, "What next?", text, self._items)
        self._headline = title
        self._half = half
        self._room = room._replace(student=lesson.taught())
        self._lesson = lesson
        self._again = again
        self._hands = HandsOff(half.app.players)

    def update(self) -> None:
        self._hands.update()
        if not self._hands.fighting:
            super().update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        draw_headline(canvas, self._headline, theme.CYAN)

    def keys(self) -> Sequence[Key]:
        return self._hands.guard(*MENU_KEYS, Key("menu.back", "leave", self._half.close))

    def _items(self) -> list[Item]:
        app = self.app
        items = [Item("Teach another trick", partial(offer_lessons, app, self._room, self._half))]
        items.insert(1 if self._lesson.belief else 0, self._again)
        if self._room.fight and self._lesson.belief:
            items.insert(0, Item("Keep it, and fight it now", self._fight))
        if not self._lesson.writer:
            return [*items, Item("Leave", self._half.close)]
        text = "The ghost goes back to how it was before this lesson."
        discard = confirmed(app, "Discard this take?", text, "Discard", self._discard)
        return [*items, Item("Keep it", self._half.close), Item("Discard it", discard)]

    def _fight(self) -> None:
        student, stage, fight = self._room
        assert fight
        self.app.replace(self._half, fight(self.app, student, stage))

    def _discard(self) -> None:
        assert self._lesson.writer
        self._lesson.writer.discard()
        self._half.close()
