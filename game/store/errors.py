"""Faults that the user can mend. They are shown as one line, never as a traceback."""

from pathlib import Path


class UserError(Exception):
    """A wrong call or a bad file. The message names the cause."""


class FileError(UserError):
    """A file that cannot be used. It is left as it is."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)  # both, so that it can cross from a worker process
        self.path = path
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


class SaveError(FileError):
    """A file that could not be written: a full disk, say, or a read-only folder."""
