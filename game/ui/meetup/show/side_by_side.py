"""One ghost's fight in half of the picture, over meters that compare it with its player."""

import numpy as np
from pygame import FRect

from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.stage import load_stage
from game.ghost.recording.columns import Columns
from game.ghost.recording.recording import Recorder, Recording
from game.ghost.style.likeness import MOVING
from game.play.roster import Contestant
from game.play.runner import MatchRunner
from game.ui.core.app import App
from game.ui.core.kit import theme, widgets
from game.ui.core.kit.canvas import Canvas
from game.ui.fighter.fight.display import MatchDisplay
from game.ui.fighter.guess.clips import PARTNER
from game.ui.fighter.render.looks import GHOST

SUBTITLES = {"classic": "a table, 4 choices a second", "recall": "copies the nearest moments"}
MEASURED_TICKS = 60 * TICKS_PER_SECOND


def traits_of(recording: Recording) -> dict[str, float]:
    """Shares of the time that anyone can see from the back of the room."""
    columns = Columns(recording)
    me, offset = columns.me, columns.opponent.x - columns.me.x
    return {
        "Attacking": float(me.attacking.mean()),
        "Backing away": float((me.vx * np.sign(offset) < -MOVING).mean()),
        "Far off": float((abs(offset) >= 4).mean()),
    }


class Pane:
    def __init__(
        self,
        app: App,
        ghost: Contestant,
        partner: Contestant,
        original: dict[str, float],
        side: int,
    ) -> None:
        self._name = ghost.name
        self._original = original
        self._traits = dict.fromkeys(original, 0.0)
        self.area = FRect(16 + 632 * side, 14, 616, 450)
        frame = FRect(self.area.x, self.area.y + 60, self.area.width, self.area.height - 100)
        runner = MatchRunner(ghost, partner, load_stage())
        self._recorder = Recorder(runner.match.stage)
        runner.watch(0, self._recorder.record)
        self._display = MatchDisplay(
            app, runner, self.area, frame, (GHOST, PARTNER), endless=True, silent=True
        )

    def update(self) -> None:
        self._display.update()
        ticks = len(self._recorder)
        if ticks % TICKS_PER_SECOND == TICKS_PER_SECOND - 1:
            self._traits = traits_of(self._recorder.recording(max(0, ticks - MEASURED_TICKS)))

    def draw(self, canvas: Canvas) -> None:
        self._display.renderer.draw(canvas)
        area = self.area
        canvas.rect(area, theme.LINE, border=3)
        name = canvas.text(
            self._name.capitalize(), (area.x + 20, area.y + 36), theme.HEADING, theme.CYAN, "black"
        )
        canvas.text(SUBTITLES[self._name], (name.right + 16, area.y + 41), 24, theme.TEXT)
        for i, (trait, share) in enumerate(self._traits.items()):
            y, original = area.bottom + 28 + 40 * i, self._original[trait]
            bar = FRect(area.x + 160, y - 7, 230, 14)
            canvas.text(trait, (area.x + 4, y), 24, weight="bold")
            widgets.bar(canvas, bar, share, theme.CYAN)
            canvas.rect((bar.x + bar.width * original - 2, y - 13, 4, 26), theme.AMBER)
            canvas.text(f"{share:.0%}", (bar.right + 70, y), 24, theme.CYAN, "black", "midright")
            canvas.text(
                f"player {original:.0%}", (area.right - 4, y), 24, theme.AMBER, anchor="midright"
            )
