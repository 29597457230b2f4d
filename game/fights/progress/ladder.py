"""The ladder: the novice, the starter ghosts, a few friends' ghosts, and then your own rival."""

import copy
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from msgspec import structs

from game.fighter import BEST_OF_THREE, TICKS_PER_SECOND, Length, load_stage, stage_names
from game.fights.contestants import OWN_RIVAL, Contestant, bot, bot_name, ghost_fighter
from game.fights.fight import MatchRunner
from game.fights.profile import Profile
from game.fights.progress.record import Climb, Record, Records
from game.ghost.library import Ghost, exists, identity, lookup, read_ghost
from game.store.formats import Change

STARTERS = ("Jumper", "Counter", "Sparring", "Zoner", "Rushdown")  # the easiest first
RIVAL_LEVEL = 4
MOST_FRIENDS = 3
LEAST_FRIEND_SECONDS = 20  # a ghost with less play only stands about
RUNG_LENGTH = Length(1, 60)


class Rung(NamedTuple):
    id: str  # stored in records
    name: str
    kind: str  # in words
    ghost: Path | None = None


NOVICE = Rung("novice", bot_name("novice"), "a warm-up")
RIVAL = Rung("rival", OWN_RIVAL, "best of three")


class Ladder:
    """As the record and the library are now. A ghost that has gone or is damaged is left out."""

    def __init__(self, records: Records, profile: Profile) -> None:
        self.stored, self._profile = records.of(profile), profile
        usable = [entry for entry in lookup.entries() if not entry.damage]
        starters = {entry.name: entry for entry in usable if entry.starter}
        friends = _friends(usable, profile.path)
        self.climb = self.stored.read().climb or Climb(friends=list(friends)[:MOST_FRIENDS])
        self.rungs = [
            NOVICE,
            *(
                Rung(f"starter:{name.lower()}", name, "starter ghost", starters[name].path)
                for name in STARTERS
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
        """For the next rung. It teaches the player's ghost, from which the rival is made."""
        rung, path = self.next, self._profile.path
        if rung is RIVAL:
            opponent = self._rival(seed)
        elif rung.ghost:
            opponent = ghost_fighter(rung.name, read_ghost(rung.ghost), seed)
        else:
            opponent = bot("novice", seed)
        if path and not ((own := lookup.entry(path)).frozen or (own.damage and exists(path))):
            opponent = replace(opponent, saves_to=path)
        stages = stage_names()
        stage = load_stage(stages[self.rungs.index(rung) % len(stages)])
        return MatchRunner(player, opponent, stage, BEST_OF_THREE if rung is RIVAL else RUNG_LENGTH)

    def result(self, won: bool, ticks: int) -> Change[Record]:
        """Of a match on the next rung. A loss costs only time: that rung is fought again."""
        rung, before = self.next, copy.deepcopy(self.climb)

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
    """By id, the newest first."""
    ids = identity.ids()
    return {
        ids[entry.path]: entry
        for entry in sorted(entries, key=lambda entry: -entry.changed)
        if not entry.starter and entry.path != own and entry.path in ids
        if entry.seconds >= LEAST_FRIEND_SECONDS or entry.imported
    }
