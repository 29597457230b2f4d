"""Both at once: someone plays, and their ghost is turned up until it beats them."""

import contextlib
from dataclasses import replace

from game.fighter import TICKS_PER_SECOND, Length
from game.fights import Contestant, ghost_fighter, live_ghost
from game.fights.contestants import OWN_GHOST, OWN_RIVAL, rival_fighter
from game.ghost.library import Ghost
from game.ghost.player import RivalGhost
from game.ghost.rating.dial import TOP_LEVEL
from game.ghost.recall.decision import Recollection
from game.store import UserError
from game.ui.core.kit import Canvas, theme
from game.ui.fighter.fight.brain_panel import draw_habit_and_rating
from game.ui.fighter.fight.people import person
from game.ui.meetup.show.fights import FightSlide, one_minute_of
from game.ui.meetup.show.slide import side_panel

ONE_ROUND = Length(rounds_to_win=1, round_seconds=35)
FIRST_LEVEL = 2  # the lowest that leans toward what works
LEVEL_TICKS = 6 * TICKS_PER_SECOND
READING_TICKS = 40


class TheDial(FightSlide):
    """Taken over, it is one round to record a volunteer, and then one at each level."""

    seconds = 40
    invitation = "volunteer"

    def begin(self) -> None:
        self.rival: RivalGhost | None = None
        self._shown: Recollection | None = None
        self._shown_at = 0
        if self.taken_over:
            self.caption = "Play one round. Your ghost is watching."
            ghost = live_ghost(OWN_GHOST, self.seed, waits=True)
            self.fight(person(self.app.players), ghost, ONE_ROUND)
            return
        kept = self.kept
        ghosts = {"The volunteer's": kept.volunteer, "Your": kept.presenter}
        for whose, played in {**ghosts, "A script's": one_minute_of("rushdown")}.items():
            with contextlib.suppress(UserError):  # too little play
                rival = self._make_rival("Turned up", played)
                self.fight(ghost_fighter("Habit alone", played, self.seed + 2), rival)
                self.caption = f"{whose} ghost: habit offers moves, and SARSA tilts the odds."
                return

    def _make_rival(self, name: str, ghost: Ghost) -> Contestant:
        rival = rival_fighter("", ghost, self.seed, FIRST_LEVEL)
        self.rival = rival.rival
        return replace(rival, name=name)

    def update(self) -> None:
        super().update()
        if self.conductor.phase == "over":
            self._next_round()
        if not (rival := self.rival):
            return
        if not self.taken_over and rival.level < TOP_LEVEL and self.age % LEVEL_TICKS == 0:
            rival.turn_to(rival.level + 1)
        latest = rival.recall.decision
        due = not self._shown or self.age >= self._shown_at + READING_TICKS
        if due and latest and latest.regrets is not None:
            self._shown = latest
            self._shown_at = self.age

    def _next_round(self) -> None:
        if self.rival is None:
            self._meet_rival()
        elif self.runner.match.winner == 1:
            self.caption = f"At level {self.rival.level}, your own ghost beats you."
        elif self.rival.level == TOP_LEVEL:
            self.caption = "The dial goes no higher, and it has not beaten you!"
        else:
            self.rival.turn_to(self.rival.level + 1)
            self.caption = f"The dial goes up to level {self.rival.level}."
            self.conductor.rematch()

    def _meet_rival(self) -> None:
        try:
            rival = self._make_rival(OWN_RIVAL, played := self.played())
        except UserError:
            self.caption = "That was too little play for a rival. One more round!"
            self.conductor.rematch()
        else:
            self.kept.volunteer = played
            self.caption = "Now the same ghost leans toward what works."
            self.fight(person(self.app.players), rival, ONE_ROUND)

    def draw(self, canvas: Canvas) -> None:
        self.conductor.draw(canvas)
        column = side_panel(canvas)
        if not (rival := self.rival):
            column.words("First it learns your habits. Then we turn its dial up.", theme.CYAN)
            return
        column.meter("The dial", rival.level / TOP_LEVEL, theme.PINK, f"level {rival.level}")
        column.note(rival.dial.reason, lines=1)
        if self._shown:
            draw_habit_and_rating(column, self._shown)
            column.note("The rating is the health that a choice gives up.")
