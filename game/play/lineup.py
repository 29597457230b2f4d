"""Guess which one is me: a real clip, and a clip of a ghost that has never seen it."""

import random
from typing import NamedTuple

from game.fighter.feel import TICKS_PER_SECOND
from game.ghost.library import listing, lookup
from game.ghost.library.file import Ghost, read_ghost
from game.ghost.player import ModelName
from game.ghost.recording.attention import attended_spans
from game.ghost.recording.recording import Recording
from game.ghost.recording.take import Take
from game.play.rehearsal import rehearse
from game.play.roster import Contestant, bot, ghost_fighter
from game.sparring.roster import BOTS
from game.store.errors import UserError
from game.store.names import same_name

CLIP_SECONDS = 10
CLIP_TICKS = CLIP_SECONDS * TICKS_PER_SECOND
LEAST_SECONDS = 25  # the clip, and enough besides to build a ghost from
REHEARSAL_SECONDS, REHEARSALS = 25, 4


class Lineup(NamedTuple):
    clips: tuple[Recording, Recording]
    real: int  # which of the two
    scripted: bool  # the real one is a script's play, not a person's
    pupil: Ghost  # what the other was played from


def line_up(ghost: Ghost, model: ModelName, rng: random.Random) -> Lineup:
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
        if fake := _imitate(pupil, model, take, rng):
            real, clip = rng.randrange(2), recording.clip(ticks)
            clips = (fake, clip) if real else (clip, fake)
            return Lineup(clips, real, take.source != "person", pupil)
    raise UserError(
        f"No take of this ghost has {CLIP_SECONDS} unbroken seconds against a bot or a ghost "
        "that is still here. Record a training session."
    )


def _pick_clip(recording: Recording, rng: random.Random) -> range | None:
    """Both clips are cut by this one rule, so that where a clip starts gives nothing away."""
    spans = [span for span in attended_spans(recording) if len(span) >= CLIP_TICKS]
    if not spans:
        return None
    span = rng.choice(spans)
    start = rng.randint(span.start, span.stop - CLIP_TICKS)
    return range(start, start + CLIP_TICKS)


def _imitate(pupil: Ghost, model: ModelName, take: Take, rng: random.Random) -> Recording | None:
    for _ in range(REHEARSALS):
        seed = rng.randrange(2**31)
        player, partner = ghost_fighter("", pupil, seed, model), _partner(take, pupil, seed + 1)
        recording = rehearse(player, partner, take.stage, REHEARSAL_SECONDS)
        if ticks := _pick_clip(recording, rng):
            return recording.clip(ticks)
    return None


def _partner_is_known(take: Take) -> bool:
    kind, _, name = take.partner_who.partition(":")
    if kind in ("ghost", "classic"):
        return any(same_name(e.name, name) and not e.damage for e in listing.entries())
    return kind == "live" or (kind == "bot" and name in BOTS)


def _partner(take: Take, pupil: Ghost, seed: int) -> Contestant:
    kind, _, name = take.partner_who.partition(":")
    if kind == "bot":
        return bot(name, seed)
    ghost = pupil if kind == "live" else read_ghost(lookup.path_for(name))
    return ghost_fighter(take.partner, ghost, seed, "classic" if kind == "classic" else "recall")
