"""The fights that the chapters show, and the one in which a person takes over."""

from pygame import FRect

from game.fighter import load_stage
from game.fights import Contestant, MatchRunner, bot
from game.ghost.library import Ghost
from game.ghost.recording import Recorder, Take, record
from game.ui.core import App
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.match import MatchScene
from game.ui.meetup.show.chapter import PANEL, PICTURE

FRAME = FRect(0, 118, PICTURE.width, 432)
BESIDE_PANEL = FRect(FRAME.topleft, (PANEL.left, FRAME.height))
REHEARSAL_SECONDS = 40


def endless_fight(
    app: App, first: Contestant, second: Contestant, frame: FRect = BESIDE_PANEL
) -> MatchDisplay:
    """Always on the one stage: painting others' scenery, loop after loop, fragments memory."""
    display = MatchDisplay(
        app, MatchRunner(first, second, load_stage()), PICTURE, frame, endless=True
    )
    display.hud.anonymous = True  # a ghost's status line would be too small to read
    return display


def scripted_ghost(style: str, seed: int) -> Ghost:
    partner = bot("sparring", seed + 1)
    recording = record(MatchRunner(bot(style, seed), partner, load_stage()), REHEARSAL_SECONDS)
    return Ghost((Take.pack(recording, "script", partner.name, partner_who=partner.who),))


class ShowFight(MatchScene):
    """A person's fight, on the left. The key that would pause it goes back to the show."""

    pause_words = "show"

    def __init__(self, app: App, runner: MatchRunner) -> None:
        super().__init__(app, runner)
        self.counts = False
        self._recorder = Recorder(runner.match.stage)
        runner.watch_both(0, self._recorder.record)

    def takes(self) -> tuple[Take, ...]:
        """What the person has played here, which is in no file."""
        if not self._recorder:
            return ()
        recording, partner = self._recorder.recording(), self.runner.contestants[1]
        return (Take.pack(recording, "person", partner.name, partner_who=partner.who),)

    def pause(self) -> None:
        self.close()

    def interrupt(self) -> None:
        """A presenter switches windows, and the show must go on."""

    def leave(self) -> None:
        super().leave()
        self.app.notices.toast("")  # what it said of this fight is untrue of the next
