"""The room changes the game, and the tactician changes its mind."""

from game.battles.what_if import Position
from game.meetup.examples import wall_that_matters
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, theme
from game.ui.meetup.show.chapter import MAIN, WORDS, Chapter, Kept, Slide, side_panel
from game.ui.meetup.show.tactics.close_up import CloseUp, draw_turn
from game.ui.tactics.board import BattleSeries, marks
from game.ui.tactics.board.heat_map import LEARNED, rating_map
from game.ui.tactics.style import TEAM_COLORS, words_for
from game.ui.tactics.what_if.screen import WhatIfScreen

AS_IT_IS, CHANGED, PLAYING = range(3)


class ChangeTheGame(Chapter):
    title = "What if?"
    slides = (
        Slide("This squad learned to rate whole turns. It likes the green tiles best.", 9),
        Slide("What if a wall stood there? Call out a change of your own!", 10),
        Slide("It plays on in the changed game. Now come and make your own ghost!", 15),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        self.original, self.changed = wall_that_matters(seed)
        self._by_the_room = False

    @property
    def position(self) -> Position:
        return self.original if self.slide == AS_IT_IS else self.changed

    @property
    def caption(self) -> str:
        if self.slide == CHANGED and self._by_the_room:
            return "This is the room's game, and what the squad would do in it."
        return super().caption

    def turn_to(self, slide: int) -> None:
        super().turn_to(slide)
        now, both = self.position, (self.original, self.changed)
        plans = [position.decision[0] for position in both]
        tiles = [tile for plan in plans for tile in plan.route]
        tiles += [now.view.units[hit.target].tile for plan in plans for hit in plan.hits]
        self._new_walls = now.view.board.walls ^ self.original.view.board.walls
        if self._by_the_room:  # they may have changed anything
            tiles += [*self._new_walls, *(unit.tile for unit in now.view.units)]
        self._close_up = CloseUp(now.view, tiles, MAIN)
        self._heat = rating_map(now.view, now.matchup.advice(now.view).tiles)
        self.series = BattleSeries(now.matchup, self.app.sound)
        self.series.carry_on_from(now.view)
        self.series.update(0)
        self.series.show_map(LEARNED)

    def update(self) -> None:
        if self.slide == PLAYING:
            self.series.update(1)
            self.series.show_map(LEARNED)

    def draw(self, canvas: Canvas) -> None:
        if self.slide == PLAYING:
            self.series.draw(canvas, MAIN, self.app.settings)
        else:
            self._draw_position(canvas)
        display, column = self.series.display, side_panel(canvas)
        unit = display.seen.me
        column.words(unit.name, TEAM_COLORS[unit.team], WORDS + 6)
        column.room(10)
        column.words(words_for(display.explanation))
        column.y = column.inside.bottom - 72
        column.meter("Blue's chance to win", display.log.turns[-1].chance, theme.BLUE)

    def _draw_position(self, canvas: Canvas) -> None:
        now = self.position
        with self._close_up.drawn(canvas, self._heat, self.app.settings) as grid:
            for tile in self._new_walls:
                marks.outline(canvas, grid, tile, theme.AMBER)
            draw_turn(canvas, grid, now.view, now.decision[0], theme.TEXT)

    def take_over(self) -> Scene:
        now = self.position
        view = self.series.display.seen if self.slide == PLAYING else now.view
        self._editor = ShowEditor(self.app, now.matchup, view, self._play_on, may_save=False)
        return self._editor

    def resume(self) -> None:
        if (edited := self._editor.what_if).changed:
            self.changed, self._by_the_room = edited.now, True
            self.turn_to(CHANGED)

    def _play_on(self, position: Position) -> None:
        self.changed = position
        self.turn_to(PLAYING)


class ShowEditor(WhatIfScreen):
    """The chapter keeps the changes, so leaving asks nothing."""

    def go_back(self) -> None:
        self.close()
