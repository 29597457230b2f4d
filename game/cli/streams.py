"""Standard streams that never raise, so that a closed pipe or terminal cannot cost any work."""

import contextlib
import errno
import io
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TextIO

_READER_LEFT = errno.EPIPE, errno.EINVAL  # the second is Windows's word for it


class SafeStream:
    """Passes text on until that fails, and drops it from then on."""

    def __init__(self, stream: TextIO | None) -> None:
        self.failure: str | None = None  # unless the reader only left early, as `head` does
        self._stream = stream or Path(os.devnull).open("w", encoding="utf-8")  # noqa: SIM115
        if isinstance(self._stream, io.TextIOWrapper):  # λ must survive a legacy code page
            self._stream.reconfigure(errors="backslashreplace")

    def write(self, text: str) -> int:
        with self._guard():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._guard():
            self._stream.flush()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    @contextlib.contextmanager
    def _guard(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            if error.errno not in _READER_LEFT:
                self.failure = error.strerror
            # Python flushes once more as it exits, and would complain of what is still buffered.
            with Path(os.devnull).open("wb") as nowhere, contextlib.suppress(OSError):
                os.dup2(nowhere.fileno(), self._stream.fileno())


@contextlib.contextmanager
def safe_streams() -> Iterator[SafeStream]:
    """Guards both `sys.stdout`, which it yields, and `sys.stderr`."""
    # A closed standard stream's number would go to the next file opened, and its text with it.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    out, err = SafeStream(sys.stdout), SafeStream(sys.stderr)
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            yield out
        finally:
            out.flush()
            err.flush()
