"""Writes a folder of files, and replaces nothing there but what it wrote earlier."""

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from game.store.errors import SaveError
from game.store.formats import Format
from game.store.writing import saving, write_atomic

MANIFEST_NAME = ".mirror-match-share.json"


class Manifest(Struct, forbid_unknown_fields=True):
    files: list[tuple[str, str]] = []  # each one's name and checksum


FORMAT = Format("share", 1, Manifest)


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """An earlier file that is no longer wanted goes too: its owner may have changed their mind."""
    manifest = folder / MANIFEST_NAME
    with saving(manifest):
        earlier = FORMAT.read_or(manifest, Manifest()).files
        names = {name for name, _ in earlier}
        ours = [path for path in folder.iterdir() if path.name in names and _is_in(path, earlier)]
        for path in (folder / name for name in files):
            if os.path.lexists(path) and not (path.exists() and any(map(path.samefile, ours))):
                cause = "is in the way, and was not written by sharing or has been edited since"
                raise SaveError(path, f"{cause}: move it, or choose another folder")
        now = [(name, _checksum(data)) for name, data in files.items()]
        FORMAT.write(manifest, Manifest(earlier + now))  # so that a kill leaves no file unlisted
        for path in ours:
            if path.name not in files:
                path.unlink()
        for name, data in files.items():
            write_atomic(folder / name, data)
        FORMAT.write(manifest, Manifest(now))


def _is_in(path: Path, files: list[tuple[str, str]]) -> bool:
    plain = path.is_file() and not path.is_symlink()
    return plain and (path.name, _checksum(path.read_bytes())) in files


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
