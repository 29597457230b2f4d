"""The `mirror-match` command: reads the arguments, runs one command, prints its result."""

import argparse
import contextlib
import errno
import io
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn, TextIO

from game import __version__
from game.cli.stopping import INTERRUPTED, stop_requests
from game.store import UserError, printable
from game.store.errors import shortened

UNEXPECTED = 1
WRONG_CALL = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")

    def exit(self, status: int = 0, message: str | None = None) -> NoReturn:
        _print_result("")  # the help or the version is still in the buffer
        super().exit(status, message)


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
    _prepare_streams()
    with contextlib.redirect_stderr(_Remarks(sys.stderr)):
        return _exit_status(argv)


def _exit_status(argv: Sequence[str] | None) -> int:
    """Run the command, and turn whatever goes wrong into one line and a status."""
    try:
        _run(argv)
    except KeyboardInterrupt:
        return INTERRUPTED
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
        _print_result(json.dumps(report.data if report else {}) + "\n")
    elif report:
        _print_result("\n".join(map(printable, report.lines)) + "\n")


def _fail(status: int, cause: str) -> int:
    print(f"mirror-match: {printable(cause)}", file=sys.stderr)
    return status


def _prepare_streams() -> None:
    # A closed standard stream's number would go to the next file opened, and its text with it.
    while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
        os.set_inheritable(descriptor, True)
    os.close(descriptor)
    sys.stdout = sys.stdout or io.StringIO()
    sys.stderr = sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):  # λ must survive a legacy code page
        sys.stdout.reconfigure(errors="backslashreplace")


def _print_result(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        _discard(sys.stdout)
        # A reader may leave early, as `head` does. EINVAL is Windows's word for a broken pipe.
        if error.errno not in (errno.EPIPE, errno.EINVAL):
            raise UserError(f"the result could not be printed: {error.strerror}") from error


class _Remarks:
    """Standard error, made to drop what it cannot write, so that a closed pipe costs no work."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, text: str) -> int:
        try:
            print(text, end="", file=self._stream, flush=True)
        except OSError:
            _discard(self._stream)
        return len(text)

    def flush(self) -> None:
        """Do nothing, since every write is flushed."""

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)


def _discard(stream: TextIO) -> None:
    """Send the rest of a broken stream nowhere, or Python would complain of it as it exits."""
    with Path(os.devnull).open("wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())
