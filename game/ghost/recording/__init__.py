"""What a player saw and pressed on each tick."""

from game.ghost.recording.attention import Attention, Moment, attended_spans, attended_ticks
from game.ghost.recording.columns import (
    Columns,
    Deeds,
    Flag,
    Floats,
    Mask,
    Number,
    Ticks,
    and_not,
    before,
    begins,
)
from game.ghost.recording.events import events_between
from game.ghost.recording.recording import POSITION, Recorder, Recording, Rows, record
from game.ghost.recording.take import MAX_HOURS, DamagedTake, History, Id, Source, Take
