"""What a command has to say."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Report:
    data: Mapping[str, object]  # for `--json`
    lines: Sequence[str]  # for people
