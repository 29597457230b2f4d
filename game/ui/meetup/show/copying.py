"""Copying a player: a situation, the article's table, recall, and a reaction."""

from abc import abstractmethod

from game.fighter import TICKS_PER_SECOND
from game.fights import Contestant, bot, ghost_fighter
from game.fights.contestants import OWN_GHOST
from game.fights.lessons.partner import partner
from game.fights.lessons.tally import Tally
from game.ghost.classic import Input, input_words, snapshot, snapshot_words
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer, in_its_own_words
from game.ghost.recall.decision import Recollection
from game.meetup.examples import jumping_lesson
from game.ui.core.kit import Canvas, Column, theme, widgets
from game.ui.fighter.fight.brain_panel import draw_bits, draw_copied
from game.ui.meetup.show.fights import FightSlide, one_minute_of
from game.ui.meetup.show.slide import FIGURE, Slide, side_panel

STYLE = "rushdown"
PLAYING_TICKS = TICKS_PER_SECOND
HOLDING_TICKS = 3 * TICKS_PER_SECOND
ROWS = 3
READING_TICKS = 40
LEAST_SECONDS = 3  # a shorter take-over was a slip of the finger


class StopAndGo(FightSlide):
    """The panel is always about the picture beside it, so the fight waits while it is read."""

    _moves_on = 0  # at this age

    @property
    def holding(self) -> bool:
        return self.age < self._moves_on and not self.taken_over

    @property
    def worth_reading(self) -> bool:
        return True

    def update(self) -> None:
        if self.holding:
            Slide.update(self)
            return
        super().update()
        due = self.age >= self._moves_on + PLAYING_TICKS
        if due and self.conductor.phase == "fight" and self.worth_reading:
            self._moves_on = self.age + HOLDING_TICKS

    def draw(self, canvas: Canvas) -> None:
        self.conductor.draw(canvas)
        self.draw_panel(side_panel(canvas))

    @abstractmethod
    def draw_panel(self, column: Column) -> None: ...


class Situation(StopAndGo):
    """The slide that shows a moment of a fight as the article's situation."""

    caption = "12 times a second, amber's situation becomes one number."

    def begin(self) -> None:
        self.fight(self.you_or(bot(STYLE, self.seed)), bot("sparring", self.seed + 1))

    @property
    def snapshot(self) -> int:
        return snapshot(self.conductor.renderer.view)

    def draw_panel(self, column: Column) -> None:
        column.label("Amber's situation")
        for words in snapshot_words(self.snapshot)[:5]:
            column.words(words.capitalize(), theme.AMBER)
        column.y = column.inside.bottom - 190
        column.label("as 32 bits")
        draw_bits(column.canvas, self.snapshot, column.room(56))
        column.words(f"= {self.snapshot}", theme.CYAN, FIGURE)


class Choice(StopAndGo):
    """The slide that shows the article's table choosing an action."""

    caption = "A table counts what a player pressed there. Its ghost picks by those odds."

    def begin(self) -> None:
        ghost = ghost_fighter("The table", one_minute_of(STYLE), self.seed, "classic")
        assert ghost.ghost
        self.classic = ghost.ghost.classic
        self.fight(self.you_or(bot("sparring", self.seed + 1)), ghost)

    @property
    def worth_reading(self) -> bool:
        found = self.classic.decision
        now = snapshot(self.runner.match.views()[1])
        return bool(found and found.known and found.snapshot == now and len(found.options) > 1)

    def draw_panel(self, column: Column) -> None:
        if found := self.classic.decision:
            weights = found.options if found.known else {}
            _draw_row(column, found.snapshot, weights, found.chosen)


