import pytest

from game.fighter.stage import DEFAULT_STAGE, stage_names
from game.fights.profile import GUEST, ME
from game.fights.progress.ladder import RIVAL
from game.fights.progress.record import Rate, Record, Records, TipHistory
from game.ghost.library import lookup, manage
from game.ghost.library.file import read_ghost
from game.ui.core.app import App
from game.ui.fighter.fight.results import Results
from game.ui.fighter.ladder import LadderScene
from game.ui.fighter.who_is_playing import play_as
from game.ui.tactics.battle.screen import BattleScreen
from game.ui.title import Title
from tests.ui.playing import choose_by_pad


def end_the_match(game, won=True):
    """After a jab at thin air, the last round is decided on health."""
    fight, match = game.scene, game.scene.runner.match
    fight.conductor.phase = "fight"
    game.press("a", "j")
    game.run(20)
    match.wins[not won] = match.length.rounds_to_win - 1
    match.fighters[won].health = 1
    match.round_tick += match.ticks_left
    game.run()
    assert match.over
    fight.conductor.phase = "over"
    game.run(45)
    assert isinstance(game.scene, Results)


def test_wins_against_your_ghost_are_kept_unless_taken_back(game):
    game.press("return")
    end_the_match(game)
    game.choose("Rematch")
    end_the_match(game, won=False)
    assert game.says("Level 1 rival to beat")
    assert not game.layout_faults()
    assert str(Records().of(ME).read().score("ghost")) == "1–1"
    game.choose("Take this match back")
    assert str(Records().of(ME).read().score("ghost")) == "1–0"


def test_the_results_say_how_the_last_tip_fared(game):
    history = TipHistory("Your jab fails to land", [Rate(3, 9)])
    game.app.records.of(ME).change(lambda _: Record(tips={"miss:jab": history}))
    game.press("return")
    end_the_match(game)
    assert game.says("Too few to tell. Your jab fails to land: 3 of 9 → 1 of 1")
    game.choose("Leave")
    assert Records().of(ME).read().tips["miss:jab"].rates == [Rate(3, 9), Rate(1, 1)]


def test_a_fight_with_someone_else_is_not_in_the_record(game):
    game.choose("More")
    game.choose("Versus")
    game.choose("Start")
    end_the_match(game)
    assert Records().of(ME).read() == Record()


def test_your_ghost_is_fought_on_each_stage_in_turn(game):
    stages = []
    for _ in stage_names():
        game.press("return")
        stages.append(game.scene.runner.match.stage.name)
        game.app.close(game.scene)
    assert stages[0] == DEFAULT_STAGE
    assert sorted(stages) == sorted(stage_names())


def test_a_rung_is_lost_then_won_by_pad_and_saved_at_once(game, plug_in):
    pad = plug_in()
    choose_by_pad(game, pad, "More")
    choose_by_pad(game, pad, "Ladder and record")
    choose_by_pad(game, pad, "Fight Novice bot")
    end_the_match(game, won=False)
    choose_by_pad(game, pad, "Try again")
    end_the_match(game)
    climb = Records().of(ME).read().climb
    assert (climb.beaten, climb.losses) == (["novice"], 1)
    pad.press("b")
    assert game.says("Fight Jumper")
    assert not game.layout_faults()
    assert len(read_ghost(ME.path).takes) == 2
    choose_by_pad(game, pad, "Start over")
    choose_by_pad(game, pad, "Start over")
    assert game.says("Fight Novice bot")


@pytest.mark.parametrize("profile", [ME, GUEST])
def test_the_ladder_goes_on_when_nothing_can_be_saved(game, unwritable_home, profile):
    game.app.profile = profile
    game.open(LadderScene(game.app))
    game.press("return")
    end_the_match(game)
    game.choose("Next: Jumper")
    assert game.scene.runner.contestants[1].name == "Jumper"
    assert len(game.app.records.of(profile).unsaved_play) == 1


def test_beating_your_rival_tops_the_ladder(game, cli):
    cli("fight", "--p1=bot:zoner", "--p2=bot:novice", "--headless", "--seconds=15", "--record=me")
    ladder = game.open(LadderScene(game.app)).ladder
    ladder.climb.beaten = [rung.id for rung in ladder.rungs if rung is not RIVAL]
    game.choose("Fight your rival")
    end_the_match(game)
    game.choose("To the top")
    assert game.says("You have climbed the ladder!") and game.says("CHAMPION")
    assert not game.layout_faults()
    record = Records().of(ME).read()
    assert (record.ladders, record.climb, str(record.score("rival"))) == (1, None, "1–0")
    game.press("return")
    assert isinstance(game.scene, Title)


def test_the_title_watches_a_battle_with_one_key_and_keeps_the_rest_under_more(game):
    assert len(game.menu.items()) == 6
    game.choose("Watch bots fight")
    assert isinstance(game.scene, BattleScreen)
    game.app.close(game.scene)
    game.click_on("More")
    game.click_on("Settings")
    assert game.says("Controls")


def test_taking_a_match_back_changes_only_its_own_players_record(game):
    game.app.records.of(ME).change(lambda record: record.add_result("ghost", True, times=40))
    play_as(game.app, lookup.path_for("Ada"))
    ada = game.app.profile
    game.choose("Fight your ghost")
    end_the_match(game)
    Records().of(ada).change(lambda record: record.add_result("ghost", False))  # another copy
    manage.delete(ada.path)
    game.choose("Take this match back")
    assert str(Records().of(ME).read().score("ghost")) == "40–0"
    manage.undo(), manage.undo()
    assert str(Records().of(ada).read().score("ghost")) == "0–1"


def test_two_copies_of_the_game_keep_each_others_settings(game):
    other = App(game.app.window, home=Title)
    game.app.set(music_volume=1)
    game.app.change_settings(lambda stored: stored.bindings.update({"fighter.jump": ("key:n",)}))
    other.set(reduce_shake=True)
    now = App(game.app.window, home=Title).settings
    assert (now.music_volume, now.reduce_shake, len(now.bindings)) == (1, True, 1)
