"""Replacing a file that took long to make, without losing it."""

from pathlib import Path

from game.store.writing import numbered, saving, write_atomic


def write_keeping_earlier(path: Path, data: bytes) -> Path | None:
    """Write `path`. Other content that was there is kept as NAME-earlier-N, which is returned."""
    kept = None
    with saving(path):
        if path.exists() and (found := path.read_bytes()) != data:
            kept = numbered(path.with_stem(f"{path.stem}-earlier"))
            write_atomic(kept, found)
        write_atomic(path, data)
    return kept
