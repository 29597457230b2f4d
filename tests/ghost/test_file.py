import codecs
import json
import random
import zlib
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace

from game.bench.ghost.likeness import player, record
from game.fighter.match import Match
from game.ghost.library.file import FORMAT, MAX_TAKES, Ghost, change_ghost, read_ghost
from game.ghost.player import GhostPlayer
from game.ghost.recording.recording import COLUMNS, Recorder, Recording
from game.ghost.recording.take import BLOCK_TICKS, MAX_TICKS, Take, checksum_of
from game.ghost.style.card import style_card
from game.store.errors import FileError, SaveError
from tests.ghost.making import STAGE, ghost_of, recording_of, saved


def edited(change):
    """A ghost's file after `change` has had its JSON."""
    path = saved("Ada")
    content = json.loads(path.read_bytes())
    change(content)
    path.write_text(json.dumps(content), encoding="utf-8")
    return path


def with_blocks(take, ticks, blocks):
    return replace(take, ticks=ticks, blocks=blocks, checksum=checksum_of(ticks, blocks))


def test_a_recording_gives_back_what_was_seen_and_pressed():
    match, recorder, moments = Match(STAGE), Recorder(STAGE), []
    bots = player("zoner", 1), player("jumper", 2)
    for _ in range(600):
        views = match.views()
        frames = [bot.decide(view) for bot, view in zip(bots, views, strict=True)]
        recorder.record(views[0], frames[0])
        moments.append((views[0], frames[0]))
        match.step(*frames)
    (take,) = read_ghost(saved("Ada", Ghost.of(recorder.recording()))).takes
    assert any(view.shots for view, _ in moments)
    for (view, frame), (seen, pressed) in zip(take.unpack(), moments, strict=True):
        assert frame == pressed
        assert [s.x for s in view.shots] == pytest.approx([s.x for s in seen.shots], abs=0.003)
        for ours, real in ((view.me, seen.me), (view.opponent, seen.opponent)):
            measures = {name: getattr(ours, name) for name in ("x", "y", "vx", "vy")}
            meters = {name: getattr(ours, name) for name in ("stale", "charge", "stalling")}
            assert ours == replace(real, **measures, **meters)
            assert meters == pytest.approx({n: getattr(real, n) for n in meters}, abs=0.01)
            assert measures == pytest.approx({n: getattr(real, n) for n in measures}, abs=0.003)


def test_a_take_packed_in_stages_is_the_take_packed_at_once():
    recording = recording_of("zoner", 130)
    begun = Take.pack(recording.clip(range(BLOCK_TICKS + 7)), "script")
    at_once = replace(Take.pack(recording, "script"), id=begun.id)
    assert Take.pack(recording, "script", begun=begun) == at_once
    assert np.array_equal(Take.pack(recording, "script").unpack().rows, recording.rows)


def test_a_minute_of_the_busiest_play_is_under_200_kb():
    assert saved("Ada", ghost_of("flailer")).stat().st_size < 200_000


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_of_each_version_loads_and_fights(version):
    ghost = read_ghost(Path(__file__).with_name(f"version_{version}.ghost"))
    recording = ghost.takes[0].unpack()
    assert (ghost.seconds, ghost.scripted) == (10, True)
    assert (recording.view(0).me.x, recording.view(0).opponent.health) == (-2.5, 100)
    assert "jab" in {view.me.move for view, _ in recording}
    for model in ("recall", "classic"):
        _, runner = record(GhostPlayer(ghost, 0, model), player("sparring", 0), 20)
        assert runner.match.damage_dealt[0] > 0


