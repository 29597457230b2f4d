"""A slide with a fight on it. Whoever takes it over plays amber, on the left."""

from collections.abc import Sequence

from pygame import FRect

from game.fighter import Length, load_stage
from game.fighter.match import BEST_OF_THREE
from game.fights import Contestant, MatchRunner
from game.ghost.library import Ghost, read_ghost, starters
from game.ghost.recording import Recorder, Take
from game.ui.core import Scene
from game.ui.core.kit import Key
from game.ui.fighter.fight.conductor import MatchConductor
from game.ui.fighter.fight.people import FIGHTER_KEYS, person
from game.ui.fighter.render.painter import Look
from game.ui.meetup.show.slide import PANEL, PICTURE, Slide

BESIDE_PANEL = FRect(0, 118, PANEL.left, 432)


def one_minute_of(style: str) -> Ghost:
    """Return a ghost of a starter's last take, in which its script fights the sparring bot."""
    return Ghost(read_ghost(starters.FILES[starters.NAMES.index(style.title())]).takes[-1:])


class FightSlide(Slide):
    """The base of the slides that run a fight."""

    invitation = "play"
    frame = BESIDE_PANEL
    looks: Sequence[Look] | None = None

    def fight(self, left: Contestant, right: Contestant, length: Length | None = None) -> None:
        """Start a fight.

        It is always on the one stage: painting others' scenery, loop after loop, fragments memory.
        """
        self.runner = MatchRunner(left, right, load_stage(), length or BEST_OF_THREE)
        self.conductor = MatchConductor(
            self.app, self.runner, PICTURE, self.frame, self.looks, endless=length is None
        )
        self.conductor.hud.anonymous = True  # a ghost's status line would be too small to read
        self._recorder = Recorder(self.runner.match.stage)
        self.runner.watch_both(0, self._recorder.record)

    def you_or(self, script: Contestant) -> Contestant:
        return person(self.app.players) if self.taken_over else script

    def played(self) -> Ghost:
        """Return a ghost of whoever took over, from this fight alone."""
        if not (self.taken_over and self._recorder):
            return Ghost()
        recording = self._recorder.recording()
        partner = self.runner.contestants[1]
        return Ghost((Take.pack(recording, "person", partner.name, partner_who=partner.who),))

    def update(self) -> None:
        super().update()
        self.conductor.update()

    def take_over(self) -> Scene:
        scene = super().take_over()
        self.begin()
        return scene

    def keys(self, give_back: Key) -> Sequence[Key]:
        """Return the fighter's keys. Pause gives back, since a pad's back button also fights."""
        return [*FIGHTER_KEYS, give_back._replace(actions="fight.pause")]
