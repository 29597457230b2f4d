"""Keeps the traceback of an unexpected error where the player can find it."""

import datetime
import platform
import tempfile
import traceback
from pathlib import Path

from game import __version__
from game.store.errors import SaveError
from game.store.folders import saves_folder
from game.store.writing import saving

MAX_LOG_BYTES = 1_000_000  # a show left running with a fault must not fill the disk


def log_crash(error: BaseException) -> str:
    """Add the error to the log, and return a sentence that says where the log is."""
    system = f"Mirror Match {__version__}, Python {platform.python_version()}, {platform.system()}"
    when = datetime.datetime.now().isoformat(timespec="seconds")
    entry = f"{when} {system}\n{''.join(traceback.format_exception(error))}\n"
    for folder in (saves_folder, lambda: Path(tempfile.mkdtemp(prefix="mirror-match-"))):
        try:
            path = folder() / "errors.log"
            with saving(path):
                mode = "w" if path.exists() and path.stat().st_size > MAX_LOG_BYTES else "a"
                with path.open(mode, encoding="utf-8", errors="backslashreplace") as log:
                    log.write(entry)
        except (SaveError, OSError):
            continue
        return f"The log is in {path}"
    return f"No log could be written. {type(error).__name__}: {error}"
