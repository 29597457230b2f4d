"""One stranger after another: a name, the controls, a minute's recording, a card and a fight."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.bots import Dummy
from game.fighter import TICKS_PER_SECOND, Length, load_stage
from game.fights import Contestant, MatchRunner
from game.fights.lesson import STEPS, Lesson, Step
from game.ghost.library import Handle, TakeWriter, lookup
from game.ghost.truce import ControlsUsed
from game.ui.core import App, Dialog, Scene, ask
from game.ui.core.kit import Canvas, Column, Item, Key, keys_for, theme, widgets
from game.ui.core.name_entry import NameEntry
from game.ui.fighter.fight.brain_panel import GhostSwitches
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import FIGHTER_KEYS, HandsOff, person
from game.ui.fighter.fight.prompt import Prompt
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.library.share import Share
from game.ui.fighter.studio import Review, Training
from game.ui.fighter.title_fight import TitleFight

IDLE_TICKS = 30 * TICKS_PER_SECOND  # with no input: a turn is given up, and then the show returns
RESULT_TICKS = 8 * TICKS_PER_SECOND
ONE_ROUND = Length(1, 40)
TURN = (
    "Enter your name",
    "Learn the controls",
    "Spar for a minute",
    "See your style",
    "Fight your ghost",
)


class Queue(Scene):
    """The welcome screen. A person's turn is played out in the scenes above it."""

    def __init__(self, app: App, show: Callable[[App], Scene] | None = None) -> None:
        super().__init__(app)
        self._show = show
        self._title_fight = TitleFight(app)
        self._waited = 0
        self._hands: HandsOff | None = None

    def update(self) -> None:
        self._title_fight.update()
        self._waited = min(self._waited + 1, self.app.players.state.idle_ticks)
        if self._hands:
            self._hands.update()
        if self.app.players.state.pointer.clicked:
            self.begin_turn()
        elif self._waited >= IDLE_TICKS and self._show:
            self.app.replace(self, self._show(self.app))

    def begin_turn(self) -> None:
        self.app.push(NameEntry(self.app, "What shall we call your ghost?", self._named))

    def wait(self) -> None:
        if self.app.players.state.idle_ticks >= IDLE_TICKS:
            self.app.close_above(self)

    def resume(self) -> None:
        self._waited = 0
        self._hands = HandsOff(self.app.players)

    def recover(self) -> bool:
        self._title_fight = TitleFight(self.app)
        return True

    def keys(self) -> Sequence[Key]:
        keys = Key("menu.confirm", "start", self.begin_turn), self.back("leave")
        return self._hands.guard(*keys) if self._hands else keys

    def draw(self, canvas: Canvas) -> None:
        self._title_fight.draw(canvas)
        column = Column(canvas, (60, 62, 420, 560))
        for words, color in ("Make your", theme.TEXT), ("own ghost", theme.CYAN):
            canvas.text(words, column.room(66).midleft, 64, color, "black")
        column.room(16)
        column.line("It takes under three minutes.", 24, theme.DIM)
        column.room(24)
        for number, step in enumerate(TURN, start=1):
            x, y = column.room(52).midleft
            canvas.circle((x + 18, y), 18, theme.LINE)
            canvas.text(str(number), (x + 18, y), weight="black", anchor="center")
            canvas.text(step, (x + 50, y), theme.LARGE, weight="bold")
        column.room(38)
        keys = keys_for(self.app.players, "menu.confirm")
        column.line(f"Press {keys} to start", theme.HEADING, theme.AMBER, "black")

    def _named(self, name: str) -> None:
        """A newcomer never adds to someone else's ghost."""
        free = lookup.free_name(name)
        if free != name:
            self.app.notices.toast(f"The name {name} is taken, so your ghost is {free}.")
        path = lookup.path_for(free)
        text = (
            "The host may post a page of this evening's ghosts, each with its name, its card "
            "and its file. You can play either way."
        )
        yes = "Yes, share it", partial(self._begin_lesson, path, False)
        no = "No, keep it off the page", partial(self._begin_lesson, path, True)
        ask(self.app, "May we share your ghost?", text, yes, no)

    def _begin_lesson(self, path: Path, private: bool) -> None:
        def training() -> Training:
            ghost = Handle(path, new=True)
            scene = Training(self.app, ghost.path, "sparring", load_stage(), then=Card)
            writer = scene.runner.take_writers[0]
            writer.ghost, writer.private = ghost, private
            return scene

        self.app.push(Tutorial(self.app, training))


