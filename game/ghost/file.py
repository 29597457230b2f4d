"""The ghost file: a list of takes. Every model is built from these when a fight begins."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct

from game.ghost.take import MAX_HOURS, MAX_TICKS, Take
from game.store.errors import FileError, SaveError
from game.store.formats import Format
from game.store.reading import MB
from game.store.writing import locked, write_atomic

SUFFIX = ".ghost"
MAX_TAKES = 5000


class Ghost(Struct, frozen=True, forbid_unknown_fields=True):
    takes: Annotated[tuple[Take, ...], Meta(max_length=MAX_TAKES)] = ()
    frozen: bool = False  # nothing may change its takes

    @property
    def seconds(self) -> float:
        return sum(take.seconds for take in self.takes)

    @property
    def scripted(self) -> bool:
        return any(take.source == "script" for take in self.takes)

    @property
    def too_long(self) -> bool:
        return sum(take.ticks for take in self.takes) > MAX_TICKS or len(self.takes) > MAX_TAKES


FORMAT = Format("ghost", 1, Ghost, limit=40 * MB)


def read_ghost(path: Path) -> Ghost:
    ghost = FORMAT.read(path)
    if ghost.too_long:
        raise FileError(path, f"holds more than the limit of {MAX_HOURS} hours of play")
    for number, take in enumerate(ghost.takes, 1):
        try:
            take.unpack()
        except ValueError as error:
            raise FileError(path, f"take {number} is damaged: {error}") from None
    return ghost


def change_ghost(path: Path, change: Callable[[Ghost], Ghost]) -> Ghost:
    """Change the file as it is now, so that two copies of the game lose nothing of each other's.

    A missing file counts as a blank ghost. One that cannot be read is never overwritten.
    """
    with locked(path):
        before = read_ghost(path) if path.exists() else Ghost()
        after = change(before)
        if before.frozen and after.takes != before.takes:
            raise SaveError(path, "is frozen: unfreeze it to change its takes")
        data = FORMAT.encode(after)
        if after.too_long or len(data) > FORMAT.limit:
            raise SaveError(path, f"is full ({MAX_HOURS} hours at most): drop some of its takes")
        write_atomic(path, data)
    return after
