from game.settings import FORMAT, settings_path
from game.ui.fighter.fight.results import Results
from game.ui.fighter.fight.scene import FightScene
from tests.ghost.making import ghost_of, saved
from tests.ui.playing import on, play_until


def test_the_title_offers_your_ghost_and_your_rival(game):
    saved("me", ghost_of("jumper", 30))
    game.press("right")
    assert FORMAT.read(settings_path()).ghost_mode == "rival"
    assert game.says("Fight your rival") and game.says("Level 1") and not game.layout_faults()
    game.press("right")
    assert FORMAT.read(settings_path()).ghost_mode == "live"
    assert game.says("Fight your ghost") and game.says("It plays like you")
    game.press("return")
    assert game.says("learning from you") and not game.says("going easy")


def win(game):
    match = game.scene.runner.match
    match.wins[0], match.fighters[1].health = 1, 0
    game.run_until(on(game, Results))
    game.run(60)


def test_a_rival_starts_at_level_1_shows_habit_beside_rating_and_rises_when_beaten(game):
    saved("me", ghost_of("rushdown", 30))
    game.press("left", "return", "tab")
    game.run(120)
    game.run_until(lambda: game.run(10) or not game.says("It answered"), most=100)
    assert game.says("Level 1") and game.says("HABIT") and game.says("RATING")
    assert not game.layout_faults()
    win(game)
    game.choose("Next: level 2")
    assert game.says("Level 2")
    game.press("escape")
    game.choose("Leave")
    game.press("return")
    assert game.says("Level 2")


def test_a_loss_to_the_rival_offers_a_rematch_and_not_the_next_level(game):
    saved("me", ghost_of("rushdown", 30))
    game.press("left", "return")
    match = game.scene.runner.match
    match.wins[1] = 1
    match.set_health(0, 0)
    game.run_until(on(game, Results))
    game.run(60)
    assert match.winner == 1 and not game.says("Next: level")
    game.choose("Rematch")
    assert game.says("Level 1")


def test_borrowing_is_named_only_in_the_brain(game):
    saved("me", ghost_of("rushdown", 30))
    game.press("left", "return")
    rival = game.scene.runner.contestants[1].rival
    rival.turn_to(5)
    game.run_until(lambda: (chose := rival.recall.decision) and chose.copied.borrowed, most=1500)
    assert game.says("Level 5") and not game.says("borrowed")
    game.press("tab")
    game.run_until(lambda: game.says("never made here, so it is borrowed"), most=600)


def test_a_newcomer_sees_what_their_ghost_copied_and_is_then_offered_their_rival(game):
    assert game.says("or rival")
    game.press("left")
    assert game.says("No rival yet") and game.says("starts a fight with your ghost")
    game.press("return")
    fight = game.scene
    assert isinstance(fight, FightScene) and game.says("A rival is made from your play")
    play_until(game, lambda: fight.runner.match.tick > 700 and fight.thats_me.copies.best)
    win(game)
    assert game.says("It learned this from you") and not game.layout_faults()
    game.choose("What to work on")
    assert game.says("Watch the replay") and game.scene.coach.wanted
    game.press("left")
    game.choose("Fight your rival")
    assert game.scene.runner.contestants[1].rival.level == 1 and fight not in game.app.scenes
