"""A training session: choose a lesson or free sparring, record, and meet the ghost."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.bots import BOTS
from game.fighter import BEST_OF_THREE, TICKS_PER_SECOND, Length, Stage, load_stage
from game.fights import MatchRunner, bot, bot_name, fresh_seed, ghost_fighter
from game.fights.debrief import Debrief
from game.fights.lessons.lesson import Student
from game.fights.lessons.topics import Topic
from game.ghost.library import Ghost, TakeWriter, check_recordable, lookup, read_ghost
from game.ghost.style.card import studying_style
from game.spread import Job, Steps
from game.ui.core import App, Dialog, Form, NameEntry, Scene, confirmed, waiting
from game.ui.core.kit import MENU_KEYS, Canvas, Item, Key, option, theme, widgets
from game.ui.fighter.fight import FIGHTER_KEYS, FightScene, HandsOff, MatchConductor, person
from game.ui.fighter.fight.lead_in import LeadIn
from game.ui.fighter.fight.lesson import Classroom, Teaching, lesson_items
from game.ui.fighter.fight.match import MatchScene, fight_student
from game.ui.fighter.fight.setup import draw_stage_preview, stage_item
from game.ui.fighter.library.card import BESIDE_CARD, CardView, Portrait, draw_blank_card
from game.ui.fighter.replay.scene import Replay
from game.ui.fighter.who_is_playing import play_as

PORTRAIT = FRect(BESIDE_CARD.x, 380, BESIDE_CARD.width, 270)


class Recorded(NamedTuple):
    """A session's result: whose it is, their ghost, and the writer of the new take."""

    name: str
    ghost: Ghost  # with the new take last, whether or not that could be saved
    writer: TakeWriter
    stage: Stage


def _making_card(recorded: Recorded) -> Steps[CardView]:
    card = yield from studying_style(recorded.ghost)
    return CardView(recorded.name, card)


