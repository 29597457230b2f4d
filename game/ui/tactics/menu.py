"""The way into tactics mode: what to do, with which squads, where."""

import functools
import random
from pathlib import Path
from random import Random

from msgspec.structs import replace
from pygame import FRect

from game.battles.matchup import HUMAN, Matchup
from game.squad import BUILT_IN, EASY_TO_HARD, USUAL, find_squad
from game.squad.files import saved_squads
from game.squad.lab import Runs
from game.store import name_of_stem
from game.tactics import MAX_TEAM_SIZE, TEAM_SIZE, Conditions, Mode, Team
from game.tactics.maps import RANDOM, load_map, saved_maps, shipped_maps
from game.tactics.units import read_roster, saved_classes
from game.ui.core import App, Form, ask
from game.ui.core.kit import Canvas, Item, option, theme
from game.ui.tactics.battle.commentary import deed, draw_sentence
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.tactics.board import LEARNED, BattleSeries
from game.ui.tactics.lab.screen import LabScreen
from game.ui.tactics.lab.update_page import UpdateScreen
from game.ui.tactics.style import MODE_MEANINGS, TEAM_COLORS

PREVIEW = FRect(576, 100, 656, 492)
CAPTION = FRect(576, 598, 656, 60)
BOUTS = (  # on the title, the usual one first
    ("trained", "veteran"),
    ("trained", "rusher"),
    ("untrained", "trained"),
    ("tactician", "trained"),
    ("tactician", "thinker"),
)
SHIPPED = ""  # as a name of classes
LEVELS = "Easiest", "Easy", "Medium", "Hard", "Hardest"  # of EASY_TO_HARD
SQUADS = {
    "trained": "The article's squad: it learned to choose among four actions.",
    "untrained": "The learner before its first fight.",
    "rusher": "A script: attack if it can, otherwise charge.",
    "veteran": "The best script of four actions that we could write.",
    "random": "Picks any action.",
    "tactician": "Taught itself to choose its target, its tile and its ending.",
    "thinker": "Looks one turn ahead, and never learns.",
    "bold": "The thinker, with half its fear.",
    "wary": "The thinker, with twice its fear.",
}


class TacticsMenu(Form):
    """The menu that sets up a battle and leads to the rest of Tactics."""

    title = "Tactics"
    subtitle = "Squads that read influence maps and learn by trial and error"
    area = FRect(theme.MARGIN, 100, 490, 484)
    row_height = 44

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.blue, self.red = BOUTS[0]  # each a built-in name or a saved squad's path
        self.map = RANDOM
        self.classes = SHIPPED
        self.mode = Mode.SKIRMISH
        self.size = TEAM_SIZE
        self.resume()
        self._restart_preview()

    def resume(self) -> None:
        """Catch up on return, since a squad, a map or classes may have been saved."""
        shipped = {str(path): path.stem.capitalize() for path in shipped_maps()}
        self._maps = {RANDOM: "Random"} | shipped | _names_of(saved_maps())
        self._classes = {SHIPPED: "Shipped"} | _names_of(saved_classes())
        self._names = {name: name.capitalize() for name in BUILT_IN} | _names_of(saved_squads())

    def items(self) -> list[Item]:
        blue, red = (self._names.get(squad, "?") for squad in (self.blue, self.red))
        sizes = {size: f"{size} a side" for size in range(1, self._most_fighters + 1)}
        about_map = "The same map, with new starts."
        if self.map == RANDOM:
            about_map = "A new map for every battle."
        watch = f"{blue} against {red}, with their reasons in words."
        play = "You lead Blue, with hints, against an easy squad or a hard one."
        edit = "Change the walls, the units and their classes, and see the squad respond."
        update = "See how a squad learns: one decision, its reward, and who gets the credit."
        return [
            Item("Watch a battle", self._watch, detail=watch),
            Item("Play a battle", self._choose_opponent, detail=play),
            Item("What if?", self._what_if, detail=edit),
            Item("One update", lambda: self.app.push(UpdateScreen(self.app)), detail=update),
            Item("The lab", self._lab, detail="Train a blank squad, and watch it get smart."),
            *map(self._squad_row, Team),
            option("Map", self, "map", self._maps, about_map),
            option("Classes", self, "classes", self._classes, "Make your own under What if?"),
            option("Mode", self, "mode", {m: m.title() for m in Mode}, MODE_MEANINGS[self.mode]),
            option("Team size", self, "size", sizes, "One of each class, and then round again."),
        ]

    def _squad_row(self, team: Team) -> Item:
        detail = SQUADS.get((self.blue, self.red)[team], "One of your saved squads.")
        row = option(f"{team.name.title()} squad", self, team.name.lower(), self._names, detail)
        row.color = TEAM_COLORS[team]
        return row

    def _conditions(self) -> Conditions:
        board = None if self.map == RANDOM else load_map(self.map, Random(0))
        roster = None if self.classes == SHIPPED else read_roster(Path(self.classes))
        return Conditions(random.getrandbits(32), self.mode, self.size, board, roster)

    def _restart_preview(self) -> None:
        """Shipped squads only: a bad file of the player's must not shut the menu."""
        room = min(map(len, load_map(self.map, Random(0)).starts))
        wards = 1 if self.mode is Mode.ESCORT else 0
        self._most_fighters = max(1, min(MAX_TEAM_SIZE, room - wards))
        self.size = min(self.size, self._most_fighters)
        blue, red = map(find_squad, BOUTS[0])
        self.preview = BattleSeries(Matchup(blue, red, self._conditions()))

    def _watch(self) -> BattleScreen:
        blue, red = find_squad(self.blue), find_squad(self.red)
        self.app.push(screen := BattleScreen(self.app, Matchup(blue, red, self._conditions())))
        return screen

    def _what_if(self) -> None:
        screen = self._watch()
        screen.skip_to_first_blow()
        screen.what_if()

    def _choose_opponent(self) -> None:
        levels = dict(zip(EASY_TO_HARD, LEVELS, strict=True))
        levels.setdefault(self.red, "Your pick")
        answers = [
            (f"{level}: {self._names.get(squad, '?')}", functools.partial(self._play, squad))
            for squad, level in levels.items()
        ]
        ask(self.app, "Against whom?", "", *answers)

    def _play(self, opponent: str) -> None:
        matchup = Matchup(HUMAN, find_squad(opponent), self._conditions())
        self.app.push(BattleScreen(self.app, matchup))

    def _lab(self) -> None:
        game = self._conditions()
        game.start(0)  # refuses a map with too few start tiles
        settings = replace(USUAL["tactician"], mode=self.mode, size=self.size)
        self.app.push(LabScreen(self.app, Runs(settings, board=game.board, roster=game.roster)))

    def update(self) -> None:
        before = self.map, self.classes, self.mode, self.size
        super().update()
        if before != (self.map, self.classes, self.mode, self.size):
            self._restart_preview()
        self.preview.play_on(1, LEARNED)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        detail = self.items()[self.choices.index].detail
        canvas.paragraph(detail, (theme.MARGIN + 20, 590, 470, 80), color=theme.DIM)
        self.preview.draw(canvas, PREVIEW, self.app.settings)
        if told := self.preview.display.told:
            draw_sentence(canvas, CAPTION, *deed(told))


def bout_screen(app: App, bout: tuple[str, str], seed: int) -> BattleScreen:
    blue, red = map(find_squad, bout)
    return BattleScreen(app, Matchup(blue, red, Conditions(seed)))


def _names_of(saved: list[Path]) -> dict[str, str]:
    return {str(path): name_of_stem(path.stem) for path in saved}
