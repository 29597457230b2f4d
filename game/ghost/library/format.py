"""A ghost, and its layout as JSON. Each take is checked alone, so that damage spoils no other."""

import json
import zlib
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.fighter.feel import TICKS_PER_SECOND
from game.ghost.classic.imported import ImportedRows
from game.ghost.recording.recording import Recording
from game.ghost.recording.take import MAX_HOURS, MAX_TICKS, DamagedTake, Id, Source, Take, free_id
from game.store.errors import FileError
from game.store.formats import Format
from game.store.reading import MB
from game.store.schema import convert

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
    all_takes: tuple[Take | DamagedTake, ...] = ()  # oldest first
    frozen: bool = False  # nothing may change its takes
    table: ImportedRows = ()  # in place of takes, if it was imported from the original game
    id: str = ""  # a file gives one to any ghost that is not blank; its copies have it too
    earlier: tuple[Archive, ...] = ()
    private: bool = False  # its player wants it on no public page

    @classmethod
    def of(cls, *recording: Recording, source: Source = "script") -> "Ghost":
        """A ghost that needs no file."""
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
    takes: Annotated[list[Any], Meta(max_length=MAX_TAKES)] = []


class _GhostFormat(Format[Ghost]):
    def encode(self, value: Ghost) -> bytes:
        takes = [t if isinstance(t, Take) else msgspec.Raw(t.text) for t in value.all_takes]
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


def _take(path: Path, content: object, before: dict[str, Any]) -> Take | DamagedTake:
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
