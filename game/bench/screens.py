"""Screens in their busiest state, with nobody at the controls: for `bench frames` and `gif`."""

import contextlib
import itertools
import os
import tempfile
from collections.abc import Iterator, Sequence

from game.battles.log import play_out
from game.battles.matchup import HUMAN, Matchup
from game.bench.cast.pupils import answerer, cue_giver
from game.fighter import TICKS_PER_SECOND, load_stage
from game.fights import MatchRunner
from game.fights.contestants import Contestant, bot, live_ghost, rival_fighter
from game.fights.debrief import Debrief
from game.fights.lessons.lesson import Lesson, Student
from game.fights.lessons.topics import topics
from game.fights.practice.room import Room
from game.fights.practice.trials import TRIALS
from game.fights.progress.record import Rate, Record, TipHistory
from game.ghost.library import FORMAT, SUFFIX, Ghost, lookup, read_ghost, starters
from game.input.players import REPEAT_EVERY
from game.meetup.tournament import MOST, Tournament
from game.squad import USUAL, NamedSquad, find_squad
from game.squad.lab import Runs
from game.store import ghosts_folder
from game.tactics import MAX_TEAM_SIZE, Conditions, Mode
from game.ui.core import App, Scene
from game.ui.core.controls import Controls
from game.ui.core.kit import Canvas, Item, Key, hints_only, press
from game.ui.core.loop import Loop
from game.ui.core.name_entry import NameEntry
from game.ui.core.options import Seats, SettingsScene
from game.ui.core.window import Window
from game.ui.fighter.fight.lesson import Classroom, Teaching
from game.ui.fighter.fight.match import MatchScene
from game.ui.fighter.fight.move_list import MoveList
from game.ui.fighter.fight.people import person
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import FightScene, Pause
from game.ui.fighter.fight.setup import FightSetup
from game.ui.fighter.guess.games import GuessByClips, GuessLive
from game.ui.fighter.guess.setup import GuessSetup
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.library.scene import Library
from game.ui.fighter.library.share import Share
from game.ui.fighter.library.takes import Takes
from game.ui.fighter.practice.scene import Practice, TrialScene
from game.ui.fighter.replay.scene import Replay
from game.ui.fighter.replay.take_over import TakeOverScene
from game.ui.fighter.studio import Recorded, Review, StudioSetup, Training
from game.ui.fighter.who_is_playing import ask_who_is_playing
from game.ui.meetup.queue import Queue
from game.ui.meetup.show.scene import SLIDES, Show
from game.ui.meetup.sign_up import Tutorial, Volunteer
from game.ui.meetup.tournament import Bracket, Entrants
from game.ui.tactics.battle.review import ReviewScreen
from game.ui.tactics.battle.screen import SPEEDS, BattleScreen
from game.ui.tactics.lab.screen import FOUR_ACTION_PAGES, TACTICIAN_PAGES, LabScreen
from game.ui.tactics.lab.update_page import UpdateScreen
from game.ui.tactics.menu import BOUTS, TacticsMenu, bout_screen
from game.ui.tactics.what_if.screen import WhatIfScreen
from game.ui.title import Title

LIBRARY_SIZE = 200
SCRIPT_NAME = "Scripted player"
LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Magnificent"


