"""The article's ghost: presses, a situation as one number, and the table that joins them."""

from heapq import nlargest

from pygame import FRect

from game.fighter import TICKS_PER_SECOND, Button
from game.fights import MatchRunner, bot, ghost_fighter
from game.ghost.classic import SAMPLE_TICKS, ClassicFighter, input_words, snapshot_words
from game.ghost.library import Ghost
from game.ghost.recording import Recorder
from game.ui.core import App, Scene
from game.ui.core.kit import Canvas, Column, theme
from game.ui.fighter.fight.brain_panel import draw_bits
from game.ui.fighter.fight.people import person
from game.ui.meetup.show.chapter import FIGURE, WORDS, Chapter, Kept, Slide, side_panel
from game.ui.meetup.show.fighter.fights import ShowFight, endless_fight

READING_TICKS = 3 * TICKS_PER_SECOND // 2  # nobody could follow twelve samples a second
ROWS = 3
STUDIED_TICKS = 120 * TICKS_PER_SECOND


class RecordingToTable(Chapter):
    title = "A recording, a table"
    slides = (
        Slide("These two are scripts. People and ghosts get the same controls.", 8),
        Slide("12 times a second, amber's situation becomes one number.", 10),
        Slide("Each number collects what amber pressed. That table is a ghost.", 12),
    )

    def __init__(self, app: App, seed: int, kept: Kept) -> None:
        super().__init__(app, seed, kept)
        classic = ClassicFighter(seed)
        self.display = endless_fight(app, bot("rushdown", seed), bot("sparring", seed + 1))
        self._table, self._recorder = classic.table, Recorder(self.display.match.stage)
        self.display.runner.watch(0, classic.learn)
        self.display.runner.watch(0, self._recorder.record)
        self._snapshot = self._table.key(self.display.renderer.view)

    def update(self) -> None:
        self.display.update()
        view = self.display.renderer.view
        if view.round_tick % READING_TICKS == SAMPLE_TICKS:  # a tick that the table samples too
            self._snapshot = self._table.key(view)

    def draw(self, canvas: Canvas) -> None:
        self.display.draw(canvas)
        (self._draw_presses, self._draw_number, self._draw_table)[self.slide](side_panel(canvas))

    def _draw_presses(self, column: Column) -> None:
        canvas, frame = column.canvas, self.display.runner.frames[0]
        column.label("Amber's stick and buttons")
        x, y = column.room(230).center
        canvas.circle((x, y), 96, theme.TRACK)
        canvas.circle((x + 50 * frame.x, y - 50 * frame.y), 42, theme.AMBER)
        keys = column.room(270)
        for number, button in enumerate(Button):
            key = FRect(keys.x + 224 * (number % 2), keys.y + 90 * (number // 2), 212, 80)
            held = button in frame.buttons
            canvas.rect(key, theme.AMBER if held else theme.TRACK, radius=16)
            name, ink = str(button.name).title(), theme.NIGHT if held else theme.TEXT
            canvas.text(name, key.center, WORDS, ink, "black", "center")

    def _draw_number(self, column: Column) -> None:
        column.label("Amber's situation")
        for words in snapshot_words(self._snapshot)[:5]:
            column.words(words.capitalize(), theme.AMBER)
        column.y = column.inside.bottom - 190
        column.label("as 32 bits")
        draw_bits(column.canvas, self._snapshot, column.room(56))
        column.words(f"= {self._snapshot}", theme.CYAN, FIGURE)

    def _draw_table(self, column: Column) -> None:
        """The rows that have been visited most, each with its likeliest presses."""
        groups = self._table.groups
        column.label(f"{len(groups)} rows so far. The busiest:")
        for snapshot in nlargest(ROWS, groups, key=lambda key: sum(groups[key].values())):
            column.room(14)
            box = column.room(150).inflate(16, 0)
            column.canvas.rect(box, theme.TRACK, radius=12)
            column.y = box.y + 2
            column.words(str(snapshot), theme.CYAN)
            for pressed, share in list(self._table.weights(snapshot).items())[:-3:-1]:
                column.pair(input_words(pressed), f"{share:.0%}", theme.AMBER, height=45)
            column.y = box.bottom

    def take_over(self) -> Scene:
        """Against the table that the room has watched filling."""
        seen = self._recorder.recording(max(0, len(self._recorder) - STUDIED_TICKS))
        ghost = Ghost.of(seen, source="script")
        table = ghost_fighter("Amber's table", ghost, self.seed, "classic")
        fight = ShowFight(self.app, MatchRunner(person(self.app.players), table, seen.stage))
        fight.next_brain()
        return fight
