"""`bench ladder`: how long bots of different skill take to climb the ladder, as guests."""

import statistics
from typing import NamedTuple

from game.bench.driver import spread
from game.fighter import TICKS_PER_SECOND
from game.fights import GUEST, MatchRunner, bot
from game.fights.progress.ladder import Ladder
from game.fights.progress.record import Climb, Record, Records
from game.ghost.recording import Recorder, Recording
from game.report import Report

CLIMBERS = ("sparring", "rushdown")
ROUND_BREAK, MATCH_BREAK = 3.5, 8  # seconds: the calls around a round, and a look at the results
MOST_MINUTES = 20


class Ascent(NamedTuple):
    minutes: float
    rungs: int  # beaten
    losses: int
    finished: bool


def run(climbs: int, seed: int) -> Report:
    data, lines = {}, []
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
    return Report(data, lines)


def climb(style: str, seed: int) -> Ascent:
    """With no friends' ghosts, whatever the library holds."""
    records, record, seconds = Records(), Record(), 0.0
    records.of(GUEST).change(lambda _: Record(climb=Climb()))
    ladder = Ladder(records, GUEST)
    runner = None
    while not record.ladders and seconds < 60 * MOST_MINUTES:
        if runner:  # as after a loss in the game: the same opponent
            runner.match.rematch()
        else:
            seed += 2
            runner = ladder.runner(bot(style, seed), seed + 1)
        recording, won = _play_out(runner), runner.match.winner == 0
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
