"""`bench results`: runs each command on the results page, and writes its output under it."""

import platform
import re
import shlex
import subprocess
import sys
from pathlib import Path

from game.bench.driver import CORES
from game.report import Report
from game.store import FileError, write_atomic

BLOCK = re.compile(r"```console\n\$ python run\.py (.+)\n(?:.*\n)*?```")


def run(page: Path, only: str) -> Report:
    """The page is saved after each command, since all of them take a long time."""
    commands = [each for each in BLOCK.findall(page.read_text("utf-8")) if only in each]
    if not commands:
        raise FileError(page, f"it has no command with “{only}” in it")
    for command in commands:
        print(command, file=sys.stderr)
        arguments = [sys.executable, "-X", "utf8", "-m", "game", *shlex.split(command)]
        done = subprocess.run(arguments, stdout=subprocess.PIPE, encoding="utf-8")
        if done.returncode:
            raise FileError(page, f"`{command}` failed")
        write_atomic(page, _with_output(page.read_text("utf-8"), command, done.stdout).encode())
    return Report({"commands": commands}, [f"Wrote {len(commands)} results to {page}"])


def _with_output(text: str, command: str, output: str) -> str:
    machine = f"{platform.system()}, {CORES} cores, Python {platform.python_version()}"
    block = f"```console\n$ python run.py {command}\n{output}({machine})\n```"
    return BLOCK.sub(lambda old: block if old[1] == command else old[0], text)
