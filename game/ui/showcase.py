"""Screens in their busiest state, with nobody at the controls: for `bench frames` and `gif`."""

from collections.abc import Iterator

from game.fighter.stage import load_stage
from game.ghost import library, starters
from game.ghost.file import FORMAT, SUFFIX, Ghost, read_ghost
from game.play.bout import Bout
from game.play.roster import blank_live_ghost, bot
from game.play.tournament import MOST, Tournament
from game.store.folders import ghosts_folder
from game.ui.app import App
from game.ui.fight.move_list import MoveList
from game.ui.fight.scene import FightScene, Pause
from game.ui.fight.setup import FightSetup
from game.ui.guess.by_clips import GuessByClips
from game.ui.guess.live import GuessLive
from game.ui.guess.setup import GuessSetup
from game.ui.library.replay import Replay
from game.ui.library.scene import Library
from game.ui.library.takes import Takes
from game.ui.meetup.entrants import Entrants
from game.ui.meetup.lesson import Lesson
from game.ui.meetup.queue import Queue
from game.ui.meetup.tournament import Bracket
from game.ui.name_entry import NameEntry
from game.ui.options.controls import Controls
from game.ui.options.scene import Options
from game.ui.scene import Scene
from game.ui.show.scene import CHAPTERS, Show
from game.ui.studio.review import Recorded, Review
from game.ui.studio.setup import StudioSetup
from game.ui.studio.training import Training
from game.ui.title import Title

LIBRARY_SIZE = 200
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Magnificent"


def gif_scene(app: App, seed: int) -> FightScene:
    """A bot against a live ghost that has already watched it for a minute, with its panel open."""
    bout = Bout(bot("rushdown", seed), blank_live_ghost("Its ghost", seed + 1), load_stage())
    bout.run(3600)
    bout.match.rematch()
    bout.run(20)
    fight = FightScene(app, bout)
    fight.ring.phase = "fight"
    fight.next_brain()
    return fight


def heaviest_scenes(app: App) -> Iterator[tuple[str, Scene]]:
    """This fills the library with copies of a starter, so it belongs in a throw-away home."""
    ghost, stage = read_ghost(starters.FILES[starters.NAMES.index("Rushdown")]), load_stage()
    names = [f"{LONG_NAME} {number}" for number in range(LIBRARY_SIZE)]
    for name in names:
        FORMAT.write(
            ghosts_folder() / f"{name}{SUFFIX}", Ghost(ghost.takes[:1])
        )  # a queue's minute

    yield "title", Title(app)
    for model in ("recall", "classic"):
        fight = gif_scene(app, 0)
        fight.hitboxes = True
        assert fight.brain
        fight.brain.ghost.use(model)
        yield f"fight, {model} panel and hitboxes", fight
    app.push(fight := gif_scene(app, 0))
    yield "pause", Pause(fight)
    yield "moves", MoveList(app)
    yield "versus", FightSetup(app, "Versus", "human", "human2")
    yield "name", NameEntry(app, "A new name", print, LONG_NAME)
    yield "session set-up", StudioSetup(app, library.path_for(LONG_NAME))
    yield "training", (training := Training(app, library.path_for(LONG_NAME), "rushdown", stage))
    yield "review", Review(app, Recorded(LONG_NAME, ghost, training.bout.sessions[0], stage))
    yield "library", Library(app)
    yield "takes", Takes(app, starters.FILES[0])
    yield "replay", Replay(app, LONG_NAME, ghost.takes[0])
    yield "guess set-up", GuessSetup(app)
    yield "guess, clips", GuessByClips(app, LONG_NAME, ghost, "recall", 0)
    yield "guess, live", GuessLive(app, ghost, "recall", 0)
    yield "queue", Queue(app, Show)
    yield "lesson", Lesson(app, lambda: Title(app))
    yield "entrants", Entrants(app, print)
    bracket = Bracket(app, Tournament.draw(names[:MOST], 0))
    bracket.skip_all = True
    yield "bracket, skipping", bracket
    yield "settings", Options(app)
    yield "controls", Controls(app)
    for number, chapter in enumerate(CHAPTERS):
        show = Show(app)
        show.go_to(number)
        yield f"show: {chapter.title.lower()}", show
