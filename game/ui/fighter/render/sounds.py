"""The sound of each event in a fight."""

from collections.abc import Sequence

from game.fighter.view import Event
from game.ui.core.sound.mixer import Sound
from game.ui.fighter.render.cues import Cue

MEDIUM_DAMAGE, HEAVY_DAMAGE = 5, 9


def play_events(sound: Sound, events: Sequence[Event | Cue]) -> None:
    for event in events:
        heavy = event.power >= HEAVY_DAMAGE
        if event.kind == "hit":
            weight = "heavy" if heavy else "medium" if event.power >= MEDIUM_DAMAGE else "light"
            sound.play(f"{weight} hit")
        elif event.kind == "swing" and heavy:
            sound.play("heavy swing")
        else:
            sound.play(event.kind)
