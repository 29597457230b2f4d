"""The small rules of recordings, styles and the library, one at a time."""

import numpy as np
import pytest
from msgspec.structs import replace

from game.fighter.inputs import NEUTRAL, Button, InputFrame
from game.fighter.view import ShotView
from game.ghost.classic import Input, sampled
from game.ghost.library import lookup, manage
from game.ghost.library.file import Ghost, read_ghost
from game.ghost.library.take_writer import TakeWriter
from game.ghost.recording.attention import AWAY_TICKS, LETTING_GO, Attention, attended_ticks
from game.ghost.recording.columns import events_between, followed, ticks_since
from game.ghost.recording.recording import Recorder
from game.ghost.recording.take import History
from game.ghost.style.card import THIN_SECONDS, StyleCard, signature_move, style_card
from tests.ghost.making import STAGE, saved, staged, view

RUN = InputFrame(1)


def recorded(*views):
    recorder = Recorder(STAGE)
    for each in views:
        recorder.record(each, RUN, InputFrame(-1))
    return recorder.recording()


@pytest.mark.parametrize(
    ("before", "idle", "kept"),
    [
        (1, AWAY_TICKS, AWAY_TICKS),
        (1, AWAY_TICKS + 1, LETTING_GO),
        (0, AWAY_TICKS + 1, 0),
    ],
)
def test_a_wait_becomes_an_absence_on_the_same_tick_live_and_recorded(before, idle, kept):
    frames, attention = [RUN] * before + [NEUTRAL] * idle + [RUN], Attention()
    live = sum(len(attention.attended(None, frame)) for frame in frames)
    assert live == attended_ticks(staged(frames)) == before + kept + 1


def test_a_swapped_recording_is_the_opponents_with_their_input_and_their_shots():
    recording = recorded(replace(view(charge=1.0), shots=(ShotView(1, 1, 5, True),)))
    swapped = recording.swapped(recording.opponent_inputs)
    mine, theirs = recording.view(0), swapped.view(0)
    assert (theirs.me, theirs.opponent) == (mine.opponent, mine.me)
    assert (swapped.frame(0), theirs.shots) == (InputFrame(-1), (ShotView(1, 1, 5, False),))


def test_a_cut_takes_out_just_its_ticks():
    recording, ticks = staged([RUN] * 5), range(1, 3)
    assert recording.clip(ticks).column("round_tick").tolist() == [1, 2]
    assert recording.without(ticks).column("round_tick").tolist() == [0, 3, 4]


def test_a_history_gives_the_fewest_latest_takes_and_clips_within_one():
    history = History(Ghost.of(*(staged([RUN] * n) for n in (3, 4, 5))).takes)
    for wanted, first_tick, lengths in ((5, 7, [5]), (6, 3, [4, 5])):
        start, recordings = history.latest(wanted)
        assert (start, [*map(len, recordings)]) == (first_tick, lengths)
    assert history.clip(3, before=2, after=1).column("round_tick").tolist() == [0, 1]


def test_a_deed_follows_a_cue_at_both_ends_of_its_window():
    ticks = np.arange(6)
    assert [followed(ticks == 0, ticks == deed, 2, 4) for deed in ticks] == [0, 0, 1, 1, 1, 0]
    assert ticks_since(ticks == 1, never=3).tolist() == [3, 0, 1, 2, 3, 3]


