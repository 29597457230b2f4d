"""Two-minute recordings of each scripted player, and what the coach makes of them."""

import itertools
import math
import time
from collections.abc import Iterator
from statistics import fmean, median, stdev
from typing import NamedTuple

from game.bench.cast.habits import HABITS, TRICKS
from game.bench.cast.planted import NO_PATTERN, PLANTS, Plant, Planted
from game.bench.driver import averaged, mean_of, sample, share_of, spread
from game.bots.styles import STYLES
from game.coach.attempt import Attempt, Retry
from game.coach.reenactment import Reenactment
from game.coach.tips import Coach, Tip
from game.fighter.feel import TICKS_PER_SECOND
from game.fighter.inputs import NEUTRAL, InputFrame
from game.fighter.runner import FighterController
from game.fighter.stage import load_stage, stage_names
from game.fighter.view import FightView
from game.fights.contestants import Contestant, bot
from game.fights.fight import MatchRunner
from game.fights.progress.entry import follow_tips
from game.fights.progress.record import Record
from game.fights.progress.trend import trend
from game.ghost.library import Ghost
from game.ghost.recording.recording import COLUMNS, Recorder, Recording, record
from game.ghost.recording.take import FIRST_COLUMNS
from game.ghost.style.card import style_card
from game.intervals import Z_95
from game.report import Report

SECONDS = 120
ONE_PLAN = HABITS | TRICKS
LATENESS = {300: 0, 400: 6}  # ms after "GO", and ticks after the hand-over
LATER = 500_000  # added to a seed for the bouts that follow the coaching
FOLLOW_UPS = 2  # matches after the first, for a player who never changes
CLOSE_ENOUGH = 0.5  # units, for both fighters, a second after taking over an old take


class Bout(NamedTuple):
    """One recorded match of a test player."""

    recording: Recording
    dealt: int
    taken: int


class Echo:
    """Takes over a recording, and presses just what was pressed in it."""

    def __init__(self, attempt: Attempt) -> None:
        self._attempt = attempt

    def decide(self, view: FightView) -> InputFrame:
        return self._attempt.round.frames(self._attempt.tick)[0]


def run(recordings: int, seed: int) -> Report:
    seeds = range(seed, seed + recordings)
    coached = sample(_coach_plant, itertools.product((p.about for p in PLANTS), seeds))
    seconds = [figures["seconds"] for each in coached.values() for figures in each]
    plants = {plant: averaged(each) for plant, each in coached.items()}
    lines = [f"{recordings} recordings of {SECONDS} s for each player"]
    for plant, each in coached.items():
        named = share_of(sum(bool(figures["named_first"]) for figures in each), recordings)
        gains = [f["dealt_coached"] - f["taken_coached"] - f["dealt"] + f["taken"] for f in each]
        lines.append(f"One who {plant}: named first in {named}; coached, {gain_words(gains)}")
    claims = sample(_claims_a_habit, ((n, s, s - seed) for n in NO_PATTERN for s in seeds))
    habits = {name: fmean(each) for name, each in claims.items()}
    cards = [claimed for each in claims.values() for claimed in each]
    followed = spread(is_praised_unchanged, itertools.product(ONE_PLAN, seeds))
    praised = [each for each in followed if each is not None]
    take_over = _take_over(seeds)
    matches = spread(one_plan_match, itertools.product(ONE_PLAN, seeds))
    helped = [retry for match in matches for retry in match]
    lines += [f"No pattern, {n}: a habit in {share_of(sum(claims[n]), recordings)}" for n in claims]
    lines.append(f"Players with no rule whose card names one: {share_of(sum(cards), len(cards))}")
    if praised:
        told = share_of(sum(praised), len(praised))
        lines.append(f"Unchanged players with a tip who are told that they improved: {told}")
    lines += [
        f"Players with one plan, 60 s: a tip in {share_of(sum(map(bool, matches)), len(matches))}",
        *(
            f"The shown keys, {ms} ms after GO, do better in "
            f"{share_of(sum(retry[ms] for retry in helped), len(helped))}"
            for ms in LATENESS
        ),
        f"Tips: {median(seconds):.2f} s of processor time, and {max(seconds):.2f} s at worst",
        f"Taking over a new take: {take_over['exact']:.0%} exact to the round's end; "
        f"{take_over['first_ms']:.0f} ms at worst, and a retry {take_over['retry_ms']:.2f} ms",
        f"Taking over an old take: after a second, {take_over['old_close']:.0%} have the same "
        f"health and are within {CLOSE_ENOUGH} units",
    ]
    data = {"plants": plants, "false_habits": habits, "take_over": take_over}
    data["false_praise"] = {"told": sum(praised), "of": len(praised)}
    return Report(data | {"tips_seconds": median(seconds), "worst_seconds": max(seconds)}, lines)


def gain_words(gains: list[float]) -> str:
    """Call it a gain only if the whole of its 95% interval is above zero."""
    doubt = Z_95 * stdev(gains) / math.sqrt(len(gains)) if len(gains) > 1 else math.inf
    if fmean(gains) > doubt:
        return f"gains {mean_of(gains)} health"
    return f"no gain is shown ({mean_of(gains)} health)"


