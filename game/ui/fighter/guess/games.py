"""The guessing game: with two recorded clips, or live, with a person and their ghost alike."""

import math
import random
from collections.abc import Sequence

from pygame import FRect

from game.fighter import TICKS_PER_SECOND, Length, load_stage
from game.fights import MatchRunner, ghost_fighter
from game.ghost.library import Ghost
from game.ghost.player import ModelName
from game.input.maps import actions_of
from game.meetup.guessing import Lineup, line_up, lining_up
from game.ui.core import App, Scene, ask
from game.ui.core.kit import Canvas, Key, theme, widgets
from game.ui.core.waiting import wait_for
from game.ui.fighter.fight import FIGHTER_KEYS, MatchConductor, person
from game.ui.fighter.guess.ballot import LETTERS, Ballot, draw_letter
from game.ui.fighter.render import GHOST, MASKED, PLAYER, Look, SideBySide

DEALING = "Making two clips"
PANES = FRect(theme.MARGIN, 92, 1200, 470)
VERDICT = FRect(theme.MARGIN, 572, 1200, 92)


class GuessByClips(Scene):
    """Both clips are drawn from recordings, by the same code."""

    plays_on = True

    def __init__(
        self,
        app: App,
        name: str,
        ghost: Ghost,
        model: ModelName,
        seed: int,
        first: Lineup | None = None,
    ) -> None:
        super().__init__(app)
        self._name = name
        self._ghost = ghost
        self._model = model
        self._random = random.Random(seed)
        self._show(first or line_up(ghost, model, self._random))

    def update(self) -> None:
        self.clips.update()

    def wait(self) -> None:
        self.clips.update()  # they play on while hands are counted

    def keys(self) -> Sequence[Key]:
        return [*self.ballot.keys(self._deal), self.back()]

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        advice = f"Watch the amber fighter: {self._name}, or a ghost?"
        widgets.title(canvas, "Guess which one is me", advice)
        self.clips.draw(canvas)
        original = "The original script" if self.lineup.scripted else "The person"
        for side, pane in enumerate(self.clips.panes):
            real = side == self.lineup.real
            words, color = (original, theme.AMBER) if real else ("The ghost", theme.CYAN)
            hidden = self.ballot.votes is None
            canvas.rect(pane, theme.LINE if hidden else color, border=3)
            draw_letter(canvas, side, (pane.x + 44, pane.y + 44), theme.TEXT if hidden else color)
            if not hidden:
                canvas.text(words, (pane.x + 84, pane.y + 44), theme.HEADING, color, "black")
        self.ballot.draw(canvas, VERDICT)

    def _deal(self) -> None:
        steps = lining_up(self._ghost, self._model, self._random)
        wait_for(self.app, DEALING, steps, self._show)

    def _show(self, lineup: Lineup) -> None:
        self.lineup = lineup
        self.clips = SideBySide(lineup.clips, (PLAYER, PLAYER), self.app.settings, PANES)
        scripted = lineup.scripted or self._ghost.scripted
        question = "Which is the original?"
        about = [self._ghost.id]
        self.ballot = Ballot(self.app, question, self._model, lineup.real, scripted, about)


HANDS_OFF_TICKS = TICKS_PER_SECOND
MASKED_VERDICT = FRect(theme.MARGIN, 130, 1200, 100)


