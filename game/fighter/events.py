"""What happened in a tick. Sparks, shakes and sounds all follow from these."""

from typing import Literal

from msgspec import Struct

Kind = Literal[
    "jump", "air jump", "wall jump", "land", "dash", "swing", "shot",
    "hit", "parry", "clash", "bounce", "break free", "knockout",
    "punish", "charge", "slip", "stall", "knockdown", "tech", "get up",
]  # fmt: skip


class Event(Struct, frozen=True):
    kind: Kind
    side: int  # 0 or 1: who did it; for a hit, a punish or a knockout, who took it
    x: float
    y: float
    direction: int = 0
    power: float = 0  # the damage of a swing, a hit or a stall; the speed of a landing or a bounce
