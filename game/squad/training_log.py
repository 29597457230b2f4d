"""What a squad remembers of its training besides its ratings. None of it affects its play."""

from typing import Annotated

from msgspec import Meta, Struct, field

from game.squad.layers.state import State

FIRST_STRETCH = 100  # fights; later stretches are a tenth of the run, so the curve stays small
SAMPLES = 12

Count = Annotated[int, Meta(ge=0, le=10**15)]


class Stretch(Struct, forbid_unknown_fields=True):
    """Some training fights in a row, exploration included and self-play left out."""

    start: Count  # the fights before it
    end: Count
    played: Count = 0
    won: Count = 0

    def __post_init__(self) -> None:
        if self.won > self.played:
            raise ValueError("`won` is more than `played`")


class Visits(Struct, forbid_unknown_fields=True):
    """How often training met one cell of the policy grid, and the latest states that it met."""

    count: Count
    states: Annotated[list[State], Meta(min_length=1, max_length=SAMPLES)]


class TrainingLog(Struct, forbid_unknown_fields=True):
    fights: Count = 0
    unit_turns: Count = 0
    stretches: list[Stretch] = field(default_factory=list)
    visits: dict[str, Visits] = field(default_factory=dict)

    @property
    def curve(self) -> list[tuple[int, float]]:
        """(fights, win rate) for each stretch that is long enough to mean something."""
        return [(s.end, s.won / s.played) for s in self.stretches if s.played >= FIRST_STRETCH / 2]

    def note_fight(self, unit_turns: int, won: bool | None) -> None:
        """`won` is None for self-play."""
        last = self.stretches[-1] if self.stretches else None
        if last is None or last.end - last.start >= max(FIRST_STRETCH, last.start // 10):
            self.stretches.append(last := Stretch(self.fights, self.fights))
        last.end = self.fights = self.fights + 1
        last.played += won is not None
        last.won += bool(won)
        self.unit_turns += unit_turns

    def note_visit(self, cell: str, state: State) -> None:
        if visits := self.visits.get(cell):
            visits.count += 1
            visits.states.append(state)
            del visits.states[:-SAMPLES]
        else:
            self.visits[cell] = Visits(1, [state])
