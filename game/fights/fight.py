"""A match between two contestants, whose play may be saved into ghosts."""

import random
from collections.abc import Sequence
from pathlib import Path

from game.bots.styles import STYLES
from game.fighter import BEST_OF_THREE, Event, FighterController, FightRunner, Length, Match
from game.fighter.stage import Stage, load_stage
from game.fights.contestants import LIVE, PEOPLE, Contestant, bot, contestant
from game.fights.profile import ME, Profile
from game.ghost.library import Ghost, TakeWriter, check_recordable, lookup
from game.ghost.rating.dial import TOP_LEVEL
from game.ghost.recording import Take, record
from game.plugin import is_plugin
from game.spread import Steps, finish
from game.store import UserError, name_key, real_path


def fresh_seed() -> int:
    """Return a seed for a fight that nobody asked to be repeatable."""
    return random.randrange(2**31)


class MatchRunner(FightRunner):
    """Runs a match between two contestants, and records either side into ghosts."""

    def __init__(
        self, first: Contestant, second: Contestant, stage: Stage, length: Length = BEST_OF_THREE
    ) -> None:
        super().__init__(Match(stage, length), first.controller, second.controller)
        self.contestants = (first, second)
        self.recorded: tuple[list[TakeWriter], list[TakeWriter]] = [], []  # for each side
        for side, who in enumerate(self.contestants):
            finish(who.getting_ready())
            if who.saves_to:
                self.record(1 - side, who.saves_to)

    @property
    def take_writers(self) -> list[TakeWriter]:
        return [*self.recorded[0], *self.recorded[1]]

    @classmethod
    def between(
        cls,
        p1: str,
        p2: str,
        stage: Stage,
        seed: int,
        people: Sequence[FighterController] = (),
        profile: Profile = ME,
        level: int = TOP_LEVEL,
    ) -> "MatchRunner":
        return finish(cls.setting_up(p1, p2, stage, seed, people, profile, level))

    @classmethod
    def setting_up(
        cls,
        p1: str,
        p2: str,
        stage: Stage,
        seed: int,
        people: Sequence[FighterController] = (),
        profile: Profile = ME,
        level: int = TOP_LEVEL,
    ) -> Steps["MatchRunner"]:
        """Do what `between` does, in steps."""
        if name_key(p1) == name_key(p2) in PEOPLE:
            raise UserError(f"{p1} cannot play both sides; two people are human and human2")
        first, second = (
            profile.own_ghost(2 * seed + side, helps=LIVE[name_key(who)])
            if name_key(who) in LIVE and name_key(other) in PEOPLE
            else contestant(who, 2 * seed + side, people, other, level)
            for side, (who, other) in enumerate(((p1, p2), (p2, p1)))
        )
        for who in first, second:
            yield
            yield from who.getting_ready()
        return cls(first, second, stage)

    def record(self, side: int, path: Path) -> TakeWriter:
        """Add this side's play to a ghost. A file that cannot take it is refused now, not after."""
        for writer in self.take_writers:
            if real_path(writer.path) == real_path(path):
                if writer in self.recorded[side]:
                    return writer
                raise UserError(
                    f"{path.name} is already recording p{2 - side}, so cannot record p{side + 1}: "
                    "choose another ghost, or swap the sides"
                )
        check_recordable(path)
        player = self.contestants[side]
        partner = self.contestants[1 - side]
        who = "" if is_plugin(partner.who) else partner.who  # a path would travel with the ghost
        writer = TakeWriter(path, self.match.stage, player.source, partner.name, who)
        self.recorded[side].append(writer)
        self.watch_both(side, writer.watch)
        return writer

    def teach(self, profile: Profile) -> None:
        """Record whoever plays as "you" into their ghost, unless that is a guest's or is frozen.

        Raises FileError if the ghost's file is damaged.
        """
        path = profile.path
        if path is None or lookup.entry(path).frozen:
            return
        if any(real_path(writer.path) == real_path(path) for writer in self.take_writers):
            return
        for side, who in enumerate(self.contestants):
            if who.you:
                self.record(side, path)

    def own_writer(self, path: Path) -> TakeWriter | None:
        """Return the writer that records "you" into this ghost."""
        for who, writers in zip(self.contestants, self.recorded, strict=True):
            for writer in writers:
                if who.you and real_path(writer.path) == real_path(path):
                    return writer
        return None

    def tick(self) -> tuple[Event, ...]:
        self.match.truce = any(who.truce and who.truce.holds for who in self.contestants)
        return super().tick()

    def save(self) -> None:
        for writer in self.take_writers:
            writer.save()


STARTER_TAKE_SECONDS = 60


def record_starter(style: str) -> Ghost:
    """Record a take against each style, so that the ghost has an answer to anybody."""
    takes = []
    for seed, partner in enumerate(reversed(STYLES)):  # the all-round sparring bot comes last
        player = bot(style, 2 * seed)
        other = bot(partner, 2 * seed + 1)
        recording = record(MatchRunner(player, other, load_stage()), STARTER_TAKE_SECONDS)
        takes.append(Take.pack(recording, "script", other.name, partner_who=other.who))
    return Ghost(tuple(takes), frozen=True)
