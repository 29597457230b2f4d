"""How the bots fight: where they stand, how their hands move, and what each move is worth."""

import itertools
import statistics
from collections import Counter

from game.bench.balance.rounds import SampleSizes, Watcher, lead, play_round, rounds_won, share_won
from game.bench.cast.strangers import BEGINNERS
from game.bench.driver import sample
from game.bots import make_bot
from game.bots.expert import Expert
from game.bots.styles import STYLES
from game.fighter import Match, shipped_moves
from game.fighter.feel import PARRY_HITSTOP, PARRY_STAGGER, TICKS_PER_SECOND
from game.fighter.inputs import ATTACKS, NEUTRAL, InputFrame
from game.report import Report


class _Tally:
    def __init__(self) -> None:
        self.frames: tuple[list[InputFrame], ...] = [], []
        self.high = 0  # ticks on a platform, or off the floor at a wall
        self.uses = Counter[str]()
        self.hits = Counter[str]()

    def watch(self, match: Match) -> None:
        for fighter, frames in zip(match.fighters, self.frames, strict=True):
            other = match.fighters[1 - fighter.side]
            frames.append(fighter.input.frame)
            self.high += fighter.y > 0 and (fighter.grounded or fighter.wall != 0)
            if fighter.move and fighter.move_tick == 0 and not fighter.hitstop:
                self.uses[fighter.move.name] += 1
            if fighter.since_hit == 0:
                self.hits[fighter.last_hit] += 1
            if other.hitstop == PARRY_HITSTOP and other.stun == PARRY_STAGGER:
                self.hits["parry"] += 1


def bots(settings: SampleSizes) -> Report:
    tally = _Tally()
    leads = {name: list[int]() for name in STYLES}
    for seed, pair in zip(settings.seeds, itertools.cycle(itertools.permutations(STYLES, 2))):
        first, second = (make_bot(name, 2 * seed + side) for side, name in enumerate(pair))
        result = lead(play_round(first, second, seed, each_tick=tally.watch))
        leads[pair[0]].append(result)
        leads[pair[1]].append(-result)
    frames = [*tally.frames[0], *tally.frames[1]]
    high = tally.high / len(frames)
    hands = measure_hands(frames)
    won = {name: share_won(each) for name, each in leads.items() if each}
    moves = {m: {"uses": tally.uses[m], "hits": tally.hits[m]} for m in shipped_moves().by_name}
    total = max(1, tally.uses.total())
    return Report(
        {"on_platforms_or_walls": high, "rounds_won": won, "moves": moves, "hands": hands},
        [
            f"Bots against bots: {high:.0%} of the time on platforms or walls",
            "  Rounds won: " + ", ".join(f"{name} {share:.0%}" for name, share in won.items()),
            "  Hands: " + ", ".join(f"{k.replace('_', ' ')} {v:.3g}" for k, v in hands.items()),
            *(
                f"  {name:<11}{tally.uses[name] / total:4.0%} of moves, {tally.hits[name]} hits in "
                f"{tally.uses[name]}"
                for name in moves
            ),
        ],
    )


def measure_hands(frames: list[InputFrame]) -> dict[str, float]:
    """Counts are for a minute, and the spread is a standard deviation in ticks."""
    minutes = len(frames) / TICKS_PER_SECOND / 60
    buttons = [int(frame.buttons) for frame in frames]
    presses = sum((now & ~was).bit_count() for was, now in itertools.pairwise(buttons))
    sticks = [(at, len(list(run))) for at, run in itertools.groupby((f.x, f.y) for f in frames)]
    tilts = [ticks for stick, ticks in sticks if stick != (0, 0)]
    attacks = [
        len(list(run))
        for button in map(int, ATTACKS)
        for down, run in itertools.groupby(held & button for held in buttons)
        if down
    ]
    return {
        "presses": presses / minutes,
        "stick_changes": len(sticks) / minutes,
        "holds_of_2_ticks": sum(ticks <= 2 for ticks in tilts) / minutes,
        "holds_of_half_a_second": sum(ticks >= 30 for ticks in tilts) / minutes,
        "attack_hold_spread": statistics.pstdev(attacks or [0]),
        "idle_share": frames.count(NEUTRAL) / len(frames),
    }


def ladder(settings: SampleSizes) -> Report:
    """Both ends of the range: beginners against the novice, and the expert against the styles."""
    leads = {}
    for name, beginner in BEGINNERS.items():
        seeds = settings.seeds if name == "dithering" else settings.seeds[:12]
        rounds = (play_round(beginner(s), make_bot("novice", s + 1), s) for s in seeds)
        leads[f"{name} against novice"] = list(map(lead, rounds))
    styles = zip(settings.seeds, itertools.cycle(STYLES))
    rounds = (play_round(make_bot("expert", s), make_bot(name, s + 1), s) for s, name in styles)
    leads["expert against styled"] = list(map(lead, rounds))
    lines = [f"{name.capitalize()}: wins {rounds_won(each)}" for name, each in leads.items()]
    return Report({name: share_won(each) for name, each in leads.items()}, lines)


def _no_dash(match: Match) -> None:
    match.fighters[1].dash_cooldown = 2  # it counts down once before a press is read


def _no_air_jump(match: Match) -> None:
    match.fighters[1].air_jumps = 0


def _no_wall_jump(match: Match) -> None:
    match.fighters[1].wall_jumps = 0


# The first three are taken from its body, where it can see that they are gone.
DENIALS: dict[str, Watcher | None] = {
    "dash": _no_dash,
    "airjump": _no_air_jump,
    "wall jump": _no_wall_jump,
    "parry": None,
}


def options(settings: SampleSizes) -> Report:
    seeds = range(settings.seed, settings.seed + 3 * settings.rounds)  # they are close
    leads = sample(_lead_without, itertools.product(DENIALS, seeds))
    return Report(
        {name: share_won(each) for name, each in leads.items()},
        [f"The expert against itself with no {n}: wins {rounds_won(leads[n])}" for n in leads],
    )


def _lead_without(option: str, seed: int) -> int:
    whole = Expert(2 * seed)
    denied = Expert(2 * seed + 1, parries=option != "parry")
    return lead(play_round(whole, denied, seed, each_tick=DENIALS[option]))
