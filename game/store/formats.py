"""Stored files say what they are, and change in one way: lock, read, change, write."""

import copy
import os
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.store.errors import FileError, SaveError
from game.store.names import name_key
from game.store.reading import MAX_TEXT_BYTES, convert, read_json
from game.store.writing import locked, write_atomic

T = TypeVar("T")
Default = TypeVar("Default")
Change = Callable[[T], T | None]  # it alters the value in place, or returns another


@dataclass(frozen=True)
class Format(Generic[T]):
    """A JSON file: `{"format": "mirror-match KIND", "version": N, ...the schema's fields}`."""

    kind: str
    version: int
    schema: type[T]
    limit: int = MAX_TEXT_BYTES

    @property
    def label(self) -> dict[str, object]:
        return {"format": f"mirror-match {self.kind}", "version": self.version}

    def read(self, path: Path) -> T:
        return self.decode(path, read_json(path, self.limit))

    def read_or(self, path: Path, default: Default) -> T | Default:
        return self.read(path) if os.path.lexists(path) else default

    def change(self, path: Path, default: T, *changes: Change[T]) -> T:
        """Change the file as it is now, so that no copy of the game undoes another's work.

        One that is cut off, foreign or newer is refused: that is not ours to lose.
        """
        with locked(path):
            value = _changed(self.read_or(path, default), changes)
            self.write(path, value)
        return value

    def write(self, path: Path, value: T) -> None:
        if len(data := self.encode(value)) > self.limit:
            raise SaveError(path, f"would be larger than the limit of {self.limit:,} bytes")
        write_atomic(path, data)

    def encode(self, value: T) -> bytes:
        return msgspec.json.encode(self.label | msgspec.to_builtins(value, str_keys=True)) + b"\n"

    def decode(self, path: Path, content: object) -> T:
        fields = dict(content) if isinstance(content, dict) else {}
        keys = [key for key in fields if name_key(key) in ("format", "version")]
        label = {name_key(key): fields.pop(key) for key in keys}
        if name_key(str(label.get("format"))) != f"mirror-match {self.kind}":
            raise FileError(path, f"is not a Mirror Match {self.kind} file")
        version = label.get("version")
        if type(version) is not int or version < 1:
            raise FileError(path, f"`version` must be a whole number from 1, not {version!r:.40}")
        if version > self.version:
            raise FileError(
                path,
                f"was saved by a newer Mirror Match ({self.kind} format version {version}; "
                f"this one reads up to {self.version}): update the game",
            )
        return convert(path, fields, self.schema)


class Stored(Generic[T]):
    """A file that play goes on without. Changes that it could not take wait until it can."""

    def __init__(self, format: Format[T], default: T, path: Callable[[], Path | None]) -> None:
        """`path` is asked each time, and gives None while there is nowhere to save."""
        self._format = format
        self._default = default
        self._path = path
        self._waiting: list[Change[T]] = []
        self.trouble: FileError | None = None  # why the last read failed

    def read(self) -> T:
        value = copy.deepcopy(self._default)
        self.trouble = None
        try:
            if path := self._path():
                value = self._format.read_or(path, value)
        except FileError as error:
            self.trouble = error
        return _changed(value, self._waiting)

    def change(self, *changes: Change[T]) -> None:
        self._waiting += changes
        if path := self._path():
            self._format.change(path, copy.deepcopy(self._default), *self._waiting)
            self._waiting.clear()


def _changed(value: T, changes: Iterable[Change[T]]) -> T:
    for change in changes:
        value = change(value) or value
    return value