def is_praised_unchanged(name: str, seed: int) -> bool | None:
    """Say whether a script is ever told "Less often", or return None if it had no tip to follow."""
    against = list(STYLES)[seed % len(STYLES)]
    record = Record()
    verdicts = []
    for match in range(seed, seed + (FOLLOW_UPS + 1) * LATER, LATER):
        coach = Coach([bout(ONE_PLAN[name](match), against, match, 60).recording])
        follow_tips(record, coach.work())
        for history in record.tips.values():
            if lately := history.lately:  # the results judge one match, and the record several
                verdicts += [trend(history.rates[0], now) for now in (history.rates[-1], lately)]
    return "Less often" in verdicts if verdicts else None


def bout(player: FighterController, against: str, seed: int, seconds: int = SECONDS) -> Bout:
    """The stage changes with the seed."""
    stage = load_stage(stage_names()[seed % len(stage_names())])
    runner = MatchRunner(Contestant("Player", "script", player), bot(against, 2 * seed), stage)
    return Bout(record(runner, seconds), *runner.match.damage_dealt)


def planted_bout(plant: Plant, seed: int, seconds: int = SECONDS) -> Bout:
    player = Planted(bot(plant.bot, 2 * seed + 1).controller, plant, seed)
    return bout(player, plant.against, seed, seconds)


def as_version_1(recording: Recording) -> Recording:
    """Return a recording without anything that the first format lacked."""
    rows = recording.rows.copy()
    rows[:, FIRST_COLUMNS : len(COLUMNS)] = 0
    return Recording(recording.stage, recording.moves, rows)


def play_again(attempt: Attempt, ticks: int) -> Iterator[FightView]:
    """The view after each tick, up to the last that was recorded."""
    for _ in range(min(ticks, attempt.round.ticks[-1] - attempt.tick)):
        attempt.step(Echo(attempt))
        yield attempt.view


def reproduces(attempt: Attempt, recording: Recording) -> bool:
    """Whether the recorded inputs give every recorded view, from here to the round's end."""
    again = Recorder(recording.stage)
    for view in play_again(attempt, len(recording)):
        again.record(view, NEUTRAL)
    then = recording.clip(range(attempt.start + 1, attempt.tick + 1))
    return _bodies(again.recording()) == _bodies(then)


def _coach_plant(about: str, seed: int) -> dict[str, float]:
    """The player follows its top tip only if that names its fault: no other is known to it."""
    plant = next(plant for plant in PLANTS if plant.about == about)
    before = planted_bout(plant, seed)
    start = time.process_time()
    tips = Coach([before.recording]).work().tips
    seconds = time.process_time() - start
    found = bool(tips) and tips[0].id in plant.tips
    coached = plant.following(tips[0].advice.answer) if found else plant
    after = planted_bout(coached, seed + LATER)
    return {
        "named_first": found,
        "taken": before.taken,
        "taken_coached": after.taken,
        "dealt": before.dealt,
        "dealt_coached": after.dealt,
        "seconds": seconds,
    }


def one_plan_match(name: str, seed: int) -> list[dict[int, bool]]:
    """Say for each tip whether its keys do better in its retry, at each lateness."""
    against = list(STYLES)[seed % len(STYLES)]
    coach = Coach([bout(ONE_PLAN[name](seed), against, seed, 60).recording]).work()

    def does_better(tip: Tip, late: int) -> bool:
        retry = Retry(coach.takes[0], tip.moments[0].tick, seed)
        retry.begin(retry.start)
        hands = tip.advice.answer.script(late)
        while not retry.tries:
            retry.step(hands)
        return bool(retry.better)

    return [{ms: does_better(tip, late) for ms, late in LATENESS.items()} for tip in coach.tips]


def _claims_a_habit(name: str, seed: int, number: int) -> bool:
    """Stricter than counting tips: any habit or signature run that the style card would show."""
    recording = bout(NO_PATTERN[name](seed), list(STYLES)[number % len(STYLES)], seed).recording
    card = style_card(Ghost.of(recording))
    return bool(card.habits or card.run)


def _take_over(seeds: range) -> dict[str, float]:
    exact = []
    close = []
    first = []
    retries = []
    for seed, (one, other) in zip(seeds, itertools.cycle(itertools.permutations(STYLES, 2))):
        recording = bout(bot(one, 2 * seed + 1).controller, other, seed, seconds=30).recording
        old = Reenactment(as_version_1(recording))
        for tick in range(100, len(recording), 337):
            start = time.process_time()
            attempt = Attempt(Reenactment(recording), tick)
            first.append(time.process_time() - start)
            exact.append(reproduces(attempt, recording))
            start = time.process_time()
            attempt.restart()
            retries.append(time.process_time() - start)

            attempt = Attempt(old, tick)
            list(play_again(attempt, TICKS_PER_SECOND))
            close.append(is_close(attempt.view, recording.view(attempt.tick)))
    return {
        "exact": fmean(exact),
        "old_close": fmean(close),
        "first_ms": 1000 * max(first),
        "retry_ms": 1000 * max(retries),
    }


def _bodies(recording: Recording) -> list[object]:
    return [(view.me, view.opponent, view.shots) for view, _ in recording]


def is_close(ran: FightView, seen: FightView) -> bool:
    return all(
        a.health == b.health and abs(complex(a.x - b.x, a.y - b.y)) <= CLOSE_ENOUGH
        for a, b in ((ran.me, seen.me), (ran.opponent, seen.opponent))
    )
