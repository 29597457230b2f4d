"""The `mirror-match` command: reads the arguments, runs one command, prints its result."""

import argparse
import contextlib
import json
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.cli.stopping import INTERRUPTED, stop_requests
from game.cli.streams import safe_streams
from game.store.errors import UserError
from game.store.names import printable

UNEXPECTED = 1
WRONG_CALL = 2


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def build_parser() -> argparse.ArgumentParser:
    # These take most of the start-up time, so they load where Ctrl-C is already handled.
    from game.cli import bench, evaluate, fight, ghost, gif, screens, tactics, train

    parser: argparse.ArgumentParser = _Parser(
        prog="mirror-match",
        description="Fight your own ghost, and watch squads learn. No command opens the title.",
    )
    parser.add_argument("--version", action="version", version=f"Mirror Match {__version__}")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.set_defaults(run=screens.title, prog=parser.prog)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (fight, screens, ghost, tactics, train, evaluate, gif, bench):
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
                return _fail(WRONG_CALL, f"{error.filename}: {error.strerror}")
            from game.store.crash_log import log_crash

            cause = f"{type(error).__name__}: {error}"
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
