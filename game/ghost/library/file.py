"""A ghost and its file. Each take is checked alone, so that damage spoils no other."""

import contextlib
import functools
import hashlib
import json
import os
import re
import zlib
from collections.abc import Callable, Container
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fighter import TICKS_PER_SECOND
from game.ghost.classic import ImportedRows
from game.ghost.library.starters import spare_starters
from game.ghost.recording import Recording
from game.ghost.recording.take import MAX_HOURS, MAX_TICKS, DamagedTake, Id, Source, Take, free_id
from game.spread import Steps
from game.store import FileError, SaveError, locked, saving, write_atomic
from game.store.formats import Format
from game.store.reading import MB, convert

SUFFIX = ".ghost"
MAX_TAKES = 2000  # in one file


class Archive(Struct, frozen=True, forbid_unknown_fields=True):
    """Old takes that have moved to a file of their own."""

    id: Id
    takes: Annotated[int, Meta(ge=1, le=MAX_TAKES)]
    ticks: Annotated[int, Meta(ge=1, le=MAX_TICKS)]

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND


class Ghost(Struct, frozen=True):
    """A player's recorded takes, from which both models are built."""

    all_takes: tuple[Take | DamagedTake, ...] = ()  # oldest first
    frozen: bool = False  # nothing may change its takes
    table: ImportedRows = ()  # in place of takes, if it was imported from the original game
    id: str = ""  # a file gives one to any ghost that is not blank; its copies have it too
    earlier: tuple[Archive, ...] = ()
    private: bool = False  # its player wants it on no public page

    @classmethod
    def of(cls, *recording: Recording, source: Source = "script") -> "Ghost":
        """Return a ghost of these recordings, which needs no file."""
        return cls(tuple(Take.pack(each, source) for each in recording if len(each)))

    def without(self, take_id: str) -> "Ghost":
        return replace(self, all_takes=tuple(t for t in self.all_takes if t.id != take_id))

    @property
    def takes(self) -> tuple[Take, ...]:
        """The sound ones."""
        return tuple(take for take in self.all_takes if isinstance(take, Take))

    @property
    def damage(self) -> list[str]:
        return [
            f"take {number} is damaged: {take.cause}"
            for number, take in enumerate(self.all_takes, 1)
            if isinstance(take, DamagedTake)
        ]

    @property
    def unplayable(self) -> str:
        """The cause, if every take is damaged."""
        return "" if self.takes else next(iter(self.damage), "")

    @property
    def seconds(self) -> float:
        return sum(take.seconds for take in self.takes)

    @property
    def scripted(self) -> bool:
        return any(take.source == "script" for take in self.takes)

    @property
    def imported(self) -> bool:
        return bool(self.table)

    @property
    def blank(self) -> bool:
        return not (self.all_takes or self.table or self.earlier)

    @property
    def too_long(self) -> bool:
        return sum(take.ticks for take in self.takes) > MAX_TICKS or len(self.all_takes) > MAX_TAKES


class _Fields(Struct, forbid_unknown_fields=True):
    id: Id = ""
    frozen: bool = False
    private: bool = False
    earlier: Annotated[tuple[Archive, ...], Meta(max_length=10_000)] = ()
    table: ImportedRows = ()
    takes: Annotated[list[object], Meta(max_length=MAX_TAKES)] = []


class _GhostFormat(Format[Ghost]):
    def encode(self, value: Ghost) -> bytes:
        takes: list[object] = [
            t if isinstance(t, Take) else msgspec.Raw(t.text) for t in value.all_takes
        ]
        fields = _Fields(value.id, value.frozen, value.private, value.earlier, value.table, takes)
        return msgspec.json.encode(self.label | msgspec.structs.asdict(fields)) + b"\n"

    def decode(self, path: Path, content: object) -> Ghost:
        fields = Format(self.kind, self.version, _Fields).decode(path, content)
        takes: dict[str, Take | DamagedTake] = {}
        for each in fields.takes:
            take = _take(path, each, takes)
            takes[take.id] = take
        # Version 1 gave a ghost no id. This one is stored at the ghost's next change.
        of_table = free_id(zlib.crc32(repr(fields.table).encode())) if fields.table else ""
        first = next(iter(takes), of_table)
        ghost = Ghost(
            tuple(takes.values()),
            fields.frozen,
            fields.table,
            fields.id or first,
            fields.earlier,
            fields.private,
        )
        if ghost.too_long:
            raise FileError(path, f"holds more than the limit of {MAX_HOURS} hours of play")
        if ghost.imported and (ghost.takes or not ghost.frozen):
            raise FileError(path, "has an imported `table`, so it must be frozen and have no takes")
        return ghost


FORMAT = _GhostFormat("ghost", 2, Ghost, limit=16 * MB)


def _take(path: Path, content: object, before: Container[str]) -> Take | DamagedTake:
    try:
        take = convert(path, content, Take)
        if not take.intact:
            raise FileError(path, "its checksum does not match")
    except FileError as error:
        text = json.dumps(content).encode()
        return DamagedTake(free_id(zlib.crc32(text), before), error.cause, text)
    if not take.id:
        take = replace(take, partner_who=_version_1_who(take.partner))
    return take if take.id and take.id not in before else take.apart_from(before)


def _version_1_who(partner: str) -> str:
    """Version 1 kept only the name that was on screen, in these words."""
    if partner in ("", "You", "Player 1", "Player 2", "Live ghost"):
        return ""
    if partner in ("Counter bot", "Jumper bot", "Rushdown bot", "Sparring bot", "Zoner bot"):
        return f"bot:{partner.removesuffix(' bot').lower()}"
    return "live" if partner == "Your ghost" else f"ghost:{partner}"[:255]


