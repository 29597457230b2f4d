"""The two clips side by side, looping. Both are drawn from recording, by the same code."""

from pygame import FRect

from game.meetup.guessing import Lineup
from game.ui.core.kit import theme
from game.ui.core.kit.canvas import Canvas
from game.ui.core.settings import Settings
from game.ui.fighter.guess.ballot import draw_letter
from game.ui.fighter.render.looks import PLAYER, Look
from game.ui.fighter.render.recording_player import RecordingPlayer

PARTNER = Look((118, 122, 170), theme.LINE)


class Clips:
    """Side by side, looping. Both are drawn from recordings, by the same code."""

    def __init__(self, lineup: Lineup, settings: Settings, area: FRect) -> None:
        self.lineup = lineup
        self.revealed = False
        self._playbacks = []
        for side, clip in enumerate(lineup.clips):
            pane = FRect(
                area.x + side * (area.width / 2 + 8), area.y, area.width / 2 - 8, area.height
            )
            frame = FRect(pane.x, pane.y + 70, pane.width, pane.height - 110)
            self._playbacks.append(RecordingPlayer(clip, (PLAYER, PARTNER), settings, pane, frame))

    def update(self) -> None:
        for playback in self._playbacks:
            if playback.finished:
                playback.seek(0)
            playback.advance()

    def draw(self, canvas: Canvas) -> None:
        for side, playback in enumerate(self._playbacks):
            pane, real = playback.renderer.area, side == self.lineup.real
            playback.renderer.draw(canvas)
            color = (theme.AMBER if real else theme.CYAN) if self.revealed else theme.TEXT
            canvas.rect(pane, color if self.revealed else theme.LINE, border=3)
            draw_letter(canvas, side, (pane.x + 44, pane.y + 44), color)
            if self.revealed:
                original = "The original script" if self.lineup.scripted else "The person"
                canvas.text(
                    original if real else "The ghost",
                    (pane.x + 84, pane.y + 44),
                    theme.HEADING,
                    color,
                    "black",
                )
