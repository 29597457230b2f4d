import errno
import os
import sys
import tempfile
from pathlib import Path
from types import SimpleNamespace

import pytest
from filelock import FileLock

from game.ghost.library import lookup, manage
from game.ghost.library.file import read_ghost
from game.store import folders, writing
from game.store.errors import SaveError
from game.store.writing import numbered
from tests.ghost.making import saved


def test_an_unwritable_folder_on_windows_is_tried_once(tmp_path, monkeypatch):
    """There `tempfile` takes the refusal for a name in use, and tries two billion more."""
    tries = []

    def refuse(path, *args, **kwargs):
        tries.append(path)
        assert len(tries) == 1
        raise PermissionError(errno.EACCES, "Access is denied")

    monkeypatch.setattr(
        tempfile, "_os", SimpleNamespace(**vars(os) | {"name": "nt", "open": refuse})
    )
    monkeypatch.setattr(Path, "open", refuse)
    with pytest.raises(SaveError, match="Access is denied"):
        writing.check_writable(tmp_path / "file")


def test_a_full_disk_leaves_the_old_file_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    writing.write_atomic(tmp_path / "file", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(SaveError, match="No space left"):
        writing.write_atomic(tmp_path / "file", b"new")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_on_windows_a_file_that_is_briefly_open_is_waited_for(tmp_path, monkeypatch):
    refusals, replace = [PermissionError(), PermissionError()], Path.replace

    def busy(source, target):
        if refusals:
            raise refusals.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", busy)
    monkeypatch.setattr(sys, "platform", "win32")
    writing.write_atomic(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_second_writer_waits_for_the_lock_and_then_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "PATIENCE", 0.01)
    with FileLock(tmp_path / writing.LOCK_NAME), pytest.raises(SaveError, match="another copy"):
        writing.locked(tmp_path / "a").__enter__()


def test_home_is_the_variable_or_else_the_checkout(home, monkeypatch):
    assert folders.ghosts_folder() == home / "ghosts"
    monkeypatch.delenv("MIRROR_MATCH_HOME")
    assert (folders.home() / "run.py").is_file()


@pytest.mark.parametrize("fault", [errno.ENOLCK, errno.EOPNOTSUPP, errno.ENOSYS])
@pytest.mark.filterwarnings("ignore:flock")
def test_a_folder_that_has_no_locks_can_still_be_saved_to(monkeypatch, fault):
    def refuse(*_):
        raise OSError(fault, os.strerror(fault))

    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    for name in ("Ada", "Bo"):
        manage.rename(saved("New"), name)
        manage.freeze(lookup.path_for(name))
    assert read_ghost(lookup.path_for("Bo")).frozen


def test_a_share_without_locks_can_be_saved_to_on_macos(tmp_path, monkeypatch):
    """There ENOTSUP and EOPNOTSUPP are two numbers, while Linux has one for both."""

    def refuse(*_):
        raise OSError(errno.ENOTSUP, "Operation not supported")

    monkeypatch.setattr(errno, "EOPNOTSUPP", 102)
    monkeypatch.setattr(errno, "ENOTSUP", 45)
    monkeypatch.setattr(pytest.importorskip("fcntl"), "flock", refuse)
    with writing.locked(tmp_path / "file"):
        writing.write_atomic(tmp_path / "file", b"new")
    assert (tmp_path / "file").read_bytes() == b"new"


def test_a_numbered_file_takes_the_first_free_number(tmp_path):
    for name in ("a-1.json", "a-3.json"):
        (tmp_path / name).touch()
    assert [numbered(tmp_path / f"{stem}.json").stem for stem in "ab"] == ["a-2", "b-1"]