@contextlib.contextmanager
def hidden_window(size: tuple[int, int], driver: str = "dummy") -> Iterator[Loop]:
    """Open the game with an empty home of its own. Only another driver shows the window."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory(prefix="mirror-match-") as home:
        os.environ.update(SDL_VIDEODRIVER=driver, SDL_AUDIODRIVER="dummy", MIRROR_MATCH_HOME=home)
        app = App(Window(size), home=Title)
        try:
            yield Loop(app)
        finally:
            app.shut_down()
            os.environ.clear()
            os.environ.update(before)


def fight_for_gif(app: App, seed: int) -> FightScene:
    """Return a fight in which a script shoots at a ghost that it has taught to parry shots.

    It begins with a shot, and with the brain panel open.
    """
    topic = next(topic for topic in topics() if topic.name == "they shoot")
    stage = load_stage()
    teacher = Contestant(SCRIPT_NAME, "script", answerer(topic, "parry", seed))
    lesson = Lesson(topic, Student(SCRIPT_NAME, Ghost()), teacher, stage, seed)
    while not lesson.is_over:
        lesson.runner.run(1)
        lesson.update()

    shooter = Contestant(SCRIPT_NAME, "script", cue_giver(topic, seed))
    ghost = live_ghost("Its ghost", seed + 1, lesson.taught().ghost, helps=False)
    ghost.own = True  # so that the fight marks what it copies
    runner = MatchRunner(shooter, ghost, stage)
    fight = _with_panel_open(app, runner)
    for _ in range(TICKS_PER_SECOND):  # until the call of "Fight!" has gone
        fight.update()
    while not (topic.is_given(runner.match.views()[1]) or runner.match.round_over):
        fight.update()
    return fight


def busy_fight(app: App, seed: int) -> FightScene:
    """Return a bot's fight with a live ghost that has watched it for a minute, panel open."""
    return _rematch(app, _after_a_minute(seed))


def _after_a_minute(seed: int) -> MatchRunner:
    runner = MatchRunner(bot("rushdown", seed), live_ghost("Its ghost", seed + 1), load_stage())
    runner.run(3600)
    return runner


def _rematch(app: App, runner: MatchRunner) -> FightScene:
    runner.match.rematch()
    runner.run(20)
    return _with_panel_open(app, runner)


def _with_panel_open(app: App, runner: MatchRunner) -> FightScene:
    fight = MatchScene(app, runner)
    fight.conductor.phase = "fight"
    fight.next_brain()
    return fight


def fighter_scenes(app: App) -> Iterator[tuple[str, Scene]]:
    """This fills the library with a starter's first minute, so it belongs in a throw-away home."""
    ghost = read_ghost(starters.FILES[starters.NAMES.index("Rushdown")])
    stage = load_stage()
    names = [f"{LONG_NAME} {number}" for number in range(LIBRARY_SIZE)]
    for name in names:
        FORMAT.write(ghosts_folder() / f"{name}{SUFFIX}", Ghost(ghost.takes[:1]))

    yield "title", Title(app)
    ask_who_is_playing(app)
    yield "who is playing", app.scenes.pop()
    runner = _after_a_minute(0)
    live = runner.contestants[1].ghost
    assert live
    for model in ("recall", "classic"):
        fight = _rematch(app, runner)
        fight.hitboxes = True
        live.use(model)
        yield f"fight, {model} panel and hitboxes", fight
    live.use("recall")  # for the screens that follow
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
    yield "versus", FightSetup(app)
    yield "name", NameEntry(app, "A new name", print, LONG_NAME)
    yield "session set-up", StudioSetup(app, lookup.path_for(LONG_NAME))
    yield "training", (training := Training(app, lookup.path_for(LONG_NAME), "rushdown", stage))
    room = Classroom(Student(LONG_NAME, ghost), stage)
    yield "lesson", Teaching(app, room, topics()[0])
    yield "review", Review(app, Recorded(LONG_NAME, ghost, training.runner.take_writers[0], stage))
    yield "library", Library(app)
    yield "share", Share(app, lookup.path_for(names[0]))
    yield "takes", Takes(app, starters.FILES[0])
    yield from _coaching(app, ghost, runner)
    yield "guess set-up", GuessSetup(app)
    yield "guess, clips", GuessByClips(app, LONG_NAME, ghost, "recall", 0)
    yield "guess, live", GuessLive(app, ghost, "recall", 0)
    yield "queue", Queue(app)
    yield "lesson", Tutorial(app, [Volunteer(LONG_NAME, False, False)] * 2, lambda _: Title(app))
    yield "entrants", Entrants(app, print)
    bracket = Bracket(app, Tournament.draw(names[:MOST], 0))
    bracket.skip_all = True
    yield "bracket, skipping", bracket
    yield "settings", SettingsScene(app)
    yield "seats", Seats(app)
    yield "controls", Controls(app)
    for number, (_, slide) in enumerate(SLIDES):
        show = Show(app)
        show.go_to(number)
        show.presented = True
        yield f"show: {slide.__name__}", show


