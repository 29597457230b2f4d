"""Someone plays, and their ghost is turned up until it beats them."""

import dataclasses
from collections.abc import Callable

from game.fighter import TICKS_PER_SECOND, Length, load_stage
from game.fights import Contestant, MatchRunner, ghost_fighter, live_ghost
from game.fights.contestants import OWN_GHOST, OWN_RIVAL, rival_fighter
from game.ghost.library import Ghost
from game.ghost.rating.dial import TOP_LEVEL
from game.ghost.recall.fighter import Recollection
from game.store import UserError
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas
from game.ui.fighter.fight.brain_panel import draw_habit_and_rating
from game.ui.fighter.fight.people import CALM_TICKS, person
from game.ui.fighter.render.painter import RIVAL_GHOST
from game.ui.meetup.show.chapter import Chapter, Kept, Slide, side_panel
from game.ui.meetup.show.fighter.fights import (
    ShowFight,
    endless_fight,
    scripted_ghost,
)

ONE_ROUND = Length(rounds_to_win=1, round_seconds=35)
FIRST_LEVEL = 2
LEVEL_TICKS = 6 * TICKS_PER_SECOND
READING_TICKS = 40
PINK = RIVAL_GHOST.body


class TheRival(Chapter):
    title = "The dial"
    slides = (Slide("The rival is {whose} ghost, turned from habit toward what works.", 36),)

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self.volunteer: Ghost | None = None
        self._meet(scripted_ghost("rushdown", seed))

    def _meet(self, ghost: Ghost) -> None:
        self.opponent = dataclasses.replace(
            rival_fighter("", ghost, self.seed, 1), name="The rival"
        )
        assert self.opponent.rival
        self.rival = self.opponent.rival
        self._shown: Recollection | None = None
        self._unread = 0  # ticks for which that stays up
        plain = ghost_fighter("The plain ghost", ghost, self.seed + 2)
        self.display = endless_fight(self.app, plain, self.opponent)

    @property
    def caption(self) -> str:
        return super().caption.format(whose="the volunteer's" if self.volunteer else "a script's")

    def update(self) -> None:
        self.display.update()
        if self.rival.level < TOP_LEVEL and self.age >= self.rival.level * LEVEL_TICKS:
            self.rival.turn_to(self.rival.level + 1)
        latest, self._unread = self.rival.recall.decision, self._unread - 1
        if self._unread <= 0 and latest and latest.regrets is not None:
            self._shown, self._unread = latest, READING_TICKS

    def draw(self, canvas: Canvas) -> None:
        self.display.draw(canvas)
        column, level = side_panel(canvas), self.rival.level
        column.meter("Level", level / TOP_LEVEL, PINK, f"{level} of {TOP_LEVEL}")
        column.note(self.rival.dial.reason, lines=1)
        if self._shown:
            draw_habit_and_rating(column, self._shown)
            column.note("The rating is the health that a choice gives up.")

    def take_over(self) -> Scene:
        """A volunteer plays one round to be recorded, and then meets their rival."""
        ghost = live_ghost(OWN_GHOST, self.seed, waits=True)
        return VolunteerRounds(self.app, _one_round(self.app, ghost), self._meet_volunteer)

    def _meet_volunteer(self, ghost: Ghost) -> None:
        self._meet(ghost)
        self.volunteer, self.age = ghost, 0


def _one_round(app: App, opponent: Contestant) -> MatchRunner:
    return MatchRunner(person(app.players), opponent, load_stage(), ONE_ROUND)


class VolunteerRounds(ShowFight):
    """One round against their ghost, and then one at each level, until the rival wins."""

    def __init__(self, app: App, runner: MatchRunner, meet: Callable[[Ghost], None]) -> None:
        super().__init__(app, runner)
        self._meet = meet

    def finish(self) -> None:
        if self.app.players.state.idle_ticks < CALM_TICKS:
            return  # a masher's last presses must not carry into what comes next
        if not (rival := self.runner.contestants[1].rival):
            self._turn_into_a_rival(Ghost(self.takes()))
        elif self.runner.match.winner == 1 or rival.level == TOP_LEVEL:
            self.close()
        else:
            rival.turn_to(rival.level + 1)
            self.app.notices.toast(f"The dial goes up to level {rival.level}.")
            self.display.rematch()

    def _turn_into_a_rival(self, ghost: Ghost) -> None:
        try:
            rival = rival_fighter("", ghost, 0, FIRST_LEVEL)
        except UserError:
            self.app.notices.toast("That was too little play for a rival. One more round!")
            self.display.rematch()
            return
        self._meet(ghost)
        runner = _one_round(self.app, dataclasses.replace(rival, name=OWN_RIVAL))
        self.app.replace(self, VolunteerRounds(self.app, runner, self._meet))
