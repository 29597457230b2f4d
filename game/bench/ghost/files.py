"""Ghost files under strain: a big library, files past each limit, and kills during saves."""

import json
import tempfile
import zlib
from pathlib import Path

from msgspec.structs import replace

from game.bench.driver import seconds_of
from game.bench.ghost.kills import kill_trials
from game.bench.ghost.likeness import player, record
from game.bench.ghost.speed import peak_mb_of
from game.ghost.classic import MAX_ROWS, Row
from game.ghost.library import entry
from game.ghost.library.file import FORMAT, MAX_TAKES, Ghost, read_ghost
from game.ghost.library.tables import read_ghostfile
from game.ghost.recording.take import BLOCK_TICKS, MAX_TICKS, checksum_of
from game.report import Report
from game.store import FileError
from game.store.reading import MB

LIBRARY_SIZE = 200
KILLS = 200
USUAL_INPUTS = 1500  # in one of the original game's ghostfiles


def measure(seed: int) -> Report:
    ghost = Ghost.of(record(player("jumper", seed), player("sparring", seed + 1), 60)[0])
    costs: dict[str, dict[str, float]] = {}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        paths = [folder / f"{number}.ghost" for number in range(LIBRARY_SIZE)]
        for path in paths:
            FORMAT.write(path, ghost)
        listing = seconds_of(lambda: [entry(path) for path in paths])
        path = folder / "strained"
        for fault, content in _past_the_limits(ghost).items():
            path.write_bytes(content)
            costs[f"Refusing {fault}"] = {
                "s": seconds_of(_refuse, path),
                "mb": peak_mb_of(_refuse, path),
            }
        for inputs in (USUAL_INPUTS, 10 * USUAL_INPUTS):
            path.write_bytes(_ghostfile(inputs))
            costs[f"Importing {inputs:,} inputs"] = {
                "s": seconds_of(read_ghostfile, path),
                "mb": peak_mb_of(read_ghostfile, path),
            }
        kills = kill_trials(folder, KILLS)
    return Report(
        {"listing_s": listing, "costs": costs, "kills": kills._asdict()},
        [
            f"Listing {LIBRARY_SIZE} ghosts of a minute: {listing:.2f} s",
            *(f"{what}: {cost['s']:.2f} s, {cost['mb']:.0f} MB" for what, cost in costs.items()),
            f"{kills.trials} kills, {kills.mid_write} of them in mid-write: "
            f"{kills.damaged} files damaged, {kills.lost} saves lost",
        ],
    )


def _past_the_limits(minute: Ghost) -> dict[str, bytes]:
    (take,) = minute.takes
    bomb = (zlib.compress(bytes(500 * MB)),)
    ghosts = {
        "too many hours": Ghost((take,) * (2 * MAX_TICKS // BLOCK_TICKS)),
        "too many takes": Ghost((replace(take, blocks=()),) * 2 * MAX_TAKES),
        "too long a table": Ghost(frozen=True, table=(Row(0, 0, 0, 0, 1),) * (MAX_ROWS + 1)),
        "a block of 500 MB": Ghost(
            (replace(take, blocks=bomb, checksum=checksum_of(take.ticks, bomb)),)
        ),
    }
    return {fault: FORMAT.encode(ghost) for fault, ghost in ghosts.items()} | {
        "too large a file": b" " * (FORMAT.limit + 1),
        "too many values": b"[" + b"0," * (FORMAT.limit // 2 - 2) + b"0]",
        "too deep a nesting": b"[" * 100_000,
    }


def _refuse(path: Path) -> None:
    try:
        read_ghost(path)
    except FileError:
        return
    raise AssertionError("a file past a limit was accepted")


def _ghostfile(inputs: int) -> bytes:
    choice = {"normalizedWeight": 1, "frameInput": {"actionIDAxes": {"0": 1}, "actionIDs": [4, 15]}}
    return json.dumps({"ghost": {state: [choice] for state in range(inputs)}}).encode()
