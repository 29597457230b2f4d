"""Points out what the ghost has copied: over its head in the fight, and side by side after it."""

from pygame import FRect

from game.fighter import TICKS_PER_SECOND
from game.ghost.copies import DISTINCT, Copies, Copy
from game.settings import Settings
from game.ui.core.kit import Canvas, Column, theme
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.render import PLAYER, SideBySide

MARK_TICKS = 2 * TICKS_PER_SECOND
REST_TICKS = 20 * TICKS_PER_SECOND  # between two marks, unless the second is of an answer
CLIPS_HEIGHT = 360


class ThatsMe:
    def __init__(self, display: MatchDisplay, side: int) -> None:
        """`side` is that of the player's own ghost."""
        self._display, self._side = display, side
        self._ghost = display.runner.contestants[side].ghost
        self.start_over()
        display.runner.watch(side, lambda view, frame: self.copies.watch(view, frame))

    def start_over(self) -> None:
        assert self._ghost
        self.copies = Copies(self._ghost, self._display.match.stage)
        self._marked: dict[tuple[str, ...], int] = {}  # when each was

    def update(self) -> None:
        copy, now = self.copies.fresh, self._display.match.tick
        rest = MARK_TICKS if copy and copy.answer else REST_TICKS
        rested = all(now - then > rest for then in self._marked.values())
        if copy and copy.distinctness >= DISTINCT and copy.deeds not in self._marked and rested:
            self._marked[copy.deeds] = now
            words = f"Copied from you: {copy.words}"
            self._display.renderer.callouts.say(self._side, words, theme.AMBER, MARK_TICKS)

    def panel(self, settings: Settings, area: FRect) -> "CopyPanel | None":
        if not (copy := self.copies.best):
            return None
        looks = PLAYER, self._display.renderer.looks[self._side]
        panes = FRect(area.x + 20, area.bottom - 20 - CLIPS_HEIGHT, area.width - 40, CLIPS_HEIGHT)
        clips = SideBySide(self.copies.clips(copy), looks, settings, panes)
        return CopyPanel(copy, clips, area, self._display.runner.contestants[self._side].name)


class CopyPanel:
    def __init__(self, copy: Copy, clips: SideBySide, area: FRect, ghost_name: str) -> None:
        self._copy, self.clips, self._area = copy, clips, area
        self._names = "You", ghost_name

    def draw(self, canvas: Canvas) -> None:
        column = Column.panel(canvas, self._area)
        column.title("It learned this from you", theme.CYAN)
        sentence = self._copy.answer.words if self._copy.answer else self._copy.words.capitalize()
        fits = canvas.count_lines(f"{sentence}.", column.inside.width, 2, theme.LARGE) == 1
        column.words(f"{sentence}.", size=theme.LARGE if fits else theme.SMALL, lines=2 - fits)
        self.clips.draw(canvas)
        for pane, name in zip(self.clips.panes, self._names, strict=True):
            canvas.text(name, (pane.x + 14, pane.y + 26), theme.LARGE, weight="black")