class Review(Form):
    """The screen that shows a newly recorded ghost's card, to keep, fight or discard."""

    title = "Meet your ghost"
    area = BESIDE_CARD

    def __init__(self, app: App, recorded: Recorded) -> None:
        super().__init__(app)
        self.recorded = recorded
        self._hands = HandsOff(app.players)
        self._card = Job(_making_card(recorded))
        self._card.work(waiting.WORK_SECONDS)
        self._portrait = Portrait()
        self._is_another = recorded.writer.path != app.profile.path
        app.sound.play("reveal")

    def items(self) -> list[Item]:
        text = "The ghost goes back to how it was before this session."
        discard = confirmed(self.app, "Discard this take?", text, "Discard", self._discard)
        items = [Item("Keep it, and fight it now", self.fight), Item("Keep it", self.close)]
        if self._is_another:
            items.append(Item(f"Keep it, and play as {self.recorded.name}", self._play_as))
        return [*items, Item("Watch the take", self._watch), Item("Discard it", discard)]

    def update(self) -> None:
        self._portrait.figure.animate(1)
        if self._card.work(waiting.WORK_SECONDS):
            self._card.result.update()
        self._hands.update()
        if not self._hands.fighting:
            super().update()

    def keys(self) -> Sequence[Key]:
        return self._hands.guard(*MENU_KEYS, self.back("keep and leave"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._card.done:
            self._card.result.draw(canvas)
        else:
            draw_blank_card(canvas, self.recorded.name, "Studying its play…")
        self._portrait.draw(canvas, PORTRAIT, self.recorded.name, theme.LINE)

    def fight(self) -> None:
        """Fight the new ghost.

        Whoever recorded under another name is not the player, so must not teach their ghost.
        """
        match = MatchScene(self.app, self.runner(), teaches=not self._is_another)
        self.app.replace(self, match)

    def runner(self, length: Length = BEST_OF_THREE) -> MatchRunner:
        name, ghost, _, stage = self.recorded
        opponent = ghost_fighter(name, ghost, fresh_seed())
        return MatchRunner(person(self.app.players), opponent, stage, length)

    def _play_as(self) -> None:
        play_as(self.app, self.recorded.writer.path)
        self.close()

    def _watch(self) -> None:
        name, ghost, *_ = self.recorded
        self.app.push(Replay(self.app, Debrief.of(name, ghost.takes[-1:])))

    def _discard(self) -> None:
        self.recorded.writer.discard()
        self.close()


SECONDS = 60

LENGTHS = (30, SECONDS, 120, 180)


class Session(FightScene):
    """People are recorded against the clock. Each round is saved, so that a crash loses little."""

    def __init__(self, app: App, conductor: MatchConductor, seconds: int) -> None:
        super().__init__(app, conductor.runner, conductor)
        self.length = seconds * TICKS_PER_SECOND
        self.lead_in = LeadIn(self)
        conductor.renderer.camera.frame.width = self.free_width
        conductor.hud.clock = widgets.clock(seconds)

    @property
    def ticks(self) -> int:
        """Recorded so far."""
        return len(self.runner.take_writers[0].recorder)

    def update(self) -> None:
        if self.lead_in.seconds_left:
            self.lead_in.update()
            return
        super().update()
        left = self.length - self.ticks
        self.conductor.hud.clock = widgets.clock(math.ceil(left / TICKS_PER_SECOND))
        if left <= 0:
            self.finish()

    def draw_more(self, canvas: Canvas) -> None:
        if self.lead_in.seconds_left:
            count = f"Recording in {self.lead_in.seconds_left}"
            width = self.free_width
            widgets.announce(canvas, count, (width / 2, 270), 64, theme.TEXT, width)

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return [Item("Finish now", self.finish)] if self.ticks else []


class Training(Session):
    """Free sparring against a bot."""

    def __init__(
        self,
        app: App,
        path: Path,
        partner: str,
        stage: Stage,
        seconds: int = SECONDS,
        then: Callable[[App, Recorded], Scene] = Review,
    ) -> None:
        self._name = lookup.name_of(path)
        runner = MatchRunner(person(app.players, self._name), bot(partner, fresh_seed()), stage)
        self._writer = runner.record(0, path)
        super().__init__(app, MatchConductor(app, runner, endless=True), seconds)
        self._before = read_ghost(path) if path.exists() else Ghost()
        self._then = then

    def tools(self) -> list[Key]:
        return [*FIGHTER_KEYS, self.hitbox_key()]

    def finish(self) -> None:
        ghost = Ghost((*self._before.takes, self._writer.take()))
        recorded = Recorded(self._name, ghost, self._writer, self.runner.match.stage)
        self.app.replace(self, self._then(self.app, recorded))

    def draw_more(self, canvas: Canvas) -> None:
        super().draw_more(canvas)
        if not self.lead_in.seconds_left and self.conductor.phase == "fight":
            self._draw_light(canvas)

    def _draw_light(self, canvas: Canvas) -> None:
        x, y = theme.WIDTH / 2 - 56, 116
        canvas.glow((x, y), 30, theme.RED, 0.5 + 0.3 * math.sin(self.ticks / 10))
        canvas.circle((x, y), 9, theme.RED)
        canvas.text("Recording", (x + 18, y), theme.BODY, weight="black")


def record_new(app: App) -> None:
    def named(name: str) -> None:
        app.push(StudioSetup(app, lookup.path_for(name)))

    app.push(NameEntry(app, "Name the ghost, new or old", named))


class StudioSetup(Form):
    """The menu that sets up a training session."""

    title = "Training session"
    row_height = 52

    def __init__(self, app: App, path: Path) -> None:
        super().__init__(app)
        check_recordable(path)
        self._path = path
        news = "Adds a take to" if path.exists() else "A new ghost:"
        self.subtitle = f"{news} {lookup.name_of(path)}"
        self._partner = "sparring"
        self._stage = load_stage()
        self._seconds = SECONDS
        ghost = read_ghost(path) if path.exists() else Ghost()
        self._student = Student(lookup.name_of(path), ghost, path)
        self._lessons = lesson_items(self._student, self._teach)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        advice = "Play as you always do: the ghost copies your waiting and your mistakes too."
        about = f"{BOTS[self._partner].summary}. {advice}"
        if self.choices.index < len(self._lessons):
            about = "Show your ghost an answer five times. Then you swap, and it does it back."
        draw_stage_preview(canvas, self._stage, about)

    def items(self) -> list[Item]:
        return [
            *self._lessons,
            Item("Free sparring", self._start),
            option("Partner", self, "_partner", {style: bot_name(style) for style in BOTS}),
            option("Length", self, "_seconds", {each: widgets.clock(each) for each in LENGTHS}),
            stage_item(self._stage, partial(setattr, self, "_stage")),
        ]

    def _teach(self, topic: Topic) -> None:
        room = Classroom(self._student, self._stage, fight_student)
        self.app.replace(self, Teaching(self.app, room, topic))

    def _start(self) -> None:
        training = Training(self.app, self._path, self._partner, self._stage, self._seconds)
        self.app.replace(self, training)
