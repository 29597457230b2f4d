import pytest

from game.fights.practice.trials import TRIALS
from game.fights.profile import GUEST, ME
from game.fights.progress.record import Records
from game.input.maps import clashes, default_bindings
from game.ui.core.forms import Dialog
from game.ui.fighter.practice.scene import Practice, TrialScene
from game.ui.title import Title
from tests.ui.playing import choose_by_pad, on


def files_in(home):
    return {path: path.read_bytes() for path in home.rglob("*") if path.is_file()}


def hold(game, key, ticks):
    game.down(key)
    game.run(ticks)
    game.up(key)
    game.run()


def up_and_down(game):
    game.press("r")
    hold(game, "space", 20)
    hold(game, "space", 20)
    hold(game, "s", 25)


def test_the_room_by_keyboard(game):
    game.choose("More")
    game.choose("Practice room")
    room = game.scene.room
    hold(game, "d", 48)
    for _ in range(3):
        hold(game, "j", 8)
    game.run(12)
    assert game.says("jab → cross → roundhouse")
    assert game.says(f"+{room.readings.advantage.ticks}")
    assert not game.layout_faults()

    game.press("t")
    flying = room.match.fighters[1].y
    game.press("q", "q", "q")
    assert game.says("one tick at a time")
    game.press("r")
    game.run(30)
    assert room.match.round_tick == 0
    assert room.match.fighters[1].y == pytest.approx(flying, abs=0.2)
    game.press("period", "period")
    assert room.match.round_tick == 2


def test_slow_motion_loses_no_tap(game):
    room = game.open(Practice(game.app)).room
    game.press("q", "q")
    for wait in range(4):
        game.press("r")
        game.run(wait)
        game.down("w")
        game.press("k")
        game.up("w")
        game.run(8)
        assert room.match.fighters[0].move.name == "uppercut"
        assert room.match.round_tick <= 4


def test_a_tool_may_share_a_key_with_a_fights_tools_but_not_with_its_pause():
    bindings = default_bindings()
    assert clashes(bindings, "practice.reset", "key:j") == ["fighter.light"]
    assert clashes(bindings, "practice.reset", "key:escape") == ["fight.pause"]
    assert not clashes(bindings, "practice.reset", "key:tab")


def test_the_room_by_pad(game, plug_in):
    pad = plug_in()
    choose_by_pad(game, pad, "More")
    choose_by_pad(game, pad, "Practice room")
    room = game.scene.room
    pad.press("start")
    assert not game.layout_faults()
    choose_by_pad(game, pad, "Record the dummy")
    assert game.says("You are the dummy")
    pad.press("b", "back")
    game.run_until(lambda: room.readings.combo, 200)
    assert game.says("Repeats your recording")
    assert room.readings.combo.moves == ("shot",)

    pad.press("start")
    choose_by_pad(game, pad, "Save this position")
    pad.press("rs", "back")
    assert room.match.fighters[0].stun
    pad.press("ls", "start")
    choose_by_pad(game, pad, "Dummy")
    choose_by_pad(game, pad, "Novice bot")
    assert game.says("Dummy: Novice bot")
    pad.press("start")
    choose_by_pad(game, pad, "Trials")
    choose_by_pad(game, pad, "2.")
    assert game.says("watch")
    pad.press("start")
    choose_by_pad(game, pad, "Leave")
    assert isinstance(game.scene, Title)


def test_the_recording_and_the_saved_position_outlast_the_trials(game):
    game.open(Practice(game.app))
    hold(game, "d", 20)
    game.press("t")
    place = game.scene.room.match.fighters[0].x
    game.press("e", "u")  # and it is still recording
    for trial in ("2.", "3."):
        game.press("escape")
        game.choose("Trials")
        game.choose(trial)
    game.press("escape")
    game.choose("Free practice")
    assert game.says("Dummy: Repeats your recording")
    assert game.scene.room.match.fighters[0].x == pytest.approx(place, abs=0.3)


@pytest.mark.parametrize("row", ["Stage", "Reset to", "Dummy"])
def test_any_reset_ends_a_recording_and_keeps_it(game, row):
    room = game.open(Practice(game.app)).room
    game.press("e", "u", "escape")
    game.choose(row)
    if row == "Dummy":
        game.choose("Jumps")
    assert room.recorded_dummy and not room.recorder
    assert room.dummy.who == ("jump" if row == "Dummy" else "recording")


def test_practice_teaches_no_ghost(game, cli, home):
    assert not cli(
        "fight", "--p1=bot:zoner", "--p2=bot:novice", "--headless", "--seconds=3", "--record=me"
    ).status
    before = files_in(home)
    room = game.open(Practice(game.app)).room
    game.press("escape")
    game.choose("Dummy")
    game.choose("Ghost: me")
    for key in "djkuj":
        hold(game, key, 30)
    game.press("escape")
    game.choose("Leave")
    assert room.dummy.ghost.model.known + room.dummy.ghost.model.unknown > 0
    assert files_in(home) == before


def test_a_passed_trial_is_remembered_and_opens_the_next(game):
    game.open(TrialScene(game.app, TRIALS[0]))
    game.run_until(lambda: game.scene.room.complete)
    assert not Records().of(ME).read().trials
    up_and_down(game)
    assert game.says("passed")
    game.run_until(lambda: game.scene.room.trial is TRIALS[1], 200)
    assert Records().of(ME).read().trials == [TRIALS[0].id]
    game.press("escape")
    game.choose("Trials")
    assert game.says("✓ passed")
    assert game.scene.choices.index == 1


def test_a_guests_pass_is_kept_but_not_saved(game, home):
    game.app.profile = GUEST
    game.open(TrialScene(game.app, TRIALS[0]))
    up_and_down(game)
    assert game.app.records.of(GUEST).read().trials == [TRIALS[0].id]
    assert not files_in(home)


def test_the_last_trial_leads_back_to_the_list(game):
    scene = game.open(TrialScene(game.app, TRIALS[-1]))
    game.press("r")
    scene.room.done = len(TRIALS[-1].tasks)
    game.run_until(on(game, Dialog), 200)
    game.press("escape")
    assert isinstance(game.scene, Practice)


def test_every_trial_fits_the_screen(game):
    for trial in TRIALS:
        game.open(TrialScene(game.app, trial))
        assert not game.layout_faults()
        assert game.says(trial.advice)


@pytest.mark.parametrize(
    ("flag", "cause"),
    [("--dummy=juggle", "stand, jump, parry"), ("--trial=10", "--trial"), ("--stage=moon", "moon")],
)
def test_a_wrong_call_is_refused_before_a_window_opens(cli, flag, cause):
    assert cli("practice", flag).refused(cause)