# Reading and changing


def exists(path: Path) -> bool:
    """Say whether a file is there.

    Where the system will not say, the read or the write that follows reports why.
    """
    return os.path.exists(path)  # noqa: PTH110 (pathlib raises instead)


def skim_ghost(path: Path) -> Ghost:
    """Read a ghost without unpacking its takes, which is enough to list it or add to it."""
    return FORMAT.read(path)


def inspect_ghost(path: Path) -> Ghost:
    """Read a ghost and unpack every take, to find damage that a checksum does not show."""
    ghost = skim_ghost(path)
    return replace(ghost, all_takes=tuple(map(_inspected, ghost.all_takes)))


def read_ghost(path: Path) -> Ghost:
    """Read a ghost to play. Its `takes` are known to unpack."""
    return _playable(path, inspect_ghost(path))


def reading_ghost(path: Path) -> Steps[Ghost]:
    """Do the same as `read_ghost`, a take at a time."""
    ghost = skim_ghost(path)
    takes = []
    for take in ghost.all_takes:
        yield
        takes.append(_inspected(take))
    return _playable(path, replace(ghost, all_takes=tuple(takes)))


def looking_over(path: Path) -> Steps[None]:
    """Check the takes ahead of a `read_ghost`, which is then quick, and reports any fault."""
    with contextlib.suppress(FileError):
        yield from reading_ghost(path)


def _playable(path: Path, ghost: Ghost) -> Ghost:
    if ghost.unplayable:
        raise FileError(path, ghost.unplayable)
    return ghost


@functools.lru_cache(maxsize=256)  # one ghost is read by many screens
def _inspected(take: Take | DamagedTake) -> Take | DamagedTake:
    try:
        for _ in take.parts() if isinstance(take, Take) else ():
            pass
    except ValueError as error:
        return DamagedTake(take.id, str(error), msgspec.json.encode(take))
    return take


def change_ghost(path: Path, change: Callable[[Ghost], Ghost]) -> Ghost:
    """Change a ghost's file under its lock. A missing file counts as a blank ghost."""

    def checked(before: Ghost) -> Ghost:
        after = change(before)
        if before.imported and replace(after, private=before.private) != before:
            raise SaveError(path, "was imported as a finished table, which cannot change")
        if before.frozen and after.all_takes != before.all_takes:
            raise SaveError(path, "is frozen: unfreeze it to change its takes")
        if after.takes[-1:] != before.takes[-1:]:
            after = archive_old_takes(path, after)
        if after.too_long:
            raise SaveError(path, f"would hold more than the limit of {MAX_HOURS} hours of play")
        return after

    spare_starters(path)
    return FORMAT.change(path, Ghost(), checked)


def remove_if_blank(path: Path) -> None:
    with locked(path), saving(path):
        if exists(path) and replace(skim_ghost(path), id="", private=False) == Ghost():
            path.unlink()


def check_recordable(path: Path) -> None:
    """Refuse a file that cannot take a recording before the fight, not after it."""
    spare_starters(path)
    ghost = _playable(path, skim_ghost(path)) if exists(path) else Ghost()
    if ghost.imported:
        raise FileError(path, "was imported as a finished table: record under another name")
    if ghost.frozen:
        raise FileError(path, "is frozen: unfreeze it, or record under another name")


# Archives keep a file quick for years: its old takes move to `earlier/` beside it.

FULL_TICKS = 3600 * TICKS_PER_SECOND
FULL_TAKES = MAX_TAKES // 2
FULL_BYTES = FORMAT.limit // 2  # of blocks, which are a third larger as text


def archive_path(ghost_path: Path, archive: Archive) -> Path:
    return ghost_path.parent / "earlier" / f"{archive.id}.ghost"


def is_archive(path: Path) -> bool:
    return path.parent.name == "earlier" and bool(re.fullmatch("[0-9a-f]{16}", path.stem))


def archives_at_hand(path: Path, ghost: Ghost) -> list[Archive]:
    """Return the archives that are there. A ghost that was sent as one file has none."""
    return [archive for archive in ghost.earlier if archive_path(path, archive).is_file()]


def archive_old_takes(path: Path, ghost: Ghost) -> Ghost:
    """Write a full ghost's older half to an archive, and return the ghost without it."""
    old = _old_takes(ghost.takes)
    if not old:
        return ghost
    data = FORMAT.encode(Ghost(old, frozen=True))
    # Named by its content, so that it replaces nothing, and copies of a ghost can share it.
    archive = Archive(hashlib.sha256(data).hexdigest()[:16], len(old), sum(t.ticks for t in old))
    write_atomic(archive_path(path, archive), data)
    moved = {take.id for take in old}
    rest = tuple(take for take in ghost.all_takes if take.id not in moved)
    return replace(ghost, all_takes=rest, earlier=(*ghost.earlier, archive))


def _old_takes(takes: tuple[Take, ...]) -> tuple[Take, ...]:
    ticks = size = 0
    for kept, take in enumerate(reversed(takes)):
        enough = 2 * ticks >= FULL_TICKS or 2 * kept >= FULL_TAKES
        ticks = ticks + take.ticks
        size = size + sum(map(len, take.blocks))
        if kept and (ticks > MAX_TICKS or size > FULL_BYTES):
            return takes[:-kept]
        if enough:
            full = sum(take.ticks for take in takes) > FULL_TICKS or len(takes) > FULL_TAKES
            return takes[:-kept] if full else ()
    return ()
