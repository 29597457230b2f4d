"""Style distance and damage of ghosts, beside their players and two baselines."""

import itertools
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean

from tqdm import tqdm

from game.bench.cast.strangers import STRANGERS, BlindClips
from game.bench.ghost.likeness import Yardstick
from game.bench.ghost.matches import RecordedMatch, measured, player, record, table, with_mean
from game.bots.styles import STYLES
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.runner import FighterController
from game.ghost.library.file import Ghost
from game.ghost.live import LiveGhost
from game.ghost.player import GhostPlayer
from game.report import Report

PARTNER = "sparring"
LONG_SECONDS = 180
OTHERS = [style for style in STYLES if style != PARTNER]
LABELS = {
    "player": "The player itself",
    "recall_60": "Recall, 60 s recorded",
    "recall_180": "Recall, 180 s recorded",
    "other_opponent": "Recall, 60 s, another opponent",
    "live": "Recall, learned live in 60 s",
    "changed": "Recall, 60 s after 60 s of another style",
    "changed_from": "  the same, from the style that was left",
    "classic": "Classic, 60 s recorded",
    "blind": "Blind clips, 60 s recorded",
    "damage_dealt": "Recall, 60 s: damage dealt ÷ the player's",
    "damage_taken": "Recall, 60 s: damage taken ÷ the player's",
}
CLASSIC_LABELS = {
    "ratio": "Known : unknown, all ghosts together",
    "lowest": "Known : unknown, the lowest ghost",
    "reach_two": "Share of ghosts at 2 : 1 or better",
}


class StyleBench:
    """No seed is used twice: every recording, reference match and ghost has its own."""

    def __init__(self, ghosts: int, matches: int, seed: int) -> None:
        self._ghosts, self._matches, self._first_seed = ghosts, matches, seed

    def of_styles(self) -> Report:
        return self._measure(list(STYLES), pool=list(STYLES))

    def of_strangers(self) -> Report:
        # Strangers use too few moves to say alone how much each statistic varies.
        return self._measure(list(STRANGERS), pool=[*STYLES, *STRANGERS])

    def _measure(self, players: list[str], pool: list[str]) -> Report:
        self._seeds = itertools.count(self._first_seed)
        self._own: dict[str, dict[str, list[RecordedMatch]]] = defaultdict(dict)
        for opponent, name in tqdm(list(itertools.product(STYLES, pool)), "players", leave=False):
            count = self._matches if opponent == PARTNER else self._matches // 2
            self._own[opponent][name] = [
                self._match(self._player(name), opponent) for _ in range(count)
            ]
        self._yardsticks = {
            opponent: Yardstick({name: [m.profile for m in played] for name, played in own.items()})
            for opponent, own in self._own.items()
        }
        rows = {name: self._row(name, players) for name in players}
        return table("Style distance", with_mean(rows), LABELS)

    def _row(self, name: str, players: Sequence[str]) -> dict[str, float]:
        formers = itertools.cycle(other for other in players if other != name)
        ghosts = [
            self._figures(name, next(formers), OTHERS[number % len(OTHERS)])
            for number in tqdm(range(self._ghosts), name, leave=False)
        ]
        row = {key: fmean(figures[key] for figures in ghosts) for key in LABELS}
        own = self._own[PARTNER][name]
        row["damage_dealt"] /= fmean(match.dealt for match in own)
        row["damage_taken"] /= fmean(match.taken for match in own)
        return row

    def _figures(self, name: str, former: str, other: str) -> dict[str, float]:
        """One fresh recording, and one match for each thing that is made from it."""
        long, _ = record(self._player(name), self._player(PARTNER), LONG_SECONDS)
        minute = long.clip(range(60 * TICKS_PER_SECOND))
        earlier, _ = record(self._player(former), self._player(PARTNER), 60)
        live = LiveGhost(Ghost(), next(self._seeds), self._player(PARTNER))
        record(self._player(name), live, 60)
        fighters: dict[str, FighterController] = {
            "player": self._player(name),
            "recall_60": GhostPlayer(Ghost.of(minute), next(self._seeds)),
            "recall_180": GhostPlayer(Ghost.of(long), next(self._seeds)),
            "live": live.recall,  # its model alone, or it would go on to learn the sparring bot
            "changed": GhostPlayer(Ghost.of(earlier, minute), next(self._seeds)),
            "classic": GhostPlayer(Ghost.of(minute), next(self._seeds), "classic"),
            "blind": BlindClips(minute, next(self._seeds)),
        }
        played = {key: self._match(fighter, PARTNER) for key, fighter in fighters.items()}
        away = self._match(GhostPlayer(Ghost.of(minute), next(self._seeds)), other)
        distance = self._yardsticks[PARTNER].distance
        return {key: distance(name, [match.profile]) for key, match in played.items()} | {
            "changed_from": distance(former, [played["changed"].profile]),
            "other_opponent": self._yardsticks[other].distance(name, [away.profile]),
            "damage_dealt": played["recall_60"].dealt,
            "damage_taken": played["recall_60"].taken,
        }

    def _player(self, name: str) -> FighterController:
        return player(name, next(self._seeds))

    def _match(self, fighter: FighterController, opponent: str) -> RecordedMatch:
        return measured(fighter, self._player(opponent))


def known_ratios(ghosts: int, first_seed: int) -> Report:
    """The classic ghost's known : unknown after a minute, against the article's 2 : 1."""
    seeds, rows = itertools.count(first_seed), {}
    for name in tqdm([*STYLES, "pest"], "classic", leave=False):
        models = []
        for _ in range(ghosts):
            recording, _ = record(player(name, next(seeds)), player("sparring", next(seeds)), 60)
            ghost = GhostPlayer(Ghost.of(recording), next(seeds), "classic")
            record(ghost, player("sparring", next(seeds)), 60)
            models.append(ghost.model)
        ratios = [model.known / max(1, model.unknown) for model in models]
        rows[name] = {
            "ratio": sum(m.known for m in models) / max(1, sum(m.unknown for m in models)),
            "lowest": min(ratios),
            "reach_two": sum(ratio >= 2 for ratio in ratios) / ghosts,
        }
    return table("Classic, 60 s recorded", with_mean(rows), CLASSIC_LABELS)