@pytest.mark.parametrize(
    ("was", "now", "kinds"),
    [
        ({}, {"since_jump": 0}, ["jump"]),
        ({"on_wall": True}, {"since_jump": 0}, ["jump"]),
        ({"on_wall": True, "grounded": False}, {"since_jump": 0}, ["wall jump"]),
        ({"grounded": False}, {"since_jump": 0, "air_jumps": 0}, ["air jump"]),
        ({"grounded": False}, {"since_landing": 0}, ["land"]),
        ({}, {"state": "dash"}, ["dash"]),
        ({"charge": 0.9}, {"charge": 1}, ["charge"]),
        ({"charge": 1}, {"charge": 1}, []),
        ({}, {"health": 95}, ["stall"]),
        ({}, {"health": 0, "since_hurt": 0}, ["hit", "knockout"]),
        ({"move": "smash", "move_tick": 30}, {"since_hurt": 0}, ["hit", "punish"]),
        ({"move": "parry", "state": "move", "move_tick": 3}, {}, ["parry"]),
        ({"move": "parry", "state": "move", "move_tick": 29}, {}, []),
        ({}, {"down": True}, ["knockdown"]),
        ({"down": True}, {}, ["get up"]),
        ({"tumbling": True}, {"untouchable": True}, ["tech"]),
    ],
)
def test_a_replay_tells_from_two_views_what_happened_and_to_whom(was, now, kinds):
    events = events_between(view(0, was), view(1, now))
    assert [(event.kind, event.side) for event in events] == [(kind, 1) for kind in kinds]


def test_a_classic_sample_has_the_last_direction_and_every_button():
    frames = InputFrame(1, 1, Button.JUMP), InputFrame(-1, -1, Button.LIGHT), NEUTRAL
    assert sampled(frames, toward=-1) == Input(1, -1, Button.JUMP | Button.LIGHT)


@pytest.mark.parametrize(
    ("moves", "words"),
    [
        ({"shot": 3, "jab": 2}, "Relies on the shot"),
        ({"parry": 9, "shot": 2, "jab": 2}, "Favours the shot"),
        ({"parry": 9}, "Never attacks"),
    ],
)
def test_a_cards_summary_names_the_commonest_attack_and_the_first_trait(moves, words):
    card = StyleCard(THIN_SECONDS, moves, {}, 0, [], ["hops", "waits"], "", None)
    assert (card.summary, card.findings) == (f"{words}, and hops.", ["Waits"])


def test_a_card_shares_time_out_by_range_and_height():
    card = style_card(Ghost.of(staged([RUN] * 3, x=1.0), staged([RUN], x=-5.0, grounded=False)))
    assert (card.spacing, card.air_time) == ({"close": 0.75, "medium": 0, "far": 0.25}, 0.25)


def test_the_signature_move_has_done_the_most_damage_in_all():
    def hit(move, damage):
        striking = {"move": move, "state": "move", "frozen": True, "since_hit": 0}
        return recorded(view(0), view(1, {"health": 100 - damage}, **striking))

    signature = signature_move([hit("jab", 6), hit("smash", 10), hit("jab", 5)])
    assert (signature.move, signature.damage) == ("jab", 11)


def test_the_library_lists_own_ghosts_by_name_in_any_case_before_the_starters():
    for name in ("zed", "Bo", "ada"):
        saved(name, Ghost.of(staged([RUN])))
    assert [entry.name for entry in lookup.entries()][:4] == ["ada", "Bo", "zed", "Counter"]


def test_one_scripted_take_labels_the_whole_ghost():
    person, script = (Ghost.of(staged([RUN]), source=who).takes for who in ("person", "script"))
    assert (Ghost(person).scripted, Ghost(person + script).scripted) == (False, True)


def test_the_bin_gives_back_the_latest_first_past_its_ninth_place():
    for name in "ABCDEFGHIJ":
        manage.delete(saved(name, Ghost()))
    assert "".join(map(lookup.name_of, lookup.binned_files())) == "JIHGFEDCBA"


@pytest.mark.parametrize(("source", "dated"), [("person", True), ("script", False)])
def test_a_new_take_comes_last_and_only_a_persons_is_dated(source, dated):
    path = saved("Ada", Ghost.of(staged([RUN] * 2)))
    writer = TakeWriter(path, STAGE, source, "Bo")
    writer.watch(view(), RUN)
    writer.save()
    old, new = read_ghost(path).takes
    assert (old.ticks, new.ticks, bool(new.date)) == (2, 1, dated)
