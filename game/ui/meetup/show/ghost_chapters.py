"""The fighter's half of the show. Its players are scripts, and the captions say so."""

import random
from collections.abc import Sequence

from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage, stage_names
from game.ghost.classic.fighter import ClassicFighter
from game.ghost.library.file import Ghost
from game.ghost.live import LiveGhost
from game.ghost.player import ModelName
from game.ghost.recording.take import Take
from game.play.lineup import CLIP_SECONDS, line_up
from game.play.rehearsal import rehearse
from game.play.roster import OWN_GHOST, Contestant, bot, ghost_fighter, live_ghost
from game.play.runner import MatchRunner
from game.ui.core.app import App, Scene
from game.ui.core.kit.canvas import Area, Canvas
from game.ui.core.kit.hints import Hint
from game.ui.fighter.fight.brain_panel import BrainPanel
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.scene import FightScene
from game.ui.fighter.guess.by_clips import GuessByClips
from game.ui.fighter.guess.clips import LETTERS, Clips
from game.ui.fighter.render.frame_data import draw_frame_data
from game.ui.meetup.show.chapter import PICTURE, Chapter
from game.ui.meetup.show.side_by_side import Pane, traits_of
from game.ui.meetup.show.table_panel import TablePanel

PANEL = FRect(920, 12, 344, 576)
FRAME = FRect(0, 118, PICTURE.width, 432)
BESIDE_PANEL = FRect(FRAME.topleft, (PANEL.left, FRAME.height))


class TakeOver(FightScene):
    """The presenter's fight. The key that would pause it goes back to the show."""

    def pause(self) -> None:
        self.app.close(self)

    def interrupt(self) -> None:
        """A presenter switches windows, and the show must go on."""

    def leave(self) -> None:
        super().leave()
        self.app.notices.toast("")  # what it said of this fight is untrue of the next

    def hints(self) -> Sequence[Hint]:
        return [*super().hints()[:-1], ("fight.pause", "show")]


class FightChapter(Chapter):
    display: MatchDisplay

    def stage_fight(self, first: Contestant, second: Contestant, frame: FRect) -> None:
        stages = stage_names()
        runner = MatchRunner(first, second, load_stage(stages[(self.seed - 1) % len(stages)]))
        self.display = MatchDisplay(self.app, runner, PICTURE, frame, endless=True)

    def update(self) -> None:
        self.display.update()

    def hides(self) -> Sequence[Area]:
        return (self.display.renderer.area,)

    def draw(self, canvas: Canvas) -> None:
        self.display.draw(canvas)

    def take_over(self) -> Scene:
        """Against a blank ghost of the presenter, which is not saved."""
        ghost = live_ghost(OWN_GHOST, self.seed, waits=True, even=False)
        fight = TakeOver(
            self.app, MatchRunner(person(self.app.players), ghost, self.display.match.stage)
        )
        fight.next_brain()
        return fight

    @property
    def elapsed(self) -> float:
        return self.display.match.tick / TICKS_PER_SECOND


class TheFighter(FightChapter):
    title = "The fighter"
    seconds = 28

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self.stage_fight(bot("rushdown", seed), bot("sparring", seed + 1), FRAME)

    @property
    def _inputs_shown(self) -> bool:
        return self.elapsed % 24 > 10

    @property
    def caption(self) -> str:
        if self._inputs_shown:
            return "All that the rules ever get: a stick and six buttons, 60 times a second."
        return "A platform fighter. These two are scripts; people and ghosts plug in the same way."

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._inputs_shown:
            draw_frame_data(canvas, self.display.renderer, self.display.runner.frames)

    def take_over(self) -> Scene:
        runner = MatchRunner(
            person(self.app.players), bot("sparring", self.seed), self.display.match.stage
        )
        return TakeOver(self.app, runner)


