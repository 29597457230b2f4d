"""A ghost that starts with nothing, and copies what it sees. After a take-over, the presenter's."""

from game.fights import MatchRunner
from game.fights.contestants import OWN_GHOST, Contestant, bot, live_ghost
from game.ghost.library import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.recall.fighter import Recollection
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, theme, widgets
from game.ui.fighter.fight.brain_panel import draw_copied
from game.ui.fighter.fight.people import person
from game.ui.meetup.show.chapter import Chapter, Kept, Slide, side_panel
from game.ui.meetup.show.fighter.fights import ShowFight, endless_fight

READING_TICKS = 40
LEAST_SECONDS = 3  # a shorter take-over was a slip of the finger


class GhostLearns(Chapter):
    title = "A ghost learns"
    slides = (
        Slide("The blue ghost began blank. It only copies what amber has done.", 14),
        Slide("It needs no exact match: it finds a similar moment, and plays on.", 14),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self._begin()

    def _begin(self) -> None:
        """Unlike a player's live ghost it borrows nothing, so that all it does is a copy."""
        seed, presenter = self.seed, self.kept.presenter
        self.ghost = GhostPlayer(presenter, seed + 1)
        self._copying: Recollection | None = None
        name, style = (OWN_GHOST, "sparring") if presenter.takes else ("Its ghost", "jumper")
        pupil = Contestant(name, "ghost", self.ghost)
        self.display = endless_fight(self.app, bot(style, seed), pupil)
        if not presenter.takes:
            self.display.runner.watch(0, self.ghost.learn)

    @property
    def caption(self) -> str:
        if self.kept.presenter.takes and self.slide == 0:
            played = widgets.clock(self.kept.presenter.seconds)
            return f"Blue is your ghost, made from {played} of your play. Amber is a script."
        return super().caption

    def update(self) -> None:
        self.display.update()
        if self.age % READING_TICKS == 0:
            self._copying = self.ghost.recall.decision

    def draw(self, canvas: Canvas) -> None:
        self.display.draw(canvas)
        column, recall = side_panel(canvas), self.ghost.recall
        if self._copying is None:
            column.words("Nothing to copy yet", theme.CYAN)
            return
        copied, whom = self._copying.copied, "you" if self.kept.presenter.takes else "amber"
        column.words(f"Copying {whom} at {widgets.clock(copied.seconds)}", theme.CYAN)
        column.room(12)
        draw_copied(canvas, column.room(350), self._copying)
        column.room(14)
        column.label("How often it finds")
        share = recall.known / max(1, recall.known + recall.unknown)
        column.meter("a close match", share, theme.CYAN)

    def take_over(self) -> Scene:
        """The presenter's ghost carries on from wherever it has got to."""
        ghost = live_ghost(OWN_GHOST, self.seed, self.kept.presenter, waits=True, even=False)
        runner = MatchRunner(person(self.app.players), ghost, self.display.match.stage)
        self._fight = ShowFight(self.app, runner)
        self._fight.next_brain()
        return self._fight

    def resume(self) -> None:
        takes = self._fight.takes()
        if Ghost(takes).seconds >= LEAST_SECONDS:
            self.kept.presenter = Ghost(self.kept.presenter.takes + takes)
            self.turn_to(0)
            self._begin()
