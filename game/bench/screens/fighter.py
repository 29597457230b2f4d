"""Screens in their busiest state, with nobody at the controls: for `bench frames` and `gif`."""

from collections.abc import Iterator

from game.fighter.stage import load_stage
from game.fights.contestants import bot, live_ghost, rival_fighter
from game.fights.debrief import Debrief
from game.fights.fight import MatchRunner
from game.fights.practice.room import Room
from game.fights.practice.trials import TRIALS
from game.fights.progress.record import Rate, Record, TipHistory
from game.ghost.library import lookup, starters
from game.ghost.library.file import FORMAT, SUFFIX, Ghost, read_ghost
from game.meetup.tournament import MOST, Tournament
from game.store.folders import ghosts_folder
from game.ui.core.app import App, Scene
from game.ui.core.controls import Controls
from game.ui.core.kit.menu import Item
from game.ui.core.name_entry import NameEntry
from game.ui.core.options import Seats, SettingsScene
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.move_list import MoveList
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import FightScene, Pause
from game.ui.fighter.fight.setup import FightSetup
from game.ui.fighter.guess.clips import GuessByClips
from game.ui.fighter.guess.live import GuessLive
from game.ui.fighter.guess.setup import GuessSetup
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.library.scene import Library
from game.ui.fighter.library.share import Share
from game.ui.fighter.library.takes import Takes
from game.ui.fighter.practice.scene import Practice, TrialScene
from game.ui.fighter.replay.scene import Replay
from game.ui.fighter.replay.take_over import TakeOverScene
from game.ui.fighter.studio.review import Recorded, Review
from game.ui.fighter.studio.training import StudioSetup, Training
from game.ui.fighter.who_is_playing import ask_who_is_playing
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.chapter import Kept
from game.ui.meetup.show.scene import CHAPTERS, Show
from game.ui.meetup.show.tactics.star import PathToStar
from game.ui.meetup.tournament import Bracket, Entrants
from game.ui.meetup.tutorial import Tutorial
from game.ui.title import Title

LIBRARY_SIZE = 200
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Magnificent"


def gif_scene(app: App, seed: int) -> FightScene:
    """A bot against a live ghost that has already watched it for a minute, with its panel open."""
    return _rematch(app, _after_a_minute(seed))


def _after_a_minute(seed: int) -> MatchRunner:
    runner = MatchRunner(bot("rushdown", seed), live_ghost("Its ghost", seed + 1), load_stage())
    runner.run(3600)
    return runner


def _rematch(app: App, runner: MatchRunner) -> FightScene:
    runner.match.rematch()
    runner.run(20)
    fight = MatchScene(app, runner)
    fight.display.phase = "fight"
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
    ask_who_is_playing(app)
    yield "who is playing", app.scenes.pop()
    runner = _after_a_minute(0)
    for model in ("recall", "classic"):
        fight = _rematch(app, runner)
        fight.hitboxes = True
        assert fight.brain and fight.brain.who.ghost
        fight.brain.who.ghost.use(model)
        yield f"fight, {model} panel and hitboxes", fight
        fight.brain.who.ghost.use("recall")  # for the screens that follow
    rival = rival_fighter(LONG_NAME, ghost, 0)
    fight = MatchScene(app, MatchRunner(bot("rushdown", 0), rival, load_stage()))
    fight.next_brain()
    yield "fight, rival's panel", fight
    app.push(fight := _rematch(app, runner))
    yield "pause", Pause(fight)
    yield "moves", MoveList(app)
    practice = Practice(app, Room(person(app.players), bot("rushdown", 0), stage))
    practice.hitboxes = True
    yield "practice, hitboxes", practice
    yield "trial", TrialScene(app, TRIALS[-1])
    history = TipHistory(LONG_NAME, [Rate(count, 12) for count in range(12, 0, -1)])
    app.records.of(app.profile).change(lambda _: Record(tips=dict.fromkeys(names[:24], history)))
    yield "ladder and record", LadderScene(app)
    yield "versus", FightSetup(app, "Versus", "human", "human2")
    yield "name", NameEntry(app, "A new name", print, LONG_NAME)
    yield "session set-up", StudioSetup(app, lookup.path_for(LONG_NAME))
    yield "training", (training := Training(app, lookup.path_for(LONG_NAME), "rushdown", stage))
    yield "review", Review(app, Recorded(LONG_NAME, ghost, training.runner.take_writers[0], stage))
    yield "library", Library(app)
    yield "share", Share(app, lookup.path_for(names[0]))
    yield "takes", Takes(app, starters.FILES[0])
    yield from _coaching(app, ghost, runner)
    yield "guess set-up", GuessSetup(app)
    yield "guess, clips", GuessByClips(app, LONG_NAME, ghost, "recall", 0)
    yield "guess, live", GuessLive(app, ghost, "recall", 0)
    yield "queue", Queue(app, Show)
    yield "lesson", Tutorial(app, lambda: Title(app))
    yield "entrants", Entrants(app, print)
    bracket = Bracket(app, Tournament.draw(names[:MOST], 0))
    bracket.skip_all = True
    yield "bracket, skipping", bracket
    yield "settings", SettingsScene(app)
    yield "seats", Seats(app)
    yield "controls", Controls(app)
    for number, chapter in enumerate(CHAPTERS):
        show = Show(app)
        show.go_to(number, len(chapter.slides) - 1)  # its last slide is its busiest
        show.presented = True
        yield f"show: {chapter.title.lower()}", show
    star = PathToStar(app, 0, Kept())
    yield "show: leading the walk", star.take_over()


def _coaching(app: App, ghost: Ghost, runner: MatchRunner) -> Iterator[tuple[str, Scene]]:
    debrief = Debrief.of(LONG_NAME, ghost.takes)
    app.push(fight := _rematch(app, runner))
    items = [Item("Rematch"), Item("Leave")]
    yield "results, coach at work", Results(app, fight.display, lambda: items, [debrief])
    replay = Replay(app, debrief, next(iter(debrief.coach.work().tips), None))
    replay.hitboxes = True
    yield "replay", replay
    take = debrief.coach.takes[replay.moment.take if replay.moment else 0]
    scene = TakeOverScene(app, replay.playback, (LONG_NAME, LONG_NAME), take, 600, None, True)
    scene.retry.against_ghost = True
    yield "take over", scene