def test_version_1_gains_ids_and_its_partners_who_and_keeps_them():
    content = json.loads(Path(__file__).with_name("version_1.ghost").read_bytes())
    partners = {"Zoner bot": "bot:zoner", "Your ghost": "live", "Bo": "ghost:Bo", "Player 2": ""}
    content["takes"] = [content["takes"][0] | {"partner": partner} for partner in partners]
    (path := saved("Ada")).write_text(json.dumps(content), encoding="utf-8")
    old = read_ghost(path)
    assert {take.partner: take.partner_who for take in old.takes} == partners
    assert len({take.id for take in old.takes}) == len(partners)

    change_ghost(path, lambda ghost: ghost.without(old.takes[0].id))
    assert json.loads(path.read_bytes())["version"] == 2
    assert read_ghost(path) == replace(old, all_takes=old.takes[1:])


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: ("\n" + text.replace("\n", "  \r\n\r\n")).encode(),
        lambda text: text.replace('"takes"', '"Takes"').replace('"script"', '"SCRIPT"').encode(),
    ],
)
def test_a_file_as_an_editor_saves_it_is_the_same_ghost(resave):
    path = saved("Ada")
    ghost = read_ghost(path)
    path.write_bytes(resave(json.dumps(json.loads(path.read_bytes()), indent=2)))
    assert read_ghost(path) == ghost


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda c: c.update(version=3), "newer"),
        (lambda c: c.update(format="mirror-match squad"), "not a Mirror Match ghost"),
        (lambda c: c.update(takes=[0] * 300_000), "length <= 2000"),
        (lambda c: c.update(takes=c["takes"] * 2001), "length <= 2000"),
        (lambda c: c.update(frozen="yes"), "frozen"),
        (lambda c: c.update(table=[[0, 0, 0, 0, 1.0]]), "no takes"),
        (lambda c: c.update(earlier=[{"id": "../x", "takes": 1, "ticks": 1}]), "earlier"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_never_overwritten(change, cause):
    path = edited(change)
    content = path.read_bytes()
    with pytest.raises(FileError, match=cause):
        read_ghost(path)
    with pytest.raises(FileError, match=cause):
        change_ghost(path, lambda ghost: Ghost())
    assert path.read_bytes() == content


def one_character_changed(take):
    block = take["blocks"][0]
    take["blocks"][0] = block[:40] + "AB"[block[40] == "A"] + block[41:]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (one_character_changed, "checksum"),
        (lambda take: take.update(blocks=["not base64!"]), "base64"),
        (lambda take: take.update(ticks=119), "checksum"),
        (lambda take: take.update(ticks=MAX_TICKS + 1), "ticks"),
        (lambda take: take.update(source="scrapt"), "scrapt"),
        (lambda take: take.update(dote=take.pop("date")), "dote"),
        (lambda take: take.update(moves=[]), "move"),
        (lambda take: take["stage"].update(width=float("nan")), "finite"),
    ],
)
def test_a_damaged_take_spoils_no_other_is_kept_and_can_be_dropped(cli, change, cause):
    path = saved("Ada", Ghost.of(*(recording_of("jumper", seconds) for seconds in (1, 2, 3))))
    content = json.loads(path.read_bytes())
    change(content["takes"][1])
    path.write_text(json.dumps(content), encoding="utf-8")

    fight = "fight", "--headless", "--seconds", 1, "--p1", "ghost:Ada", "--p2", "bot:zoner"
    assert cli(*fight, "--record", "Ada").status == 0
    assert [take.seconds for take in read_ghost(path).takes] == [1, 3, 1]
    assert str(json.loads(path.read_bytes())["takes"][1]) == str(content["takes"][1])
    (line,) = (line for line in cli("ghost", "show", "Ada").out.splitlines() if "Take 2" in line)
    assert "damaged" in line and cause in line
    assert cli("ghost", "drop-take", "Ada", 2).status == 0
    assert [take.seconds for take in read_ghost(path).all_takes] == [1, 3, 1]


def test_a_ghost_with_no_sound_take_is_refused_until_that_is_dropped(cli):
    path = edited(lambda content: one_character_changed(content["takes"][0]))
    assert cli("ghost", "show", "Ada").refused("take 1 is damaged")
    assert cli("ghost", "drop-take", "Ada", 1).status == 0
    assert read_ghost(path).all_takes == ()


def test_a_number_that_no_fight_could_produce_is_refused():
    recording = recording_of("jumper", 2)
    rows = recording.rows.copy()
    rows[50, COLUMNS["input.x"]] = 7
    with pytest.raises(FileError, match=r"`input\.x` is outside -1 to 1"):
        read_ghost(saved("Ada", Ghost.of(Recording(STAGE, recording.moves, rows))))


def test_a_block_that_inflates_past_what_it_declares_is_refused():
    bomb = with_blocks(ghost_of("jumper", 2).takes[0], 120, (zlib.compress(bytes(5_000_000)),))
    with pytest.raises(FileError, match="does not hold the 120 ticks"):
        read_ghost(saved("Ada", Ghost((bomb,))))


def test_a_ghost_past_a_limit_is_neither_read_nor_saved():
    (minute,) = ghost_of("jumper").takes
    long = with_blocks(minute, BLOCK_TICKS * 121, (b"",) * 121)
    with pytest.raises(FileError, match="limit of 4 hours"):
        read_ghost(saved("Long", Ghost((long, long))))
    path = saved("Ada")
    with pytest.raises(SaveError, match="limit"):
        change_ghost(path, lambda ghost: Ghost(ghost.takes * (MAX_TAKES + 1)))
    assert len(read_ghost(path).takes) == 1
    with path.open("ab") as file:
        file.truncate(FORMAT.limit + 1)
    with pytest.raises(FileError, match="larger than the limit"):
        read_ghost(path)


def test_any_numbers_that_pass_the_checks_make_a_ghost_that_plays():
    dice, recording, accepted = random.Random(1), recording_of("jumper", 2), 0
    for _ in range(40):
        rows = recording.rows.copy()
        for _ in range(3):
            start, column = dice.randrange(120), dice.randrange(len(COLUMNS))
            rows[start : start + dice.choice((1, 120)), column] = dice.choice((0, 0, 1, -1, 32767))
        try:
            ghost = read_ghost(saved("Ada", Ghost.of(Recording(STAGE, recording.moves, rows))))
        except FileError:
            continue
        accepted += 1
        assert style_card(ghost).seconds <= 2
        for model in ("recall", "classic"):
            record(GhostPlayer(ghost, 0, model), player("pest", 0), 0.5)
    assert 5 < accepted < 35
