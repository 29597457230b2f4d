"""`bench ghost`: how like its player a ghost is, how quick it is, and how safe its file is."""

from collections.abc import Callable

from game.bench.ghost import even, files, recognition, rival, speed, style
from game.report import Report


def run(parts: list[str], ghosts: int, matches: int, seed: int) -> Report:
    study = style.StyleBench(ghosts, matches, seed)
    measures: dict[str, Callable[[], Report]] = {
        "styles": study.of_styles,
        "strangers": study.of_strangers,
        "people": lambda: recognition.measure(ghosts, seed),
        "even": lambda: even.measure(ghosts, seed),
        "rival": rival.Trials(ghosts, matches, seed).measure,
        "classic": lambda: style.known_ratios(ghosts, seed),
        "speed": lambda: speed.measure(seed),
        "files": lambda: files.measure(seed),
    }
    reports = {part: measures[part]() for part in parts}
    lines = [line for report in reports.values() for line in ("", *report.lines)]
    return Report({part: report.data for part, report in reports.items()}, lines[1:])
