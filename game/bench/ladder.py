"""`bench ladder`: how hard each rung is for a beginner, and how long bots take to climb."""

import statistics
from typing import NamedTuple

from game.bench.cast.strangers import Dithering
from game.bench.driver import sample, share_of, spread
from game.fighter import TICKS_PER_SECOND, FightRunner, Match
from game.fights import GUEST, MatchRunner, bot
from game.fights.progress.ladder import RIVAL, Ladder, Rung
from game.fights.progress.record import Climb, Record, Records
from game.ghost.recording import Recorder, Recording
from game.report import Report

CLIMBERS = ("sparring", "rushdown")
ROUND_BREAK, MATCH_BREAK = 3.5, 8  # seconds: the calls around a round, and a look at the results
MOST_MINUTES = 20
ROUNDS_A_CLIMB = 15  # of the beginner, on each rung


class Ascent(NamedTuple):
    """How one climb of the ladder went."""

    minutes: float
    rungs: int  # beaten
    losses: int
    finished: bool


def run(climbs: int, seed: int) -> Report:
    data = {}
    lines = []
    for style in CLIMBERS:
        ascents = spread(climb, ((style, seed + 1000 * number) for number in range(climbs)))
        data[style] = [ascent._asdict() for ascent in ascents]
        minutes = sorted(ascent.minutes for ascent in ascents)
        lines.append(
            f"bot:{style}: {statistics.median(minutes):.1f} minutes "
            f"({minutes[0]:.1f} to {minutes[-1]:.1f}), "
            f"{statistics.mean(ascent.losses for ascent in ascents):.1f} losses, "
            f"at the top within {MOST_MINUTES} in {sum(a.finished for a in ascents)} of {climbs}"
        )
    rungs = [rung for rung in _fresh_ladder().rungs if rung is not RIVAL]
    seeds = range(seed, seed + ROUNDS_A_CLIMB * climbs)
    won = sample(_beginner_wins, ((rung.name, rung, each) for rung in rungs for each in seeds))
    lines += [f"The dithering beginner beats {n}: {share_of(sum(won[n]), len(seeds))}" for n in won]
    return Report({**data, "beginner": {n: statistics.fmean(won[n]) for n in won}}, lines)


def _fresh_ladder() -> Ladder:
    """Return a ladder with no friends' ghosts, whatever the library holds."""
    (records := Records()).of(GUEST).change(lambda _: Record(climb=Climb()))
    return Ladder(records, GUEST)


def _beginner_wins(name: str, rung: Rung, seed: int) -> bool:
    match = Match(_fresh_ladder().stage_of(rung))
    return FightRunner(match, Dithering(seed), rung.opponent(seed).controller).play_round() == 0


def climb(style: str, seed: int) -> Ascent:
    ladder = _fresh_ladder()
    record = Record()
    seconds = 0.0
    runner = None
    while not record.ladders and seconds < 60 * MOST_MINUTES:
        if runner:  # as after a loss in the game: the same opponent
            runner.match.rematch()
        else:
            seed += 2
            runner = ladder.runner(bot(style, seed), seed + 1)
        recording = _play_out(runner)
        won = runner.match.winner == 0
        ladder.stored.unsaved_play.append(recording)
        ladder.result(won, len(recording))(record)
        seconds += (
            len(recording) / TICKS_PER_SECOND + runner.match.round * ROUND_BREAK + MATCH_BREAK
        )
        runner = None if won else runner
    return Ascent(seconds / 60, len(ladder.climb.beaten), ladder.climb.losses, bool(record.ladders))


def _play_out(runner: MatchRunner) -> Recording:
    match = runner.match
    recorder = Recorder(match.stage)
    while not match.over:
        if match.round_over:
            match.next_round()
        view = match.views()[0]
        runner.tick()
        recorder.record(view, *runner.frames)
    return recorder.recording()
