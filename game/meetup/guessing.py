"""Guess which one is me: a real clip beside a ghost's, and the tally of the votes."""

import random
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from game.bots import BOTS
from game.fighter import TICKS_PER_SECOND
from game.fights import PEOPLE, Contestant, MatchRunner, bot
from game.fights.contestants import studying_fighter
from game.ghost.library import Ghost, lookup, read_ghost
from game.ghost.player import ModelName
from game.ghost.recording import Id, Recorder, Recording, Take, attended_spans
from game.spread import Steps, finish
from game.store import UserError, locked, numbered, replace, same_name, saves_folder, saving
from game.store.formats import Format

CLIP_SECONDS = 10
CLIP_TICKS = CLIP_SECONDS * TICKS_PER_SECOND
LEAST_SECONDS = 25  # the clip, and enough besides to build a ghost from
REHEARSAL_SECONDS = 25
REHEARSALS = 4


class Lineup(NamedTuple):
    """The clips of one question, and which of them is real."""

    clips: tuple[Recording, Recording]
    real: int  # which of the two
    scripted: bool  # the real one is a script's play, not a person's
    pupil: Ghost  # what the other was played from


def line_up(ghost: Ghost, model: ModelName, rng: random.Random) -> Lineup:
    """Return ten real seconds of a ghost's player, beside ten of a ghost that never saw them."""
    return finish(lining_up(ghost, model, rng))


def lining_up(ghost: Ghost, model: ModelName, rng: random.Random) -> Steps[Lineup]:
    if ghost.seconds < LEAST_SECONDS:
        raise UserError(f"This ghost needs {LEAST_SECONDS} s of recordings for that. Add a take.")
    takes = ghost.takes
    for index in rng.sample(range(len(takes)), len(takes)):
        take = takes[index]
        recording = take.unpack()
        if not _partner_is_known(take) or not (ticks := _pick_clip(recording, rng)):
            continue
        rest = Ghost.of(recording.without(ticks), source=take.source).takes
        pupil = Ghost((*takes[:index], *rest, *takes[index + 1 :]))
        if fake := (yield from _imitate(pupil, model, take, rng)):
            real = rng.randrange(2)
            clip = recording.clip(ticks)
            clips = (fake, clip) if real else (clip, fake)
            return Lineup(clips, real, take.source != "person", pupil)
    raise UserError(
        f"No take of this ghost has {CLIP_SECONDS} unbroken seconds against a bot or a ghost "
        "that is still here. Record a training session."
    )


def _pick_clip(recording: Recording, rng: random.Random) -> range | None:
    """Pick a clip's ticks.

    Both clips are cut by this one rule, so that where a clip starts gives nothing away.
    """
    spans = [span for span in attended_spans(recording) if len(span) >= CLIP_TICKS]
    if not spans:
        return None
    span = rng.choice(spans)
    start = rng.randint(span.start, span.stop - CLIP_TICKS)
    return range(start, start + CLIP_TICKS)


def _imitate(
    pupil: Ghost, model: ModelName, take: Take, rng: random.Random
) -> Steps[Recording | None]:
    for _ in range(REHEARSALS):
        seed = rng.randrange(2**31)
        player = yield from studying_fighter("", pupil, seed, model)
        partner = yield from _partner(take, pupil, seed + 1)
        runner = MatchRunner(player, partner, take.stage)
        recorder = Recorder(take.stage)
        runner.watch_both(0, recorder.record)
        for _ in range(REHEARSAL_SECONDS * TICKS_PER_SECOND):
            runner.run(1)
            yield
        recording = recorder.recording()
        if ticks := _pick_clip(recording, rng):
            return recording.clip(ticks)
    return None


def _partner_is_known(take: Take) -> bool:
    kind, _, name = take.partner_who.partition(":")
    if kind in ("ghost", "classic") and name:
        return any(same_name(e.name, name) and not e.damage for e in lookup.entries())
    return kind in ("live", "ghost", *PEOPLE) or (kind == "bot" and name in BOTS)


def _partner(take: Take, pupil: Ghost, seed: int) -> Steps[Contestant]:
    kind, _, name = take.partner_who.partition(":")
    if kind == "bot":
        return bot(name, seed)
    ghost = read_ghost(lookup.path_for(name)) if name else pupil
    model: ModelName = "classic" if kind == "classic" else "recall"
    return (yield from studying_fighter(take.partner, ghost, seed, model))


Contest = Literal[ModelName, "pairs"]  # a model against its player, or two ghosts in masks
Count = Annotated[int, Meta(ge=0, le=10**9)]
Time = Annotated[float, Meta(ge=0, le=10**10)]  # in seconds since 1970
KEPT_POLLS = 2000


class Votes(Struct, frozen=True, forbid_unknown_fields=True):
    """How many guesses were fooled, and how many were right."""

    fooled: Count = 0  # took the ghost for the player, or for the other ghost
    right: Count = 0

    @property
    def total(self) -> int:
        return self.fooled + self.right


class Poll(Struct, frozen=True, forbid_unknown_fields=True):
    """One question to the room, and its votes."""

    contest: Contest
    votes: Votes
    ghosts: tuple[Id, ...]  # the ids in the files of those that it was about
    time: Time


class Tally(Struct, forbid_unknown_fields=True):
    """All the votes for each contest, and the latest polls, from which a page takes its own."""

    models: dict[Contest, Votes] = {}
    polls: list[Poll] = []  # since version 2

    def add(self, model: Contest, votes: Votes) -> None:
        before = self.models.get(model, Votes())
        self.models[model] = Votes(before.fooled + votes.fooled, before.right + votes.right)


FORMAT = Format("tally", 2, Tally)


def read_tally() -> Tally:
    return FORMAT.read_or(_path(), Tally())


def count_votes(model: Contest, votes: Votes, ghosts: Sequence[str] = ()) -> Tally:
    def count(tally: Tally) -> None:
        tally.add(model, votes)
        poll = Poll(model, votes, tuple(ghosts), time.time())
        tally.polls = [*tally.polls, poll][-KEPT_POLLS:]

    return FORMAT.change(_path(), Tally(), count)


def reset_tally() -> Path:
    """Start a new tally. The old one, readable or not, is kept under the name that is returned."""
    with locked(_path()), saving(_path()):
        replace(_path(), kept := numbered(_path().with_stem("tally-earlier")))
    return kept


def _path() -> Path:
    return saves_folder() / "tally.json"
