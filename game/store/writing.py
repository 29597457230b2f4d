"""Writes that happen whole or not at all."""

import contextlib
import errno
import itertools
import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from game.store.errors import SaveError
from game.store.folders import real_path

PATIENCE = 2.0  # seconds to wait for another program to let go of a file
LOCK_NAME = ".mirror-match.lock"


def write_atomic(path: Path, data: bytes) -> None:
    """Whenever the game is killed, `path` holds either its old content or the new."""
    with saving(path):
        path = real_path(path)  # through a link, not over it
        draft = _draft_beside(path)
        try:
            with draft.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            replace(draft, path)
        finally:
            draft.unlink(missing_ok=True)


def numbered(path: Path) -> Path:
    """Return the first of NAME-1, NAME-2 and so on that is free, so that no file is overwritten."""
    paths = (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(1))
    return next(each for each in paths if not os.path.lexists(each))


def replace(source: Path, target: Path) -> None:
    """Windows refuses while a virus scanner or a sync tool has the file open, so try again."""
    deadline = time.monotonic() + (PATIENCE if sys.platform == "win32" else 0)
    while True:
        try:
            source.replace(target)
            return
        except PermissionError:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.05)


@contextlib.contextmanager
def saving(path: Path) -> Iterator[None]:
    """Make the folder for `path`, and turn the system's errors into ones that name the file."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        yield
    except (OSError, ValueError) as error:
        raise SaveError(path, f"cannot be saved: {getattr(error, 'strerror', error)}") from error


@contextlib.contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other copies of the game out of `path`'s folder during a read, change and write.

    The lock goes when its process dies, so a killed game blocks nobody. It may be nested.
    """
    from filelock import FileLock, SoftFileLock, Timeout  # slow, and most commands never lock

    name = real_path(path.parent) / LOCK_NAME
    timeout = 5 * PATIENCE
    with saving(path):
        try:
            try:
                held = FileLock(name, is_singleton=True).acquire(timeout)
            except OSError as error:  # some shared folders have no locks, but can hold a marker
                if error.errno not in (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP):
                    raise
                held = SoftFileLock(f"{name}ed", is_singleton=True).acquire(timeout)
        except Timeout:
            raise SaveError(path, "cannot be saved: another copy of the game has it") from None
    with held:
        yield


def check_writable(path: Path) -> None:
    """Find out before the work is done, not after, that it could not be saved."""
    with saving(path):  # not with tempfile, which on Windows retries an unwritable folder for ever
        draft = _draft_beside(path)
        try:
            draft.write_bytes(b"?")
        finally:
            draft.unlink(missing_ok=True)


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".draft-{os.urandom(6).hex()}.tmp")
