"""Someone plays, a rival studies their ghost, and it comes back to beat them."""

import dataclasses
import random
from collections.abc import Callable

from game.fighter.match import Length
from game.fighter.stage import load_stage
from game.fights.contestants import (
    OWN_GHOST,
    Contestant,
    bot,
    ghost_fighter,
    live_ghost,
    rival_fighter,
)
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.store.errors import UserError
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.fight.people import CALM_TICKS, person
from game.ui.fighter.render.looks import GHOST, RIVAL_GHOST
from game.ui.fighter.rival.study_picture import StudyPicture
from game.ui.meetup.show.chapter import MAIN, WORDS, Chapter, Kept, Slide, side_panel
from game.ui.meetup.show.fighter.fights import (
    FRAME,
    ShowFight,
    endless_fight,
    scripted_ghost,
)

PLAYS, STUDIES, COMES_BACK = range(3)
ONE_ROUND = Length(rounds_to_win=1, round_seconds=35)
PINK = RIVAL_GHOST.body


class TheRival(Chapter):
    title = "The rival"
    slides = (
        Slide("Who will play one round? Until someone does, amber is a script.", 8),
        Slide("A rival spars with {whose} ghost, and learns what beats it.", 7),
        Slide("The rival comes back, to try what it found on {whom}.", 22),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self._style = random.Random(seed).choice(("rushdown", "jumper", "counter"))
        self.volunteer: Ghost | None = None
        self._meet("the script", scripted_ghost(self._style, seed))

    def _meet(self, name: str, ghost: Ghost) -> None:
        self.opponent = dataclasses.replace(rival_fighter(name, ghost, self.seed), name="The rival")
        assert self.opponent.rival
        self.rival = self.opponent.rival
        self._study = StudyPicture(self.rival.study, self.app.settings, MAIN)

    @property
    def _studying(self) -> bool:
        """Even on the last slide, if the presenter is quicker than the study."""
        return self.slide == STUDIES or self.busy

    @property
    def busy(self) -> bool:
        return self.slide != PLAYS and not self.rival.study.done

    @property
    def caption(self) -> str:
        caption = self.slides[STUDIES if self._studying else self.slide].caption
        if self.volunteer:
            return caption.format(whose="the volunteer's", whom="the volunteer's ghost")
        return caption.format(whose="the script's", whom="the script itself")

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        player = bot(self._style, self.seed + 2)
        if slide == PLAYS:
            partner = bot("sparring", self.seed + 3)
            self.display = endless_fight(self.app, player, partner, FRAME)
        elif slide == COMES_BACK:
            if self.volunteer:
                player = ghost_fighter("Their ghost", self.volunteer, self.seed + 2)
            self.display = endless_fight(self.app, player, self.opponent)

    def update(self) -> None:
        (self._study if self._studying else self.display).update()

    def draw(self, canvas: Canvas) -> None:
        (self._study if self._studying else self.display).draw(canvas)
        if self.slide == PLAYS:
            return
        column, study = side_panel(canvas), self.rival.study
        if self._studying:
            column.label(f"Damage in {widgets.clock(len(study.leads) - 1)} of sparring")
            match, name, color = study.match, "The ghost", GHOST.body
        else:
            column.label("Damage in this fight")
            match, color = self.display.match, self.display.renderer.looks[0].body
            name = self.display.runner.contestants[0].name
        most = max(1, *match.damage_dealt)
        for who, ink, damage in zip(
            (name, "The rival"), (color, PINK), match.damage_dealt, strict=True
        ):
            column.meter(who, damage / most, ink, str(damage))
        column.room(24)
        if not study.done:
            column.meter("Studying", study.match.tick / study.ticks, PINK)
        elif found := self.rival.findings.best():
            column.label("What it has found")
            column.words(found[0].sentence("they"), PINK, WORDS + 4)
        else:
            column.words("It has found no habit to count on yet.", theme.DIM)

    def take_over(self) -> Scene:
        """The first slide is for a new volunteer. On the others, they fight the rival on show."""
        if self.slide != PLAYS:
            return self._rival_fight()
        ghost = live_ghost(OWN_GHOST, self.seed, waits=True)
        return VolunteerRound(
            self.app, self._runner(ghost), self._study_volunteer, self._rival_fight
        )

    def _runner(self, opponent: Contestant) -> MatchRunner:
        return MatchRunner(person(self.app.players), opponent, load_stage(), ONE_ROUND)

    def _rival_fight(self) -> Scene:
        return ShowFight(self.app, self._runner(self.opponent))

    def _study_volunteer(self, ghost: Ghost) -> bool:
        try:
            self._meet("the volunteer", ghost)
        except UserError:  # too little play
            return False
        self.volunteer = ghost
        self.turn_to(STUDIES)
        return True


class VolunteerRound(ShowFight):
    """However it ends, `study` gets the volunteer's ghost, and says whether that was enough."""

    def __init__(
        self,
        app: App,
        runner: MatchRunner,
        study: Callable[[Ghost], bool],
        next_fight: Callable[[], Scene],
    ) -> None:
        super().__init__(app, runner)
        self._study, self._next_fight = study, next_fight
        self._studied = False

    def finish(self) -> None:
        if self.app.players.state.idle_ticks < CALM_TICKS:
            return  # a masher's last presses must not back out of the study
        self._studied = self._study(Ghost(self.takes()))
        if self._studied:
            self.app.replace(self, self._next_fight())
        else:
            self.app.notices.toast("That was too little to study. One more round!")
            self.display.rematch()

    def leave(self) -> None:
        super().leave()
        if not self._studied:
            self._study(Ghost(self.takes()))