class MaskedFight(Scene):
    """A fight between A and B, in which nothing but play may give away who is who.

    It has no brain panel, inputs or names.
    """

    def begin(self, runner: MatchRunner, ballot: Ballot, truth: Sequence[tuple[str, Look]]) -> None:
        """Start the fight.

        The contestants are named A and B. `truth` is who each one is, and its own colours.
        """
        self.ballot = ballot
        self._truth = truth
        self._looks = [MASKED, MASKED]
        self._hands_off = 0  # ticks since anyone touched a fighter's control
        self.conductor = MatchConductor(self.app, runner, looks=self._looks)
        self.conductor.hud.anonymous = True
        self.conductor.renderer.overhead = 60  # for the letters

    def update(self) -> None:
        moves = actions_of(self.player.bindings, "fighter")
        if not self.voting:
            self._hands_off = 0 if any(map(self.player.held, moves)) else self._hands_off + 1
        self.conductor.update()
        a, b = self.conductor.match.views()
        self.ballot.left = int(b.me.x < a.me.x)
        if self.ballot.votes is not None:
            for side, figure in enumerate(self.conductor.renderer.figures):
                self._looks[side] = figure.look = self._truth[side][1]

    @property
    def voting(self) -> bool:
        """The keys that vote also fight, so a player has to let go of them first."""
        return self.conductor.phase == "over" and self._hands_off >= HANDS_OFF_TICKS

    def draw(self, canvas: Canvas) -> None:
        renderer = self.conductor.renderer
        self.conductor.draw(canvas)
        for side, look in enumerate(self._looks):
            x, y = renderer.camera.to_screen(renderer.figures[side].feet + 1.6j)
            if self.conductor.phase == "over":  # the letter stays clear of the verdict's banner
                y = max(y, MASKED_VERDICT.bottom + 60)
            canvas.cover(FRect(x - 26, y - 56, 52, 52))
            draw_letter(canvas, side, (x, y - 30), look.body)
            if self.ballot.votes is not None:
                at = 320 if side == self.ballot.left else 960, 640
                words = f"{LETTERS[side]} is {self._truth[side][0]}"
                canvas.text(words, at, theme.HEADING, look.body, "black", "center", 600)
        if self.conductor.phase == "over":
            widgets.plate(canvas, MASKED_VERDICT.inflate(40, 0), theme.fade(theme.PANEL, 0.9), 14)
            left, right = LETTERS[self.ballot.left], LETTERS[1 - self.ballot.left]
            prompt = f"← {left}    {self.ballot.question}    {right} →"
            prompt = prompt if self.voting else "Hands off the controls"
            self.ballot.draw(canvas, MASKED_VERDICT, prompt)


WARM_UP_TICKS = 5 * TICKS_PER_SECOND
ONE_ROUND = Length(1, 30)


class GuessLive(MaskedFight):
    """The guessing game in which a person fights their own ghost while the room watches."""

    def __init__(self, app: App, ghost: Ghost, model: ModelName, seed: int) -> None:
        super().__init__(app)
        self._ghost = ghost
        self._model = model
        self._random = random.Random(seed)
        self._deal()

    def update(self) -> None:
        if self._warm_up:
            self._warm_up -= 1
            if not self._warm_up:
                self.conductor.rematch()
        super().update()

    def interrupt(self) -> None:
        if self.conductor.phase != "over":
            ask(self.app, "Paused", "", ("Resume", None), ("Leave", self.close))

    def keys(self) -> Sequence[Key]:
        if self.conductor.phase == "over":
            return [*(self.ballot.keys(self._deal) if self.voting else ()), self.back()]
        return [*FIGHTER_KEYS, Key("fight.pause", "pause", self.interrupt)]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._warm_up:
            seconds = math.ceil(self._warm_up / TICKS_PER_SECOND)
            text = f"Warm-up: find out which you are, and don't tell.  {seconds}"
            canvas.text(text, (640, 650), 30, theme.AMBER, "black", "center")

    def _deal(self) -> None:
        app = self.app
        self.real = self._random.randrange(2)
        seed = self._random.randrange(2**31)
        order = -1 if self.real else 1
        ghost = ghost_fighter(LETTERS[1 - self.real], self._ghost, seed, self._model)
        first, second = (person(app.players, LETTERS[self.real]), ghost)[::order]
        scripted = self._ghost.scripted
        about = [self._ghost.id]
        self.begin(
            MatchRunner(first, second, load_stage(), ONE_ROUND),
            Ballot(app, "Which is the person?", self._model, self.real, scripted, about),
            [("the person", PLAYER), ("the ghost", GHOST)][::order],
        )
        self.conductor.phase = "fight"
        self._warm_up = WARM_UP_TICKS
