import random

import pytest

from game.fighter.stage import load_stage
from game.fights.contestants import bot
from game.fights.fight import MatchRunner
from game.ghost.library.file import Ghost
from game.ghost.recording.recording import record
from game.ghost.recording.take import Take
from game.meetup.guessing import CLIP_TICKS, line_up
from game.store.errors import UserError


def ghost(seconds, partner="bot:zoner"):
    recording = record(
        MatchRunner(bot("jumper", 0), bot("zoner", 1), load_stage("shrine")), seconds
    )
    return Ghost((Take.pack(recording, "person", "Anyone", partner_who=partner),))


def rows(recording):
    return {row.tobytes() for row in recording.rows}


def test_the_ghost_never_saw_the_real_clip_and_meets_the_same_partner():
    original, sides = ghost(40), set()
    for seed in range(4):
        lineup = line_up(original, "recall", random.Random(seed))
        real, fake = lineup.clips[lineup.real], lineup.clips[1 - lineup.real]
        assert len(real) == len(fake) == CLIP_TICKS and fake.stage == real.stage
        assert rows(real) <= rows(original.takes[0].unpack())
        assert not any(rows(real) & rows(take.unpack()) for take in lineup.pupil.takes)
        assert "shot" in {view.opponent.move for view, _ in fake}
        sides.add(lineup.real)
    assert sides == {0, 1}


def test_too_little_play_or_a_partner_who_is_gone():
    with pytest.raises(UserError, match="needs 25 s"):
        line_up(ghost(12), "recall", random.Random(0))
    with pytest.raises(UserError, match="still here"):
        line_up(ghost(30, partner="ghost:Nobody"), "recall", random.Random(0))
