"""`bench ghost`: how like its player a ghost is, how quick it is, and how safe its file is."""

from collections.abc import Callable

from game.bench.cast.habits import HABITS
from game.bench.cast.strangers import STRANGERS
from game.bench.cast.unseen import PLAYERS
from game.bench.driver import joined
from game.bench.ghost import answers, default, files, recognition, rival, speed, style
from game.bots.styles import STYLES
from game.report import Report


def run(parts: list[str], ghosts: int, matches: int, seed: int) -> Report:
    measures: dict[str, Callable[[], Report]] = {
        "default": lambda: default.likeness(ghosts, seed),
        "fair": lambda: default.fairness(ghosts, seed),
        "answers": lambda: answers.measure(ghosts, seed),
        "rematch": lambda: _rematch(ghosts, seed),
        "unseen": lambda: style.measure(list(PLAYERS), ghosts, matches, seed),
        "styles": lambda: style.measure(list(STYLES), ghosts, matches, seed),
        "strangers": lambda: style.measure(list(STRANGERS), ghosts, matches, seed),
        "habits": lambda: style.measure(list(HABITS), ghosts, matches, seed),
        "people": lambda: recognition.measure(ghosts, seed),
        "rival": lambda: rival.rival(ghosts, matches, seed),
        "classic": lambda: style.known_ratios(ghosts, seed),
        "speed": lambda: speed.measure(seed),
        "files": lambda: files.measure(seed),
    }
    return joined({part: measures[part]() for part in parts})


def _rematch(ghosts: int, seed: int) -> Report:
    from game.bench.ghost import rematch  # which loads pygame

    return rematch.measure(ghosts, seed)