class Card(Review):
    def items(self) -> list[Item]:
        return [
            Item("Fight your ghost", self.fight),
            *_share(self.app, self.recorded.writer),
            Item("I'm done", self.close),
        ]

    def fight(self) -> None:
        last = LastFight(self.app, self.runner(ONE_ROUND), self.recorded.writer)
        self.app.replace(self, last)


class LastFight(FightScene):
    def __init__(self, app: App, runner: MatchRunner, writer: TakeWriter) -> None:
        super().__init__(app, runner)
        self._writer = writer
        self._switches = GhostSwitches(app, runner, lambda: self.brain)
        self._result: Results | None = None
        self._shown = 0  # ticks of the result, which goes by itself unless they look further

    def tools(self) -> list[Key]:
        return [*FIGHTER_KEYS, self.brain_key(), *self._switches.keys(), self.hitbox_key()]

    def pause_items(self, dialog: Dialog) -> list[Item]:
        return self._switches.items()

    def finish(self) -> None:
        done = Item("Next person, please", self.close)
        items = [*_share(self.app, self._writer), done]
        self._result = Results(self.app, self.display, lambda: items)
        self.app.push(self._result)

    def wait(self) -> None:
        self._shown = self._shown + 1 if self.app.scene is self._result else 0
        if self._shown > RESULT_TICKS:
            self.close()


def _share(app: App, writer: TakeWriter) -> list[Item]:
    share = Item("Share: take it home", lambda: app.push(Share(app, writer.path)))
    return [share] if writer.saved else []


MOST_TICKS = 30 * TICKS_PER_SECOND  # there are people waiting
PRAISE_TICKS = 120


class Tutorial(Scene):
    """Learn the controls by doing them, against a partner who only stands there."""

    def __init__(self, app: App, then: Callable[[], Scene]) -> None:
        super().__init__(app)
        runner = MatchRunner(
            person(app.players), Contestant("Dummy", "script", Dummy()), load_stage()
        )
        self.display = MatchDisplay(app, runner, endless=True)
        self._lesson = Lesson(ControlsUsed())
        runner.watch(0, lambda _, frame: self._lesson.used.note(frame))
        self._prompt = Prompt(app, self._lesson)
        self._then = then
        self._ticks_left = MOST_TICKS

    @property
    def todo(self) -> list[Step]:
        return [step for step in STEPS if not self._lesson.has_done(step)]

    def update(self) -> None:
        self.display.update()
        self._prompt.update()
        self._ticks_left -= 1
        if not self.todo:
            self._ticks_left = min(self._ticks_left, PRAISE_TICKS)
        if self._ticks_left <= 0:
            self._move_on()

    def keys(self) -> Sequence[Key]:
        return [Key("fight.pause", "skip", self._move_on)]

    def _move_on(self) -> None:
        self.app.replace(self, self._then())

    def draw(self, canvas: Canvas) -> None:
        self.display.renderer.draw(canvas)
        for i, step in enumerate(STEPS):
            box, done = FRect(theme.MARGIN + 173 * i, 22, 162, 52), self._lesson.has_done(step)
            edge = theme.AMBER if self._lesson.step == step else theme.LINE
            widgets.panel(canvas, box, theme.GREEN if done else edge)
            keys, lit = ("✓", theme.GREEN) if done else (self._prompt.keys(step), None)
            x = widgets.keycap(canvas, keys, (box.x + 12, box.centery), lit).right + 9
            canvas.text(step.name, (x, box.centery), weight="bold", width=box.right - x - 5)
        if self.todo:
            self._prompt.draw_large(canvas, self.display.renderer.camera.frame)
        else:
            canvas.text("That's all of it!", (640, 150), 64, theme.GREEN, "black", "center")
        widgets.bar(canvas, (440, 652, 400, 8), self._ticks_left / MOST_TICKS, theme.MUTED)