class RecordingToTable(FightChapter):
    title = "A recording, a table"
    seconds = 32

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self.stage_fight(bot("rushdown", seed), bot("sparring", seed + 1), BESIDE_PANEL)
        classic = ClassicFighter(seed)
        self.display.runner.watch(0, classic.learn)
        self._panel = TablePanel(classic.table, PANEL)

    @property
    def caption(self) -> str:
        if self.elapsed % 28 < 14:
            return "12 times a second, amber's situation becomes one 32-bit number."
        return "Each number collects what amber pressed there. That table is the classic ghost."

    def update(self) -> None:
        super().update()
        self._panel.update(self.display.renderer.view)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._panel.draw(canvas)


class GhostLearns(FightChapter):
    title = "A ghost learns"
    seconds = 45

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self._ghost = LiveGhost(Ghost(), seed + 1, bot("sparring", seed + 1).controller)
        pupil = Contestant("Its ghost", "ghost", self._ghost, "live", ghost=self._ghost)
        self.stage_fight(bot("jumper", seed), pupil, BESIDE_PANEL)
        self._panel = BrainPanel(pupil, yours=False, area=PANEL)

    @property
    def caption(self) -> str:
        if self._ghost.borrowed_share:
            return "The blue ghost starts blank, and learns from its opponent as they fight."
        return "Nothing is borrowed now: every jump is a copy of one that it has seen."

    def update(self) -> None:
        super().update()
        self._panel.update()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self._panel.draw(canvas)


def _scripted_ghost(style: str, seed: int) -> Ghost:
    partner = bot("sparring", seed + 1)
    recording = rehearse(bot(style, seed), partner, load_stage(), 60)
    return Ghost((Take.pack(recording, "script", partner.name, partner_who=partner.who),))


class ClassicBesideRecall(Chapter):
    title = "Classic beside recall"
    seconds = 40
    caption = "Two ghosts from one minute of a scripted zoner. Which one plays like it?"

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        self._ghost = _scripted_ghost("zoner", seed)
        original = traits_of(self._ghost.takes[0].unpack())
        models: tuple[ModelName, ...] = ("classic", "recall")
        self._panes = [
            Pane(
                app,
                ghost_fighter(model, self._ghost, seed, model),
                bot("sparring", seed + 2),
                original,
                side,
            )
            for side, model in enumerate(models)
        ]

    def update(self) -> None:
        for pane in self._panes:
            pane.update()

    def hides(self) -> Sequence[Area]:
        return [pane.area for pane in self._panes]

    def draw(self, canvas: Canvas) -> None:
        for pane in self._panes:
            pane.draw(canvas)

    def take_over(self) -> Scene:
        ghost = ghost_fighter("Zoner's ghost", self._ghost, self.seed)
        fight = TakeOver(self.app, MatchRunner(person(self.app.players), ghost, load_stage()))
        fight.next_brain()
        return fight


class GuessWhichOne(Chapter):
    title = "Guess which one is me"
    seconds = 3 * CLIP_SECONDS

    def __init__(self, app: App, seed: int) -> None:
        super().__init__(app, seed)
        rng = random.Random(seed)
        self._style = rng.choice(("rushdown", "jumper", "counter"))
        self._ghost = _scripted_ghost(self._style, seed)
        self._clips = Clips(
            line_up(self._ghost, "recall", rng), app.settings, PICTURE.inflate(-32, -28)
        )
        self._ticks = 0

    @property
    def caption(self) -> str:
        if self._clips.revealed:
            letter = LETTERS[self._clips.lineup.real]
            return f"{letter} was the script. The ghost had never seen that clip."
        return "Guess which one is me: one amber fighter is a script, the other its ghost."

    def update(self) -> None:
        self._ticks += 1
        self._clips.revealed = self._ticks > 2 * CLIP_SECONDS * TICKS_PER_SECOND
        self._clips.update()

    def hides(self) -> Sequence[Area]:
        return self._clips.panes

    def draw(self, canvas: Canvas) -> None:
        self._clips.draw(canvas)

    def take_over(self) -> Scene:
        """The room votes, on a fresh pair."""
        return GuessByClips(
            self.app, f"the {self._style} script", self._ghost, "recall", self.seed + 1
        )


CHAPTERS = (TheFighter, RecordingToTable, GhostLearns, ClassicBesideRecall, GuessWhichOne)
