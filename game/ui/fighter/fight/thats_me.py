"""Points out what the ghost has copied: over its head in the fight, and side by side after it."""

from contextlib import suppress
from pathlib import Path

from pygame import FRect

from game.ai.controller import Explanation
from game.fighter import TICKS_PER_SECOND
from game.ghost.copies import Copies, Copy
from game.ghost.habits.finder import Habit
from game.ghost.library import Ghost, read_ghost
from game.ghost.recall.memory import STUDIED_TICKS
from game.ghost.style.card import style_card
from game.ghost.style.exhibits import whole_claim
from game.ghost.style.runs import DISTINCT
from game.settings import Settings
from game.store import UserError
from game.ui.core.kit import Canvas, Column, theme
from game.ui.fighter.fight.conductor import MatchConductor
from game.ui.fighter.render import PLAYER, SideBySide

MARK_TICKS = 2 * TICKS_PER_SECOND
REST_TICKS = 20 * TICKS_PER_SECOND  # between two marks, unless the second is of an answer
CLIPS_HEIGHT = 360


class ThatsMe:
    """Watches a fight for what the ghost copies from the player, and marks it on screen."""

    def __init__(self, conductor: MatchConductor, side: int) -> None:
        """`side` is that of the player's own ghost."""
        self._conductor = conductor
        self._side = side
        self._ghost = conductor.runner.contestants[side].ghost
        self.start_over()
        conductor.runner.watch(side, lambda view, frame: self.copies.watch(view, frame))

    def start_over(self) -> None:
        assert self._ghost
        self.copies = Copies(self._ghost, self._conductor.match.stage)
        self._marked: dict[tuple[str, ...], int] = {}  # when each was
        self._latest_mark: Copy | None = None

    @property
    def marked(self) -> Explanation | None:
        """What the ghost said of the copy whose mark is over its head, while one is."""
        copy = self._latest_mark
        if copy and self._conductor.match.tick - self._marked[copy.deeds] <= MARK_TICKS:
            return copy.told
        return None

    def update(self) -> None:
        copy = self.copies.fresh
        now = self._conductor.match.tick
        rest = MARK_TICKS if copy and copy.answer else REST_TICKS
        rested = all(now - then > rest for then in self._marked.values())
        if copy and copy.distinctness >= DISTINCT and copy.deeds not in self._marked and rested:
            self._marked[copy.deeds] = now
            self._latest_mark = copy
            words = f"Copied from you: {copy.words}"
            self._conductor.renderer.callouts.say(self._side, words, theme.AMBER, MARK_TICKS)

    def panel(self, settings: Settings, area: FRect, saved: Path | None) -> "CopyPanel | None":
        """Return the panel that shows a copy, if there is one.

        `saved` is the ghost's file, if this match has been added to it.
        """
        if not (copy := self.copies.best):
            return None
        looks = PLAYER, self._conductor.renderer.looks[self._side]
        panes = FRect(area.x + 20, area.bottom - 20 - CLIPS_HEIGHT, area.width - 40, CLIPS_HEIGHT)
        clips = SideBySide(self.copies.clips(copy), looks, settings, panes, quiet_partner=True)
        sentence = copy.words.capitalize()
        if copy.answer:
            sentence = _with_latest_count(
                copy.answer._replace(deeds=copy.deeds), self._latest_play(saved)
            )
        return CopyPanel(sentence, clips, area, self._conductor.runner.contestants[self._side].name)

    def _latest_play(self, saved: Path | None) -> Ghost:
        assert self._ghost
        if saved:
            with suppress(UserError):  # the results open even if the file has since been spoiled
                return read_ghost(saved)
        return Ghost.of(*self._ghost.history.latest(STUDIED_TICKS)[1], source="person")


def _with_latest_count(answer: Habit, ghost: Ghost) -> str:
    """Return the habit as the ghost's card gives it, or with no count if the card omits it."""
    for habit in style_card(ghost).habits:
        if habit.action == answer.action and habit.cue.event.id == answer.cue.event.id:
            return f"{whole_claim(habit._replace(deeds=answer.deeds))}: {habit.times} of {habit.of}"
    return whole_claim(answer)


class CopyPanel:
    """Shows the player's clip beside the ghost's copy of it."""

    def __init__(self, sentence: str, clips: SideBySide, area: FRect, ghost_name: str) -> None:
        self._sentence = sentence
        self.clips = clips
        self._area = area
        self._names = "You", ghost_name

    def draw(self, canvas: Canvas) -> None:
        column = Column.panel(canvas, self._area)
        column.title("It learned this from you", theme.CYAN)
        sentence = self._sentence
        fits = canvas.count_lines(f"{sentence}.", column.inside.width, 2, theme.LARGE) == 1
        column.words(f"{sentence}.", size=theme.LARGE if fits else theme.SMALL, lines=2 - fits)
        self.clips.draw(canvas)
        for pane, name in zip(self.clips.panes, self._names, strict=True):
            canvas.text(name, (pane.x + 14, pane.y + 26), theme.LARGE, weight="black")