def _coaching(app: App, ghost: Ghost, runner: MatchRunner) -> Iterator[tuple[str, Scene]]:
    debrief = Debrief.of(LONG_NAME, ghost.takes)
    app.push(fight := _rematch(app, runner))
    items = [Item("Rematch"), Item("Leave")]
    yield "results, coach at work", Results(app, fight.conductor, items, [debrief])
    replay = Replay(app, debrief, next(iter(debrief.coach.work().tips), None))
    replay.hitboxes = True
    yield "replay", replay
    take = debrief.coach.takes[replay.moment.take if replay.moment else 0]
    scene = TakeOverScene(app, replay.playback, (LONG_NAME, LONG_NAME), take, 600, None, True)
    scene.retry.against_ghost = True
    yield "take over", scene


class _Fidgeting(Scene):
    """A screen with someone's finger on the arrow keys, as fast as they repeat."""

    def __init__(self, scene: Scene, actions: Sequence[str]) -> None:
        super().__init__(scene.app)
        self._scene = scene
        self._actions = itertools.cycle(actions)

    def update(self) -> None:
        if self.app.players.state.tick % REPEAT_EVERY == 0:
            self.app.players.trigger(next(self._actions))
        press(self.app.players, self._scene.keys())
        self._scene.update()

    def draw(self, canvas: Canvas) -> None:
        self._scene.draw(canvas)

    def keys(self) -> Sequence[Key]:
        return hints_only(self._scene.keys())

    def leave(self) -> None:
        self._scene.leave()


def tactics_scenes(app: App) -> Iterator[tuple[str, Scene]]:
    """Made one at a time. Close each before asking for the next: the lab's have workers."""
    tactician = find_squad("tactician")
    crowd = Conditions(1, Mode.ESCORT, MAX_TEAM_SIZE)
    yield "tactics menu", TacticsMenu(app)

    watching = BattleScreen(app, Matchup(tactician, tactician, crowd), speed=SPEEDS[-1])
    watching.cursor.tile = 7, 5
    yield "tactics, watching", watching

    layered = Matchup(find_squad("trained"), find_squad("veteran"), crowd)
    yield "tactics, three layers", BattleScreen(app, layered, speed=SPEEDS[-1])
    looking = BattleScreen(app, layered)
    looking.skip_to_first_blow()
    yield "tactics, a closer look", _Fidgeting(looking, ["tactics.right"])

    playing = BattleScreen(app, Matchup(HUMAN, tactician, crowd))
    playing.skip_to_first_blow()
    yield "tactics, playing", _Fidgeting(playing, ["tactics.right"] * 9 + ["tactics.left"] * 9)

    editing = WhatIfScreen(
        app, watching.series.matchup, playing.series.display.view, playing.play_edited
    )
    drag = ["editing.use", *["tactics.up", "tactics.down"] * 4]
    yield "what if, dragging", _Fidgeting(editing, drag)
    yield "one update", _Fidgeting(UpdateScreen(app), ["menu.right"])

    yield "turning points", _Fidgeting(_review(app, tactician, crowd), ["menu.right"])

    labs = (
        ("lab", FOUR_ACTION_PAGES, USUAL["additive"]),
        ("tactician's lab", TACTICIAN_PAGES, USUAL["tactician"]),
    )
    for name, pages, settings in labs:
        for number, page in enumerate(pages):
            lab = LabScreen(app, Runs(settings), may_save=False)
            lab.runs.train()
            lab.turn_to(number)
            finger = "menu.right" if number else "menu.down"
            yield f"{name}, {page.title.lower()}", _Fidgeting(lab, [finger])


def _review(app: App, squad: NamedSquad, conditions: Conditions) -> Scene:
    log = play_out(Matchup(squad, squad, conditions).runner(0))
    return ReviewScreen(
        app, Matchup(HUMAN, squad, conditions), log, lambda view: None, lambda: None
    )


def battle_for_gif(app: App, seed: int) -> Scene:
    screen = bout_screen(app, BOUTS[0], seed)
    screen.skip_to_first_blow()
    screen.update()
    return screen
