"""The ladder: the novice, the starter ghosts, a few friends' ghosts, and then your own rival."""

import copy
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from game.fighter import BEST_OF_THREE, TICKS_PER_SECOND, Length, Stage, load_stage, stage_names
from game.fights.contestants import OWN_RIVAL, Contestant, bot, bot_name, ghost_fighter
from game.fights.fight import MatchRunner
from game.fights.profile import Profile
from game.fights.progress.record import Climb, Record, Records
from game.ghost.library import Ghost, identity, lookup, read_ghost
from game.ghost.rating.dial import Dial
from game.store.formats import Change

# Where each rung's dial stands, so that they climb gently. `bench ladder` measures them.
STARTERS = {"Jumper": -5.0, "Counter": -3.5, "Sparring": -2.5, "Zoner": -1.0, "Rushdown": 1.0}
FRIENDS_BETA = 4.0
RIVAL_LEVEL = 4
MOST_FRIENDS = 3
LEAST_FRIEND_SECONDS = 20  # a ghost with less play only stands about
RUNG_LENGTH = Length(1, 60)


class Rung(NamedTuple):
    """One opponent on the ladder."""

    id: str  # stored in records
    name: str
    kind: str  # in words
    ghost: Path | None = None
    beta: float = FRIENDS_BETA

    def opponent(self, seed: int) -> Contestant:
        """Return this rung's opponent. It does not serve the rival's rung."""
        if not self.ghost:
            return bot("novice", seed)
        return ghost_fighter(self.name, read_ghost(self.ghost), seed, dial=Dial(self.beta))


NOVICE = Rung("novice", bot_name("novice"), "a warm-up")
RIVAL = Rung("rival", OWN_RIVAL, f"always level {RIVAL_LEVEL} here")


class Ladder:
    """A player's ladder, as the record and the library are now.

    A ghost that has gone or is damaged is left out.
    """

    def __init__(self, records: Records, profile: Profile) -> None:
        self.stored = records.of(profile)
        self._profile = profile
        usable = [entry for entry in lookup.entries() if not entry.damage]
        starters = {entry.name: entry for entry in usable if entry.starter}
        friends = _friends(usable, profile.path)
        self.climb = self.stored.read().climb or Climb(friends=list(friends)[:MOST_FRIENDS])
        self.rungs = [
            NOVICE,
            *(
                Rung(f"starter:{name.lower()}", name, "starter ghost", starters[name].path, beta)
                for name, beta in STARTERS.items()
                if name in starters
            ),
            *(
                Rung(f"friend:{each}", friends[each].name, "a friend's ghost", friends[each].path)
                for each in dict.fromkeys(self.climb.friends[:MOST_FRIENDS])
                if each in friends
            ),
            RIVAL,
        ]

    @property
    def next(self) -> Rung:
        return next((rung for rung in self.rungs if rung.id not in self.climb.beaten), RIVAL)

    def runner(self, player: Contestant, seed: int) -> MatchRunner:
        """Return the match for the next rung."""
        rung = self.next
        opponent = self._rival(seed) if rung is RIVAL else rung.opponent(seed)
        length = BEST_OF_THREE if rung is RIVAL else RUNG_LENGTH
        return MatchRunner(player, opponent, self.stage_of(rung), length)

    def stage_of(self, rung: Rung) -> Stage:
        stages = stage_names()
        return load_stage(stages[self.rungs.index(rung) % len(stages)])

    def result(self, won: bool, ticks: int) -> Change[Record]:
        """Return the change that a match on the next rung makes to the record.

        A loss costs only time: that rung is fought again.
        """
        rung = self.next
        before = copy.deepcopy(self.climb)

        def count(climb: Climb) -> Climb:
            climb.seconds += round(ticks / TICKS_PER_SECOND)
            climb.losses += not won
            if won and rung.id not in climb.beaten:
                climb.beaten.append(rung.id)
            return climb

        def enter(record: Record) -> None:
            record.climb = climb = count(record.climb or copy.deepcopy(before))
            if won and rung is RIVAL:
                record.climb = None
                record.ladders += 1
                record.best_seconds = min(record.best_seconds or climb.seconds, climb.seconds)

        count(self.climb)
        return enter

    def start_over(self) -> None:
        self.stored.change(lambda record: structs.replace(record, climb=None))

    def _rival(self, seed: int) -> Contestant:
        play = self.stored.unsaved_play
        ghost = Ghost.of(*play, source="person") if play else None
        return self._profile.own_rival(seed, RIVAL_LEVEL, ghost)


def _friends(entries: list[lookup.Entry], own: Path | None) -> dict[str, lookup.Entry]:
    """Return the friends' ghosts by id, the newest first."""
    ids = identity.ids()
    return {
        ids[entry.path]: entry
        for entry in sorted(entries, key=lambda entry: -entry.changed)
        if not entry.starter and entry.path != own and entry.path in ids
        if entry.seconds >= LEAST_FRIEND_SECONDS or entry.imported
    }
