"""`bench freezes`: the longest frame of each slow step, at its usual size and at a large one."""

import gc
import multiprocessing
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random

from game.battles.matchup import Matchup
from game.bench.screens import busy_fight, hidden_window
from game.ghost.library import FORMAT, SUFFIX, Ghost, identity, lookup, read_ghost, starters
from game.meetup import standings
from game.meetup.evening import note_yes
from game.meetup.tournament import MOST, Tournament
from game.report import Report
from game.squad import find_squad
from game.store import ghosts_folder
from game.tactics import Conditions
from game.tactics.maps import generate
from game.ui.core import App, Dialog, Form
from game.ui.core.loop import Loop
from game.ui.core.waiting import Waiting
from game.ui.fighter.fight.setup import fight_own_ghost
from game.ui.fighter.library.scene import Library
from game.ui.meetup.evening_page import write_evening_page
from game.ui.meetup.queue import Queue
from game.ui.meetup.tournament import Bracket
from game.ui.tactics.battle.screen import BattleScreen

SIZE = 1920, 1080
FIGHT_FRAMES = 200
HEIGHTS = {16: 12, 64: 64}  # of a board, by its width
GUESTS = 2  # on the evening's page
Timings = Iterator[tuple[str, float]]


def run() -> Report:
    with hidden_window(SIZE) as loop:
        loop.app.push(busy_fight(loop.app, 0))
        frames = [_ms(loop.frame) for _ in range(FIGHT_FRAMES)]
        mean = statistics.fmean(frames[FIGHT_FRAMES // 4 :])
    longest: dict[str, list[float]] = {}
    spawn = multiprocessing.get_context("spawn")
    for steps, sizes in (_ghosts, (30, 300)), (_minutes, (6, 60)), (_tiles, (16, 64)):
        for size in sizes:
            with ProcessPoolExecutor(1, spawn) as fresh:  # so that nothing is cached yet
                for name, ms in fresh.submit(_measure, steps, size).result():
                    longest.setdefault(name, []).append(ms)
    lines = [f"{'The longest frame, ms of processor time':<44}   usual   large"]
    lines += [f"{name:<44}{usual:>8.0f}{large:>8.0f}" for name, (usual, large) in longest.items()]
    lines.append(f"A mean 1080p fight frame: {mean:.1f} ms")
    return Report({"longest_ms": longest, "mean_fight_frame_ms": mean}, lines)


def _measure(steps: Callable[[Loop, int], Timings], size: int) -> list[tuple[str, float]]:
    with hidden_window(SIZE) as loop:
        gc.freeze()  # as the game's own loop does
        return list(steps(loop, size))


def _ghosts(loop: Loop, count: int) -> Timings:
    app = loop.app
    about = "30 and 300 ghosts: "
    names = [f"Guest {number}" for number in range(count)]
    ghost = _ghost(1)
    for name in names:
        FORMAT.write(ghosts_folder() / f"{name}{SUFFIX}", ghost)
    ids = [identity.id_of(lookup.path_for(name)) for name in names[:GUESTS]]
    for ghost_id in ids:
        note_yes(ghost_id)
    table = standings.Standings(dict.fromkeys(ids, 1), *ids)
    standings.FORMAT.write(standings.standings_path(), table)
    yield about + "the title", _longest(loop, lambda: None)
    drawn = Tournament.draw(names[:MOST], 0)
    yield about + "start a tournament", _longest(loop, lambda: app.push(Bracket(app, drawn, True)))
    bracket = app.scene
    assert isinstance(bracket, Bracket)
    pairing = bracket.tournament.bracket()[1]
    assert pairing
    runner = bracket.tournament.runner(pairing)
    yield about + "each result", _longest(loop, partial(bracket.settle, runner))
    yield about + "write the page", _longest(loop, partial(write_evening_page, app))
    yield about + "the queue", _longest(loop, lambda: app.push(Queue(app)), 60)
    app.push(Library(app))
    yield about + "Share", _longest(loop, _choice_in_library(app, "Share"))


def _minutes(loop: Loop, minutes: int) -> Timings:
    app = loop.app
    about = "6 and 60 minutes: "
    FORMAT.write(lookup.path_for(lookup.LIVE_NAME), _ghost(minutes))
    _longest(loop, lambda: None, 60)  # the title
    yield about + "open a fight", _longest(loop, partial(fight_own_ghost, app))
    app.shut_down()
    library = Library(app)
    yield about + "the card", _longest(loop, partial(app.push, library), 60)
    yield about + "the coach", _longest(loop, _choice_in_library(app, "What to work on"), 60)
    app.close_above(library)
    yield about + "Share", _longest(loop, _choice_in_library(app, "Share"))


def _tiles(loop: Loop, width: int) -> Timings:
    app = loop.app
    board = generate(Random(0), width, HEIGHTS[width])
    squads = find_squad("tactician"), find_squad("veteran")
    matchup = Matchup(*squads, Conditions(1, board=board))
    loop.frame()  # the title
    longest = _longest(loop, lambda: app.push(BattleScreen(app, matchup)), 600)
    yield "16 × 12 and 64 × 64 tiles: watch a battle", longest


def _ghost(minutes: int) -> Ghost:
    """Return a ghost that has played a starter's first minute so many times."""
    rushdown = read_ghost(starters.FILES[starters.NAMES.index("Rushdown")])
    return Ghost(rushdown.takes[:1] * minutes)


def _choice_in_library(app: App, label: str) -> Callable[[], object]:
    """Open the chosen ghost's menu, and return the press that takes this choice from it."""

    def press(scene: Form | Dialog) -> None:
        app.players.state.end_tick()
        app.players.trigger("menu.confirm")
        scene.update()

    library = app.scene
    assert isinstance(library, Form)
    press(library)
    menu = app.scene
    assert isinstance(menu, Dialog)
    menu.choices.index = [item.label for item in menu.choices.items()].index(label)
    return partial(press, menu)


def _longest(loop: Loop, begin: Callable[[], object], frames: int = 15) -> float:
    """Return the longest frame from `begin` until so many have passed with nothing to wait for."""

    def first_frame() -> None:
        begin()
        loop.frame()

    longest = _ms(first_frame)
    while frames:
        frames -= not isinstance(loop.app.scene, Waiting)
        longest = max(longest, _ms(loop.frame))
    return longest


def _ms(work: Callable[[], object]) -> float:
    """Measure in milliseconds of this thread's processor time.

    Only this thread can hold up the picture, so the others are not counted.
    """
    start = time.thread_time()
    work()
    return 1000 * (time.thread_time() - start)
