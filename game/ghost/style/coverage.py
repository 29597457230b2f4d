"""Which situations a ghost has seen little of, for the training session."""

from typing import Any, NamedTuple

from game.fighter import CORNER, FAR, THREAT, TICKS_PER_SECOND, FightView, InputFrame
from game.ghost.library import Ghost
from game.ghost.recording import Attention, Columns, attended_spans


class Need(NamedTuple):
    seconds: float  # enough to have met the situation several times
    prompt: str


NEEDS = {
    "in the air": Need(12, "Jump about, and attack from the air"),
    "at a wall": Need(6, "Back up to a wall and fight your way out"),
    "under attack": Need(10, "Let them come at you, and defend"),
    "far away": Need(10, "Keep your distance for a while"),
}


class Coverage:
    """Starts from the ghost's earlier takes; `watch` adds the take that is being recorded."""

    def __init__(self, ghost: Ghost) -> None:
        self._ticks = dict.fromkeys(NEEDS, 0)
        self._attention = Attention()
        for take in ghost.takes:
            if self.prompt:
                recording = take.unpack()
                for span in attended_spans(recording):
                    for name, mask in _situations(Columns(recording.clip(span))).items():
                        self._ticks[name] += int(mask.sum())

    def watch(self, view: FightView, frame: InputFrame) -> None:
        for attended, _ in self._attention.attended(view, frame):
            for name, holds in _situations(attended).items():
                self._ticks[name] += holds

    @property
    def shares(self) -> dict[str, float]:
        """For each situation, from 0 for never seen to 1 for enough."""
        return {
            name: min(1.0, self._ticks[name] / TICKS_PER_SECOND / need.seconds)
            for name, need in NEEDS.items()
        }

    @property
    def thinnest(self) -> str | None:
        """None once there is enough of everything."""
        name, share = min(self.shares.items(), key=lambda item: item[1])
        return name if share < 1 else None

    @property
    def prompt(self) -> str:
        """What to do to fill the widest gap. Empty if there is none."""
        return NEEDS[self.thinnest].prompt if self.thinnest else ""


def _situations(view: Any) -> dict[str, Any]:
    """Flags for a FightView, or masks for Columns."""
    me, opponent = view.me, view.opponent
    gap = abs(opponent.x - me.x)
    return {
        "in the air": me.grounded == 0,
        "at a wall": view.stage.right - abs(me.x) < CORNER,
        "under attack": me.stunned | (opponent.attacking & (gap < THREAT)),
        "far away": gap >= FAR,
    }
