"""The way into tactics mode: what to do, with which squads, where."""

import random
from collections.abc import Sequence
from random import Random

from pygame import FRect

from game.play.contest import HUMAN, Contest
from game.squad.learning.evaluation import Conditions
from game.squad.learning.settings import TrainingSettings
from game.squad.roster import BUILT_IN, find_squad, saved_squads
from game.store.names import name_of_stem
from game.tactics.deploy import MAX_TEAM_SIZE, TEAM_SIZE
from game.tactics.maps import RANDOM, load_map, map_names
from game.tactics.view import Mode
from game.ui.core.app import App, Scene
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.core.kit.hints import FORM_HINTS, Hint
from game.ui.core.kit.menu import Item, cycle
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board.series import BattleSeries
from game.ui.tactics.lab.runs import Runs
from game.ui.tactics.lab.screen import LabScreen
from game.ui.tactics.style import MODE_MEANINGS, TEAM_COLORS

PREVIEW = FRect(576, 108, 656, 492)
SQUADS = {
    "trained": "Learned by itself, in thousands of fights.",
    "untrained": "The learner before its first fight.",
    "rusher": "A script: attack if it can, otherwise charge.",
    "veteran": "The best script that we could write.",
    "random": "Picks any action.",
    "tactician": "Taught itself to choose its target, its tile and its ending.",
    "thinker": "Looks one turn ahead, and never learns.",
    "bold": "The thinker, with half its fear.",
    "wary": "The thinker, with twice its fear.",
}


class TacticsMenu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.squads = ["trained", "rusher"]  # by team: a built-in name or a saved squad's path
        self.map = RANDOM
        self.mode = Mode.SKIRMISH
        self.size = TEAM_SIZE
        self.rows = self.menu((theme.MARGIN, 104, 490, 448), self._items, row_height=54)
        self.resume()
        self._restart_preview()

    def resume(self) -> None:
        """The lab may have saved a squad."""
        saved = {str(path): name_of_stem(path.stem) for path in saved_squads()}
        self._names = {name: name.capitalize() for name in BUILT_IN} | saved

    def _items(self) -> list[Item]:
        blue, red = (self._names.get(squad, "?") for squad in self.squads)
        return [
            Item(
                "Watch a battle",
                self._watch,
                detail=f"{blue} against {red}, with the reason for every decision.",
            ),
            Item("Play a battle", self._play, detail=f"You lead Blue against {red}."),
            Item("The lab", self._lab, detail="Train a blank squad, and watch it get smart."),
            self._squad_row(0, "Blue squad", blue),
            self._squad_row(1, "Red squad", red),
            Item(
                "Map",
                value=self.map.capitalize(),
                adjust=self._change_map,
                detail="A new map for every battle."
                if self.map == RANDOM
                else "The same map, with new starts.",
            ),
            Item(
                "Mode",
                value=self.mode.title(),
                adjust=self._change_mode,
                detail=MODE_MEANINGS[self.mode],
            ),
            Item(
                "Team size",
                value=f"{self.size} a side",
                adjust=self._change_size,
                detail="One of each class, and then round again.",
            ),
        ]

    def _squad_row(self, team: int, label: str, name: str) -> Item:
        def change(step: int) -> None:
            self.squads[team] = cycle(list(self._names), self.squads[team], step)

        detail = SQUADS.get(self.squads[team], "One of your saved squads.")
        return Item(label, value=name, adjust=change, detail=detail, color=TEAM_COLORS[team])

    def _change_map(self, step: int) -> None:
        self.map = cycle(map_names(), self.map, step)
        self._restart_preview()

    def _change_mode(self, step: int) -> None:
        self.mode = cycle(list(Mode), self.mode, step)
        self._restart_preview()

    def _change_size(self, step: int) -> None:
        self.size = cycle(range(1, self._most_fighters() + 1), self.size, step)
        self._restart_preview()

    def _most_fighters(self) -> int:
        room = min(map(len, load_map(self.map, Random(0)).starts))
        return min(MAX_TEAM_SIZE, room - (self.mode is Mode.ESCORT))

    def _conditions(self) -> Conditions:
        board = None if self.map == RANDOM else load_map(self.map, Random(0))
        return Conditions(random.getrandbits(32), self.mode, self.size, board)

    def _restart_preview(self) -> None:
        """Scripted squads, which need no file: a bad one must not shut the menu."""
        self.size = min(self.size, self._most_fighters())
        self.preview = BattleSeries(
            Contest(find_squad("veteran"), find_squad("rusher"), self._conditions())
        )

    def _watch(self) -> None:
        blue, red = map(find_squad, self.squads)
        self.app.push(BattleScreen(self.app, Contest(blue, red, self._conditions())))

    def _play(self) -> None:
        contest = Contest(HUMAN, find_squad(self.squads[1]), self._conditions())
        self.app.push(BattleScreen(self.app, contest))

    def _lab(self) -> None:
        self.app.push(LabScreen(self.app, Runs(TrainingSettings(mode=self.mode, size=self.size))))

    def update(self) -> None:
        if self.backed_out():
            return
        self.rows.update()
        self.preview.play_on(speed=2)

    def draw(self, canvas: Canvas) -> None:
        canvas.backdrop()
        widgets.title(
            canvas, "Tactics", "Squads that read influence maps and learn by trial and error"
        )
        self.rows.draw(canvas)
        detail = self._items()[self.rows.index].detail
        canvas.paragraph(detail, (theme.MARGIN + 20, 556, 470, 90), color=theme.DIM)
        self.preview.draw(canvas, PREVIEW, self.app.settings)
        caption = "The veteran against the rusher. The brighter a tile, the more firmly it is held."
        canvas.text(caption, (PREVIEW.centerx, 628), theme.SMALL, theme.DIM, anchor="center")

    def hints(self) -> Sequence[Hint]:
        return FORM_HINTS
