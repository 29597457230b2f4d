"""Faults that the user can mend. They are shown as one line, never as a traceback."""

from pathlib import Path

LONGEST_MESSAGE = 400  # characters


def shortened(text: str) -> str:
    """Cut the middle out of a long message. Its start says what is wrong, and its end where."""
    if len(text) <= LONGEST_MESSAGE:
        return text
    kept = LONGEST_MESSAGE // 2 - 2
    return f"{text[:kept]} … {text[-kept:]}"


class UserError(Exception):
    """A wrong call or a bad file. The message names the cause, and is short whatever it quotes."""

    def __str__(self) -> str:
        return shortened(super().__str__())


class FileError(UserError):
    """A file that cannot be used. It is left as it is."""

    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(path, cause)  # both, so that it can cross from a worker process
        self.path = path
        self.cause = shortened(cause)

    def __str__(self) -> str:
        return f"{shortened(str(self.path))}: {self.cause}"


class SaveError(FileError):
    """A file that could not be written: a full disk, say, or a read-only folder."""