def _draw_row(column: Column, key: int, weights: dict[Input, float], chosen: Input) -> None:
    """Draw the likeliest presses, and always the chosen one."""
    color = theme.CYAN
    column.label(f"The ghost's row: {key}")
    column.words(", ".join(snapshot_words(key)[:3]).capitalize(), color, lines=2)
    column.room(16)
    column.label("The player pressed, there:" if weights else "The table has no such row yet.")
    shown = sorted(weights, key=lambda pressed: (pressed != chosen, -weights[pressed]))[:ROWS]
    for pressed in sorted(shown, key=lambda pressed: -weights[pressed]):
        column.meter(_short(pressed), weights[pressed], color if pressed == chosen else theme.MUTED)
    column.y = column.inside.bottom - 96
    column.label("This time it picked")
    column.title(_short(chosen), color)


def _short(pressed: Input) -> str:
    """Return a short name for an input. Several buttons leave no room for the stick."""
    return input_words(Input(0, 0, pressed.buttons) if len(pressed.buttons) > 1 else pressed)


class Recall(FightSlide):
    """The slide that shows the ghost recalling similar moments."""

    caption = "Ours needs no exact match: it replays a similar moment of amber's."
    seconds = 18

    def begin(self) -> None:
        """Start the fight.

        Unlike a player's live ghost, this one borrows nothing, so that all it does is a copy.
        """
        presenter = self.kept.presenter
        self.ghost = GhostPlayer(presenter, self.seed + 1)
        self._copying: Recollection | None = None
        self._yours = self.taken_over or bool(presenter.takes)
        pupil = Contestant(OWN_GHOST if self._yours else "Its ghost", "ghost", self.ghost, "live")
        self.fight(self.you_or(bot("jumper", self.seed)), pupil)
        if self.taken_over:
            self.caption = "Play, and it plays your own moments back at you."
        elif self._yours:
            played = widgets.clock(presenter.seconds)
            self.caption = f"Blue is your ghost, from {played} of your play. Amber is a script."
        if self.taken_over or not self._yours:
            self.runner.watch(0, self.ghost.learn)

    def update(self) -> None:
        super().update()
        if self.age % READING_TICKS == 0:
            self._copying = self.ghost.recall.decision

    def draw(self, canvas: Canvas) -> None:
        self.conductor.draw(canvas)
        column = side_panel(canvas)
        if self._copying is None:
            column.words("Nothing to copy yet", theme.CYAN)
            return
        whom = "you" if self._yours else "amber"
        when = widgets.clock(self._copying.copied.seconds)
        column.words(f"Copying {whom} at {when}", theme.CYAN)
        column.room(12)
        draw_copied(canvas, column.room(350), self._copying)
        column.room(14)
        column.note("It presses what was pressed next, and then looks again.", theme.TEXT)

    def leave(self) -> None:
        if (played := self.played()).seconds >= LEAST_SECONDS:
            self.kept.presenter = Ghost(self.kept.presenter.takes + played.takes)


class Reaction(FightSlide):
    """The slide that shows the ghost copying a reaction."""

    caption = "It also finds your reactions. A script taught this ghost one rule."
    invitation = "shoot"
    offers_lesson = True
    seconds = 16

    def begin(self) -> None:
        lesson = jumping_lesson()
        assert lesson.belief
        self.rule = lesson.belief
        student = lesson.taught()
        ghost = Contestant(student.name, "ghost", GhostPlayer(student.ghost, self.seed), "live")
        self.fight(self.you_or(partner(lesson.topic, self.seed + 1)), ghost)
        self.tally = Tally(lesson.topic, self.runner.match.stage)
        self.runner.watch(1, self.tally.watch)

    def draw(self, canvas: Canvas) -> None:
        self.conductor.draw(canvas)
        column = side_panel(canvas)
        column.label("The rule that it found")
        column.words(f"“{in_its_own_words(self.rule)}”", theme.AMBER, 48)
        column.y = column.inside.bottom - 170
        column.label("Shot at now, it has jumped")
        kept = self.tally.answered_with(self.rule.action)
        cues = [cue for cue in self.tally.showings if cue.is_over or self.rule.action in cue.deeds]
        column.line(f"{kept} of {len(cues)} times", FIGURE, theme.CYAN, "black")
