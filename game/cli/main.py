"""The `mirror-match` command: reads the arguments, runs one command, prints its result."""

import argparse
import contextlib
import errno
import io
import json
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NoReturn, TextIO

from game import __version__
from game.cli.stopping import INTERRUPTED, stop_requests
from game.store import UserError, printable
from game.store.errors import shortened

UNEXPECTED = 1
WRONG_CALL = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def build_parser() -> argparse.ArgumentParser:
    # These take most of the start-up time, so they load where Ctrl-C is already handled.
    from game.cli import bench, command, fight, ghost, screens, tactics, train

    parser: argparse.ArgumentParser = _Parser(
        prog="mirror-match",
        description="Fight your own ghost, and watch squads learn. No command opens the title.",
    )
    parser.add_argument("--version", action="version", version=f"Mirror Match {__version__}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    command.add_link_flag(parser)
    parser.set_defaults(run=screens.title, prog=parser.prog, link=None)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (fight, screens, ghost, tactics, train, bench):
        module.add_to(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    with safe_streams() as out:
        try:
            _run(argv)
            out.flush()
            if out.failure:
                raise UserError(f"the result could not be printed: {out.failure}")
        except KeyboardInterrupt as interrupt:
            return _fail(INTERRUPTED, str(interrupt))
        except UserError as error:
            return _fail(WRONG_CALL, str(error))
        except Exception as error:
            if isinstance(error, OSError) and error.filename:  # such as a name that is too long
                return _fail(WRONG_CALL, shortened(f"{error.filename}: {error.strerror}"))
            from game.store.crash_log import log_crash

            cause = shortened(f"{type(error).__name__}: {error}")
            return _fail(UNEXPECTED, f"unexpected {cause}. {log_crash(error)}")
    return 0


def _run(argv: Sequence[str] | None) -> None:
    with stop_requests() as stop:  # an interrupt inside a library's import can become any error
        parser = build_parser()
    if stop.is_set():
        raise KeyboardInterrupt
    args, unknown = parser.parse_known_args(argv)
    if unknown:  # argparse itself would point to the help of the wrong command
        raise UserError(f"unrecognized arguments: {' '.join(unknown)} (see {args.prog} --help)")
    if args.link and not args.takes_link:
        raise UserError(
            f"{args.prog} has no use for --link: give it alone, to demo or to ghost share"
        )
    # Whatever a user's controller prints must not end up inside the result.
    with contextlib.redirect_stdout(sys.stderr):
        report = args.run(args)
    if args.json:
        print(json.dumps(report.data if report else {}))
    elif report:
        print("\n".join(map(printable, report.lines)))


def _fail(status: int, cause: str) -> int:
    if cause:
        print(f"mirror-match: {printable(cause)}", file=sys.stderr)
    return status


_READER_LEFT = errno.EPIPE, errno.EINVAL  # the second is Windows's word for it


class SafeStream:
    """Drops text once writing fails, so that a closed pipe or terminal cannot cost any work."""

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
