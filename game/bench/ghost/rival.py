"""Whether a rival beats the player whom it has studied, in that player's style, and how quickly."""

import itertools
import time
from collections import Counter
from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from game.bench.cast.strangers import STRANGERS
from game.bench.cast.tricks import USUAL_RHYTHMS
from game.bench.driver import table
from game.bench.ghost.likeness import Yardstick
from game.bench.ghost.matches import measured, player, record
from game.bench.ghost.speed import Laps, TimedGhost
from game.bots.styles import STYLES
from game.fighter.runner import FighterController
from game.fighter.stage import load_stage
from game.fights.contestants import Contestant
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.ghost.player import GhostPlayer
from game.ghost.steering.rival import RivalGhost
from game.report import Report

RECORDED_SECONDS = 90
ROUNDS = 4  # against the player, for each ghost
PARTNER = "sparring"
MASHERS = {
    "dash jab": USUAL_RHYTHMS[0],
    "hop kick": USUAL_RHYTHMS[2],
    "jab": USUAL_RHYTHMS[5],
    "dash hop": USUAL_RHYTHMS[11],
}
KINDS = ("plain", "unstudied", "rival")
LABELS = {
    "rival_won": "Rival: rounds won",
    "unstudied_won": "  the same before its study",
    "plain_won": "  the plain ghost",
    "rival_ratio": "Rival: damage dealt ÷ taken",
    "unstudied_ratio": "  the same before its study",
    "plain_ratio": "  the plain ghost",
    "own_style": "Rivals nearest their own player's style",
    "borrowed": "Choices borrowed from the starters",
}


class Trials:
    """No seed is used twice."""

    def __init__(self, ghosts: int, matches: int, seed: int) -> None:
        self._ghosts, self._matches, self._seeds = ghosts, matches, itertools.count(seed, 4)
        self._studies: list[float] = []
        self._decisions = Laps()

    def measure(self) -> Report:
        players = [*STYLES, *STRANGERS]
        profiles = {
            name: [
                measured(self._player(name), self._player(PARTNER)).profile
                for _ in range(self._matches)
            ]
            for name in tqdm(players, "players", leave=False)
        }
        self._yardstick, self._players = Yardstick(profiles), players
        tables = {"players": self._table("Rival", players), "mashers": self._table("", [*MASHERS])}
        speed = {
            "study_seconds": float(np.median(self._studies)),
            "longest_study_seconds": max(self._studies),
            "decision_p99_ms": self._decisions.p99("decision")["decision_cpu_p99_ms"],
        }
        lines = [line for each in tables.values() for line in (*each.lines, "")]
        lines.append(
            "A study takes {:.1f} s of processor time (the longest {:.1f} s), "
            "and a decision's 99th percentile is {:.2f} ms.".format(*speed.values())
        )
        return Report({name: each.data for name, each in tables.items()} | speed, lines)

    def _table(self, title: str, names: Sequence[str]) -> Report:
        counts = {
            name: sum((self._trial(name) for _ in range(self._ghosts)), Counter[str]())
            for name in tqdm(names, "rivals", leave=False)
        }
        counts["all"] = sum(counts.values(), Counter[str]())
        labels = {key: text for key, text in LABELS.items() if title or key != "own_style"}
        rows = {name: _figures(each) for name, each in counts.items()}
        rows = {name: {key: row[key] for key in labels} for name, row in rows.items()}
        return table(title or "Rival, against blind mashers", rows, labels)

    def _trial(self, name: str) -> Counter[str]:
        ghost = Ghost.of(record(self._player(name), self._player(PARTNER), RECORDED_SECONDS)[0])
        began = time.process_time()
        rival = RivalGhost(ghost, next(self._seeds))
        rival.study.finish()
        self._studies.append(time.process_time() - began)

        counts = Counter(ghosts=1)
        plain, unstudied = GhostPlayer(ghost, next(self._seeds)), RivalGhost(ghost, 0, 0)
        for kind, fighter in zip(KINDS, (plain, unstudied, rival), strict=True):
            sides = Contestant("", "ghost", fighter), Contestant("", "script", self._player(name))
            runner = MatchRunner(*sides, load_stage())
            while runner.match.round < ROUNDS or not runner.match.round_over:
                runner.run(1)
                if fighter is rival:
                    counts["ticks"] += 1
                    counts["borrowed"] += bool(rival.chooser.latest and rival.chooser.latest.lender)
            counts[f"{kind}_won"] = runner.match.wins[0]
            counts[f"{kind}_dealt"], counts[f"{kind}_taken"] = runner.match.damage_dealt
        if name in self._players:
            timed = TimedGhost(rival)
            style = [measured(timed, self._player(PARTNER)).profile]
            self._decisions.times += timed.decisions.times
            nearest = min(self._players, key=lambda other: self._yardstick.distance(other, style))
            counts["own_style"] = nearest == name
        return counts

    def _player(self, name: str) -> FighterController:
        seed = next(self._seeds)
        return MASHERS[name].player(seed) if name in MASHERS else player(name, seed)


def _figures(counts: Counter[str]) -> dict[str, float]:
    figures = {
        "own_style": counts["own_style"] / counts["ghosts"],
        "borrowed": counts["borrowed"] / counts["ticks"],
    }
    for kind in KINDS:
        figures[f"{kind}_won"] = counts[f"{kind}_won"] / (ROUNDS * counts["ghosts"])
        figures[f"{kind}_ratio"] = counts[f"{kind}_dealt"] / max(1, counts[f"{kind}_taken"])
    return figures
