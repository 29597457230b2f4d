"""Changes from one view to the next that are worth a sign, and the sound of each event."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from game.fighter import feel
from game.fighter.view import Event, FightView
from game.ui.core.sound import Sound

NOTICEABLY_STALE = 0.4
STALL_WARNING = 0.6  # of the way to a penalty

MEDIUM_DAMAGE, HEAVY_DAMAGE = 5, 9


class Cue(NamedTuple):
    """Like an event, but of no account to the rules."""

    kind: Literal["dash back", "ceiling", "stale", "stall warning"]
    side: int
    x: float
    y: float
    direction: int = 0
    power: float = 0


def cues_between(before: FightView, now: FightView) -> Iterator[Cue]:
    highest = now.stage.height - feel.HEIGHT - 0.01
    for side, was, fighter in ((0, before.me, now.me), (1, before.opponent, now.opponent)):
        if fighter.dash_ready and not was.dash_ready and fighter.health:
            yield Cue("dash back", side, fighter.x, fighter.y)
        if fighter.y > highest >= was.y:
            yield Cue("ceiling", side, fighter.x, now.stage.height)
        if fighter.stale > NOTICEABLY_STALE >= was.stale:
            yield Cue("stale", side, fighter.x, fighter.y)
        if fighter.stalling > STALL_WARNING >= was.stalling:
            yield Cue("stall warning", side, fighter.x, fighter.y)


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
