"""Stored files say what they are and which version of their format they follow."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from game.store.errors import FileError
from game.store.names import name_key
from game.store.reading import MAX_TEXT_BYTES
from game.store.schema import convert, read_json
from game.store.writing import write_atomic

T = TypeVar("T")
Default = TypeVar("Default")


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

    def overwrite(self, path: Path, value: T) -> None:
        """Write, unless what is there is cut off, foreign or newer: that is not ours to lose."""
        self.read_or(path, None)
        self.write(path, value)

    def write(self, path: Path, value: T) -> None:
        write_atomic(path, self.encode(value))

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
