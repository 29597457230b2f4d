"""Recorded matches, and their style distance: how unlike a player one looks to a spectator."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bench.cast import unseen
from game.bench.cast.habits import HABITS, PARTNERS, TRICKS
from game.bench.cast.strangers import BEGINNERS, STRANGERS
from game.fighter import TICKS_PER_SECOND, FighterController, FightRunner, Match, shipped_moves
from game.fighter.stage import DEFAULT_STAGE, load_stage
from game.fights import bot
from game.ghost.recording import Recording, recording
from game.ghost.recording.columns import Columns, Deeds, Mask, followed

Profile = dict[str, float]  # NaN where the match gave no occasion, as for the aim of no dashes

BANDS = (0, 1, 2, 4, 6, math.inf)
RANGES = {"close": (0, 1.5), "medium": (1.5, 4), "far": (4, math.inf)}
MOVING = 1.0  # units a second
CORNER = 1.5  # from a wall
HIGH = 2.0
NEARBY = 2.5
ANSWER_TICKS = (12, 30)
LINK_TICKS = (1, 30)


def profile(recording: Recording) -> Profile:
    """The statistics of one match. Rates are per second."""
    columns = Columns(recording)
    me, foe = columns.me, columns.opponent
    same_round = recording.column("round_tick") > 0  # a reset is nobody's deed
    mine, theirs = Deeds(me), Deeds(foe)
    jump = mine.jump | mine.wall_jump
    air_jump = mine.air_jump
    gap = abs(foe.x - me.x)
    toward = np.sign(foe.x - me.x)
    closing = me.vx * toward
    aimed = me.facing * toward > 0
    threat = theirs.attack & (gap < NEARBY)
    evasion = jump | air_jump | mine.dash | mine.parry
    headings = np.sign(me.vx[same_round & (abs(me.vx) > MOVING)])

    def rate(deed: Mask, during: Mask = same_round) -> float:
        return _ratio((deed & during).sum() * TICKS_PER_SECOND, during.sum())

    def then(cue: Mask, deed: Mask, window: tuple[int, int]) -> float:
        return _ratio(followed(cue, deed, *window), cue.sum())

    in_band = np.histogram(gap, BANDS)[0] / len(gap)
    return {
        "jumps": rate(jump),
        "airjumps": rate(air_jump),
        "dashes": rate(mine.dash),
        **{
            f"move: {name}": rate(mine.move & (me.move == name)) for name in shipped_moves().by_name
        },
        "in the air": float((~me.grounded).mean()),
        **{f"distance from {edge}": share for edge, share in zip(BANDS, in_band, strict=False)},
        "approaching": float((closing > MOVING).mean()),
        "retreating": float((closing < -MOVING).mean()),
        "idle": float(np.isin(me.state, ("stand", "crouch")).mean()),
        "in a corner": float((columns.stage.right - abs(me.x) < CORNER).mean()),
        "up high": float((me.y > HIGH).mean()),
        "turns": np.count_nonzero(np.diff(headings)) * TICKS_PER_SECOND / len(gap),
        "speed": float(np.hypot(me.vx, me.vy).mean()),
        **{
            f"attacks, {r}": rate(mine.attack, (a <= gap) & (gap < b))
            for r, (a, b) in RANGES.items()
        },
        "evades a threat": then(threat, evasion, ANSWER_TICKS),
        "attacks a threat": then(threat, mine.attack, ANSWER_TICKS),
        "jump, dash": then(jump | air_jump, mine.dash, LINK_TICKS),
        "dash, attack": then(mine.dash, mine.attack, LINK_TICKS),
        "attack, attack": then(mine.attack, mine.attack, LINK_TICKS),
        "aimed attacks": _ratio((mine.attack & aimed).sum(), mine.attack.sum()),
        "aimed dashes": _ratio((mine.dash & aimed).sum(), mine.dash.sum()),
        "attack distance": _ratio(gap[mine.attack].sum(), mine.attack.sum()),
    }


class Yardstick:
    """Made from many matches of each of several players, all against one opponent."""

    def __init__(self, matches: Mapping[str, Sequence[Profile]]) -> None:
        tables = {player: _table(profiles) for player, profiles in matches.items()}
        self._means = {player: table.mean(axis=0) for player, table in tables.items()}
        variances = np.ma.stack([table.var(axis=0, ddof=1) for table in tables.values()])
        self._deviation = np.ma.masked_equal(np.ma.sqrt(variances.mean(axis=0)), 0)
        self._own = {}
        for player, table in tables.items():
            # Each match is held against the mean of the others, as a ghost's match is.
            count = table.count(axis=0)
            others = (table.sum(axis=0) - table) / np.ma.masked_equal(count - 1, 0)
            self._own[player] = self._rms(table - others)

    def distance(self, player: str, matches: Sequence[Profile]) -> float:
        """The mean over these matches. The player's own score 1."""
        return self._rms(_table(matches) - self._means[player]) / self._own[player]

    def _rms(self, differences: NDArray[np.float64]) -> float:
        return float(np.ma.sqrt(((differences / self._deviation) ** 2).mean(axis=1)).mean())


def _table(
    profiles: Sequence[Profile],
) -> "np.ma.MaskedArray[tuple[int, ...], np.dtype[np.float64]]":
    return np.ma.masked_invalid([list(profile.values()) for profile in profiles])


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else math.nan


MATCH_SECONDS = 60
PARTNER = "sparring"
CAST = STRANGERS | HABITS | TRICKS | BEGINNERS | PARTNERS
CAST |= unseen.PLAYERS | unseen.NEWCOMERS | unseen.PARTNERS


class RecordedMatch(NamedTuple):
    """One fighter's style in a match, and the damage either way."""

    profile: Profile
    dealt: int
    taken: int


def player(name: str, seed: int) -> FighterController:
    """A scripted style, or one of the cast."""
    return CAST[name](seed) if name in CAST else bot(name, seed).controller


def record(
    fighter: FighterController,
    opponent: FighterController,
    seconds: float,
    side: int = 0,
    stage: str = DEFAULT_STAGE,
) -> tuple[Recording, FightRunner]:
    runner = FightRunner(Match(load_stage(stage)), *(fighter, opponent)[:: -1 if side else 1])
    return recording.record(runner, seconds, side), runner


def measured(fighter: FighterController, opponent: FighterController) -> RecordedMatch:
    played, runner = record(fighter, opponent, MATCH_SECONDS)
    return RecordedMatch(profile(played), *runner.match.damage_dealt)


def own_match(name: str, opponent: str, seed: int) -> RecordedMatch:
    return measured(player(name, seed), player(opponent, seed + 1))
