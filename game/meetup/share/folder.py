"""Writes a folder of files, and replaces nothing there but what it wrote earlier."""

import contextlib
import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct

from game.ghost.library import SUFFIX, exists, identity, lookup, name_of
from game.meetup.share.consent import Consent
from game.meetup.share.page import PAGE_NAME, name_html
from game.store import ASSETS, FileError, SaveError, real_path, saving, write_atomic
from game.store.folders import from_home, home, saves_folder, shared_folder
from game.store.formats import Format
from game.store.reading import read_text

MANIFEST_NAME = ".mirror-match-share.json"
WRITE_AGAIN = "Write that page again or delete it, here and wherever it was posted."
EDITED = "edited"  # in place of a checksum, for a file that is unwanted but not ours to delete


class Manifest(Struct, forbid_unknown_fields=True):
    """The list of the files that the game wrote into a folder."""

    files: list[tuple[str, str]] = []  # each one's name and checksum


class Pages(Struct, forbid_unknown_fields=True):
    """The list of the folders into which pages have been written."""

    folders: list[bytes] = []  # as the system spells them; from the home, if they are inside it


FORMAT = Format("share", 1, Manifest)
PAGES = Format("pages", 1, Pages)


def write_folder(folder: Path, files: Mapping[str, bytes], public: bool = False) -> None:
    """Write the files into the folder.

    An earlier file that is no longer wanted goes too: its owner may have changed their mind.
    """
    if identity.is_library(folder):
        raise SaveError(folder, "is a library of ghosts: share to a folder of its own")
    if real_path(folder).is_relative_to(real_path(ASSETS.parent)):  # inside the game's checkout
        files = {".gitignore": b"*\n", **files}
    manifest = folder / MANIFEST_NAME
    with saving(manifest):
        earlier = FORMAT.read_or(manifest, Manifest()).files
        names = {name for name, _ in earlier}
        listed = [path for path in folder.iterdir() if path.name in names]
        ours = [path for path in listed if _is_in(path, earlier)]
        for path in (folder / name for name in files):
            if os.path.lexists(path) and not (path.exists() and any(map(path.samefile, ours))):
                cause = "is in the way, and was not written by sharing or has been edited since"
                raise SaveError(path, f"{cause}: move it, or choose another folder")
        now = [(name, _checksum(data)) for name, data in files.items()]
        edited = [(path.name, EDITED) for path in listed if path not in ours]
        FORMAT.write(manifest, Manifest(earlier + now))  # so that a kill leaves no file unlisted
        for path in ours:
            if path.name not in files:
                path.unlink()
        for name, data in files.items():
            write_atomic(folder / name, data)
        FORMAT.write(manifest, Manifest(edited + now))
    if public:
        place = os.fsencode(from_home(folder))
        with contextlib.suppress(FileError):  # the page is written, and only a warning is lost
            PAGES.change(_pages_path(), Pages(), lambda p: Pages(sorted({*p.folders, place})))


def leftovers(consent: Consent) -> list[str]:
    """Return a warning for each thing, on any page written from this home, that should be gone."""
    deleted = _Deleted()
    warnings: list[str] = []
    for folder in _page_folders():
        with contextlib.suppress(FileError):
            warnings += _leftovers_in(folder, consent, deleted)
    for copy in sorted(shared_folder().glob(f"ghosts/*/[!.]*{SUFFIX}")):  # which Share saved
        if copy in deleted:
            warnings.append(f"{name_of(copy)} was deleted, but is still in {copy.parent}.")
    return warnings


class _Deleted:
    """Contains each shared copy of a ghost that the library has held, and no longer does."""

    def __init__(self) -> None:
        self._once_held = {row.id_in_file for row in identity.read_register().ghosts.values()}
        self._held = {(entry.id, entry.name) for entry in lookup.entries()}
        self._held_ids = {id_in_file for id_in_file, _ in self._held}
        self._binned = {(e.id, e.name) for e in map(lookup.entry, lookup.binned_files())}

    def __contains__(self, shared: Path) -> bool:
        copy = lookup.entry(shared)
        if (copy.id, copy.name) in self._binned:
            return (copy.id, copy.name) not in self._held
        return copy.id in self._once_held and copy.id not in self._held_ids


def _leftovers_in(folder: Path, consent: Consent, deleted: _Deleted) -> list[str]:
    files = {folder / name: mark for name, mark in FORMAT.read(folder / MANIFEST_NAME).files}
    edited = [path for path in files if files[path] == EDITED and exists(path)]
    ghosts = [path for path in files if path.suffix == SUFFIX]
    refused = {name_of(path) for path in ghosts if consent.withdrawn(path)}
    with contextlib.suppress(FileError):  # an older bracket names those who have no file there
        page = read_text(folder / PAGE_NAME)
        refused |= {name for name in consent.names if name_html(name) in page}
    gone = {name_of(path) for path in ghosts if path in deleted} - refused
    return [
        *(f"{path} is off the page, but was edited: delete it." for path in edited),
        *(f"{name} said no, but is still in {folder}." for name in sorted(refused)),
        *(f"{name} was deleted, but is still in {folder}." for name in sorted(gone)),
    ]


def _page_folders() -> list[Path]:
    folders = set(shared_folder().glob("evening-*"))
    with contextlib.suppress(FileError):
        folders |= {home() / os.fsdecode(each) for each in PAGES.read(_pages_path()).folders}
    return sorted(folders)


def _pages_path() -> Path:
    return saves_folder() / "pages.json"


def _is_in(path: Path, files: list[tuple[str, str]]) -> bool:
    plain = path.is_file() and not path.is_symlink()
    return plain and (path.name, _checksum(path.read_bytes())) in files


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
