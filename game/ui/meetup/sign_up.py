"""How a turn begins: how many play, their names, their answers about sharing, and the controls."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.bots import Dummy
from game.fighter import TICKS_PER_SECOND, load_stage
from game.fights import Contestant, MatchRunner
from game.fights.primer import STEPS, Primer, Step
from game.ghost.library import Handle, TakeWriter, lookup
from game.ghost.truce import ControlsUsed
from game.ui.core import App, NameEntry, Scene, ask
from game.ui.core.kit import Canvas, Key, theme, widgets
from game.ui.fighter.fight import MatchConductor, person
from game.ui.fighter.fight.prompt import Prompt, draw_steps
from game.ui.fighter.library.share import ask_to_share
from game.ui.fighter.studio import Session
from game.ui.meetup.turn import Duel, Enter, Solo, two_people

TURN = (
    "Two of you fight, and both are recorded. Then your ghosts fight in masks, and the room "
    "guesses whose is whose. Alone, you fight your own ghost. It takes three minutes."
)
FIRST_NAME = "Left player, your name?"
SECOND_NAME = "Right player, your name?"


class Volunteer(NamedTuple):
    """Someone who has signed up for a turn."""

    name: str
    private: bool
    has_pad: bool


class SignUp:
    """Asks the questions. Whoever has answered stays signed up, however long the pause."""

    def __init__(self, app: App, enter: Enter) -> None:
        self._app = app
        self._enter = enter
        self.volunteers: list[Volunteer] = []  # who have answered, and have yet to be recorded
        self._writers: list[TakeWriter] = []

    @property
    def waiting(self) -> str:
        """Who is signed up and has not played yet, as a sentence. It is empty for nobody."""
        if not self.volunteers or any(writer.saved for writer in self._writers):
            return ""
        verb = "is" if len(self.volunteers) == 1 else "are"
        return f"{' and '.join(each.name for each in self.volunteers)} {verb} signed up"

    def begin(self) -> None:
        if not self.waiting:
            self._ask_how_many()
            return
        ways: list[tuple[str, Callable[[], None]]] = [("Play now", self._try_the_controls)]
        if len(self.volunteers) == 1:
            ways.insert(0, ("Add a second player", partial(self._ask_name, [SECOND_NAME])))
        ask(self._app, self.waiting, "", *ways, ("Someone else is playing", self._ask_how_many))

    def _ask_how_many(self) -> None:
        self.volunteers = []
        self._writers = []
        two = partial(self._ask_name, [FIRST_NAME, SECOND_NAME])
        one = partial(self._ask_name, ["What shall we call your ghost?"])
        ask(self._app, "Who is playing?", TURN, ("Two of us", two), ("Just me", one))

    def _ask_name(self, questions: list[str]) -> None:
        if len(questions) == 2:  # whichever pad is used next is the left player's
            self._app.players.clear_seats()
        self._app.push(NameEntry(self._app, questions[0], partial(self._named, questions[1:])))

    def _named(self, questions: list[str], name: str) -> None:
        """Accept a name. A newcomer never adds to someone else's ghost."""
        free = lookup.free_name(name, (lookup.LIVE_NAME, *(v.name for v in self.volunteers)))
        if free != name:
            self._app.notices.toast(f"The name {name} is taken, so your ghost is {free}.")

        def answered(yes: bool) -> None:
            has_pad = self._app.players.anyone.device_kind != "key"
            self.volunteers.append(Volunteer(free, private=not yes, has_pad=has_pad))
            if [each.has_pad for each in self.volunteers] == [False, True]:
                self._app.players.swap_seats()
            if questions:
                self._ask_name(questions)
            else:
                self._try_the_controls()

        ask_to_share(self._app, free, answered)

    def _try_the_controls(self) -> None:
        self._app.push(Tutorial(self._app, self.volunteers, self._recording))

    def _recording(self, volunteers: Sequence[Volunteer]) -> Scene:
        names = [each.name for each in volunteers]
        scene: Session
        if len(names) == 2:
            scene = Duel(self._app, names, self._enter)
        else:
            scene = Solo(self._app, names[0], self._enter)
        self._writers = scene.runner.take_writers
        for writer, volunteer in zip(self._writers, volunteers, strict=True):
            writer.ghost = Handle(lookup.path_for(volunteer.name), new=True)
            writer.private = volunteer.private
        return scene


MOST_SECONDS = {1: 25, 2: 15}  # for so many people: others are waiting, and a duel lists the keys
PRAISE_TICKS = 120


class Tutorial(Scene):
    """Learn the controls by doing them, against each other or a partner who only stands there."""

    def __init__(
        self, app: App, volunteers: list[Volunteer], then: Callable[[list[Volunteer]], Scene]
    ) -> None:
        super().__init__(app)
        self._volunteers = volunteers
        self._then = then
        self._players = app.players.pair if len(volunteers) == 2 else [self.player]
        self._prompts = [Prompt(app, Primer(ControlsUsed())) for _ in volunteers]
        self._take_places()

    def _take_places(self) -> None:
        if len(self._volunteers) == 2:
            self.conductor = two_people(self.app, [each.name for each in self._volunteers])
        else:
            dummy = Contestant("Dummy", "script", Dummy())
            runner = MatchRunner(person(self.app.players), dummy, load_stage())
            self.conductor = MatchConductor(self.app, runner, endless=True)
        self._ticks = self._ticks_left = MOST_SECONDS[len(self._volunteers)] * TICKS_PER_SECOND

    @property
    def todo(self) -> list[Step]:
        return [step for step in STEPS for p in self._prompts if not p.primer.has_done(step)]

    def update(self) -> None:
        self.conductor.update()
        for prompt, frame in zip(self._prompts, self.conductor.runner.frames, strict=False):
            prompt.primer.used.note(frame)
            prompt.update()
        self._ticks_left -= 1
        if not self.todo:
            self._ticks_left = min(self._ticks_left, PRAISE_TICKS)
        if self._ticks_left <= 0:
            self._move_on()

    def keys(self) -> Sequence[Key]:
        skip = Key("fight.pause", "skip", self._move_on)
        if len(self._volunteers) == 2:
            return [Key("fight.brain", "wrong fighter? swap names", self._swap), skip]
        return [skip]

    def _swap(self) -> None:
        self._volunteers.reverse()
        self._take_places()

    def _move_on(self) -> None:
        self.app.replace(self, self._then(self._volunteers))

    def draw(self, canvas: Canvas) -> None:
        renderer = self.conductor.renderer
        renderer.draw(canvas)
        for side, volunteer in enumerate(self._volunteers):
            color = renderer.looks[side].body
            top = 26 + 92 * side
            canvas.text(volunteer.name, (640, top), theme.LARGE, color, "black", "center")
            prompt = self._prompts[side]
            player = self._players[side]
            steps = [(prompt.keys(s, player), s.name, prompt.primer.has_done(s)) for s in STEPS]
            draw_steps(canvas, steps, top + 44)
            head = renderer.camera.to_screen(renderer.figures[side].feet + 2j)
            widgets.pill(canvas, volunteer.name, head, color)
        if not self.todo:
            widgets.pill(canvas, "That's all of it!", (640, 250), theme.GREEN, edged=True)
        elif len(self._volunteers) == 1:
            self._prompts[0].draw_large(canvas, renderer.camera.frame)
        widgets.bar(canvas, (440, 652, 400, 8), self._ticks_left / self._ticks, theme.MUTED)
