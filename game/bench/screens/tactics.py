"""Tactics screens that keep busy by themselves: for timing frames, and for the GIF."""

import itertools
from collections.abc import Iterator, Sequence

from game.battles.log import play_out
from game.battles.matchup import HUMAN, Matchup
from game.input.player import REPEAT_EVERY
from game.squad.catalog import NamedSquad, find_squad
from game.squad.lab import Runs
from game.tactics.deploy import MAX_TEAM_SIZE, Conditions
from game.tactics.view import Mode
from game.ui.core.app import App, Scene
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import Key, hints_only, press
from game.ui.tactics.battle.review import ReviewScreen
from game.ui.tactics.battle.screen import SPEEDS, BattleScreen
from game.ui.tactics.lab.screen import FOUR_ACTION_PAGES, TACTICIAN_PAGES, LabScreen
from game.ui.tactics.menu import TacticsMenu
from game.ui.tactics.what_if.retraining import RetrainScreen
from game.ui.tactics.what_if.screen import WhatIfScreen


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


def heaviest_scenes(app: App) -> Iterator[tuple[str, Scene]]:
    """Made one at a time. Close each before asking for the next: the lab's have workers."""
    tactician, crowd = find_squad("tactician"), Conditions(1, Mode.ESCORT, MAX_TEAM_SIZE)
    yield "tactics menu", TacticsMenu(app)

    watching = BattleScreen(app, Matchup(tactician, tactician, crowd), speed=SPEEDS[-1])
    watching.cursor.tile = 7, 5
    yield "tactics, watching", watching

    playing = BattleScreen(app, Matchup(HUMAN, tactician, crowd))
    playing.skip_to_first_blow()
    yield "tactics, playing", _Fidgeting(playing, ["tactics.right"] * 9 + ["tactics.left"] * 9)

    editing = WhatIfScreen(
        app, watching.series.matchup, playing.series.display.view, playing.play_edited
    )
    drag = ["editing.use", *["tactics.up", "tactics.down"] * 4]
    yield "what if, dragging", _Fidgeting(editing, drag)
    yield "what if, retraining", RetrainScreen(app, editing.what_if, may_save=False)

    yield "turning points", _Fidgeting(_review(app, tactician, crowd), ["menu.right"])

    labs = ("lab", FOUR_ACTION_PAGES, Runs.race), ("tactician's lab", TACTICIAN_PAGES, Runs.train)
    for name, pages, start in labs:
        for number, page in enumerate(pages):
            lab = LabScreen(app, may_save=False)
            start(lab.runs)
            lab.turn_to(number)
            finger = "menu.right" if number else "menu.down"
            yield f"{name}, {page.title.lower()}", _Fidgeting(lab, [finger])


def _review(app: App, squad: NamedSquad, conditions: Conditions) -> Scene:
    log = play_out(Matchup(squad, squad, conditions).runner(0))
    return ReviewScreen(
        app, Matchup(HUMAN, squad, conditions), log, lambda view: None, lambda: None
    )


def gif_scene(app: App, seed: int) -> Scene:
    matchup = Matchup(find_squad("tactician"), find_squad("trained"), Conditions(seed))
    screen = BattleScreen(app, matchup, speed=1)
    screen.skip_to_first_blow()
    screen.update()
    return screen
