"""Bytes and text from files, however an editor saved them."""

import json
import stat
from pathlib import Path

from game.store.errors import FileError

MB = 1_000_000
MAX_TEXT_BYTES = 1 * MB  # moves, stages, classes, maps and settings are a few KB


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        info = path.stat()
        if not stat.S_ISREG(info.st_mode):
            raise FileError(path, "is a folder or a device, not a file")
        if info.st_size > limit:
            raise FileError(path, f"is larger than the limit of {limit / MB:g} MB")
        data = path.read_bytes()
    except FileNotFoundError:
        raise FileError(path, "no such file") from None
    except (OSError, ValueError) as error:
        raise FileError(path, f"cannot be read: {getattr(error, 'strerror', error)}") from None
    if not data:
        raise FileError(path, "is empty")
    return data


def read_text(path: Path, limit: int = MAX_TEXT_BYTES) -> str:
    """UTF-8 or UTF-16, with or without a byte-order mark. Every line ends in a bare newline."""
    data = read_bytes(path, limit)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise FileError(path, f"line {line} is not UTF-8 text; save the file as UTF-8") from None
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
