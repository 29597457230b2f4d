"""The picture of a fight. It needs only views and events, so it shows recordings too."""

from game.ui.fighter.render.cues import Cue, play_events
from game.ui.fighter.render.frame_data import draw_frame_data
from game.ui.fighter.render.painter import GHOST, MASKED, PARTNER, PLAYER, RIVAL, RIVAL_GHOST, Look
from game.ui.fighter.render.renderer import (
    FRAME,
    SCREEN,
    MatchRenderer,
    RecordingPlayer,
    SideBySide,
)
