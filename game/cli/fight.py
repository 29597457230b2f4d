"""`fight`: in a window, or headless at full speed."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from game.cli.command import Commands, add_command, between, seed_number
from game.cli.screens import open_window
from game.cli.stopping import stop_requests
from game.fighter import DEFAULT_STAGE, TICKS_PER_SECOND, FighterController, load_stage
from game.fights import ME, MatchRunner, Profile, fresh_seed, read_profile
from game.fights.contestants import WHO, bot
from game.ghost.library import lookup
from game.ghost.rating.dial import TOP_LEVEL
from game.ghost.recording import MAX_HOURS
from game.report import Report
from game.store import UserError, check_writable

if TYPE_CHECKING:
    from game.ui.core import App

HEADLESS_SECONDS = 60


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "fight", "fight your ghost, a bot or a friend", run)
    parser.add_argument("--p1", default="human", metavar="WHO", help=f"{WHO} (default: human)")
    parser.add_argument("--p2", default="live", metavar="WHO", help="the same (default: live)")
    parser.add_argument("--stage", default=DEFAULT_STAGE, metavar="NAME", help="a name or a file")
    parser.add_argument("--seed", type=seed_number, metavar="N")
    about = f"of a rival, from 1 to {TOP_LEVEL} (default: {TOP_LEVEL})"
    parser.add_argument("--level", type=between(int, 1, TOP_LEVEL), metavar="N", help=about)
    parser.add_argument("--record", metavar="FILE", help="add p1's play to this ghost")
    parser.add_argument("--headless", action="store_true", help="no window, at full speed")
    parser.add_argument(
        "--seconds",
        type=between(float, 0.02, 24 * 3600),
        metavar="S",
        help=f"how long a headless fight lasts (default: {HEADLESS_SECONDS})",
    )


def run(args: argparse.Namespace) -> Report | None:
    if args.headless:
        return _run_headless(args)
    if args.seconds:
        raise UserError("--seconds goes with --headless")
    seed = fresh_seed() if args.seed is None else args.seed
    # Refuse a wrong call before a window opens.
    _runner(args, seed, [bot("sparring", 0).controller] * 2, read_profile()[0])

    from game.ui.fighter.fight.match import MatchScene
    from game.ui.fighter.fight.people import people_for

    def fight(app: "App") -> MatchScene:
        people = people_for(app.players, args.p1, args.p2)
        return MatchScene(app, _runner(args, seed, people, app.profile), teaches=True)

    open_window(fight)
    return None


def _runner(
    args: argparse.Namespace,
    seed: int,
    people: Sequence[FighterController] = (),
    profile: Profile = ME,
) -> MatchRunner:
    stage = load_stage(args.stage)
    level = args.level or TOP_LEVEL
    runner = MatchRunner.between(args.p1, args.p2, stage, seed, people, profile, level)
    if args.level and not any(who.rival for who in runner.contestants):
        raise UserError("--level goes with a rival, such as --p2 rival:me")
    if args.record:
        runner.record(0, lookup.locate(args.record))
    return runner


def _run_headless(args: argparse.Namespace) -> Report:
    seconds = args.seconds or HEADLESS_SECONDS
    if args.record and seconds > MAX_HOURS * 3600:
        raise UserError(f"--seconds is too long to record: a take holds {MAX_HOURS} hours")
    runner = _runner(args, args.seed or 0)
    for writer in runner.take_writers:
        check_writable(writer.path)
    ticks = round(seconds * TICKS_PER_SECOND)
    with stop_requests() as stop:
        try:
            while runner.match.tick < ticks and not stop.is_set():
                runner.run(min(TICKS_PER_SECOND, ticks - runner.match.tick))
        finally:
            runner.save()
    return _report(runner)


def _report(runner: MatchRunner) -> Report:
    match = runner.match
    seconds = match.tick / TICKS_PER_SECOND
    data: dict[str, object] = {"seconds": seconds, "stage": match.stage.name}
    lines = [f"{seconds:g} s on {match.stage.name}"]
    for side, who in enumerate(runner.contestants):
        dealt = match.damage_dealt[side]
        won = match.wins[side]
        result = {"name": who.name, "damage_dealt": dealt, "rounds_won": won}
        line = f"{who.name}: {dealt} damage dealt, rounds won: {won}"
        if who.ghost:
            known = who.ghost.model.known
            unknown = who.ghost.model.unknown
            result |= {"model": who.ghost.model_name, "known": known, "unknown": unknown}
            line += f", situations known : unknown {known} : {unknown}"
        data[f"p{side + 1}"] = result
        lines.append(line)
    return Report(
        data, lines + [f"Recorded to {w.path}" for w in runner.take_writers if w.path.exists()]
    )
