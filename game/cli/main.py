"""The `mirror-match` command: reads the arguments, runs one command, prints its result."""

import argparse
import contextlib
import io
import json
import sys
from collections.abc import Sequence
from typing import NoReturn

from game import __version__
from game.bench.report import Report
from game.cli import bench, evaluate, fight, ghost, gif, screens, tactics, train
from game.store.crash_log import log_crash
from game.store.errors import UserError
from game.store.names import printable

UNEXPECTED = 1
WRONG_CALL = 2
INTERRUPTED = 130


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see {self.prog} --help)")


def build_parser() -> argparse.ArgumentParser:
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
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # λ must survive a legacy code page
    try:
        args, unknown = build_parser().parse_known_args(argv)
        if unknown:  # argparse itself would point to the help of the wrong command
            raise UserError(f"unrecognized arguments: {' '.join(unknown)} (see {args.prog} --help)")
        # Whatever a user's controller prints must not end up inside the result.
        with contextlib.redirect_stdout(sys.stderr):
            report: Report | None = args.run(args)
    except UserError as error:
        print(f"mirror-match: {printable(str(error))}", file=sys.stderr)
        return WRONG_CALL
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception as error:
        cause = printable(f"{type(error).__name__}: {error}")
        print(f"mirror-match: unexpected {cause}. {log_crash(error)}", file=sys.stderr)
        return UNEXPECTED
    with contextlib.suppress(BrokenPipeError):
        if args.json:
            print(json.dumps(report.data if report else {}), flush=True)
        elif report:
            print("\n".join(map(printable, report.lines)), flush=True)
    return 0
