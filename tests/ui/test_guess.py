import pygame
from msgspec.structs import replace

from game.ghost.library import starters
from game.ghost.library.file import Ghost, read_ghost
from game.meetup.guessing import Votes, read_tally
from game.ui.fighter.guess.games import WARM_UP_TICKS, GuessByClips, GuessLive
from game.ui.fighter.guess.setup import GuessSetup
from tests.driver import Driver
from tests.ghost.making import saved


def a_persons_ghost():
    takes = read_ghost(starters.FILES[2]).takes[-1:]
    return Ghost(tuple(replace(take, source="person") for take in takes))


def test_votes_by_key_and_by_hands_are_tallied_for_the_model_until_a_reset(game, home):
    saved("Ada", a_persons_ghost())
    game.open(GuessSetup(game.app))
    game.choose("Two clips")
    assert not game.says("The ghost fooled") and not game.says("The person")
    game.press("right" if game.scene.lineup.real else "left")
    assert game.says("Right!") and read_tally().models == {"recall": Votes(0, 1)}

    game.press("return")
    real = game.scene.lineup.real
    game.press("h")
    for count in ("30", "12") if real else ("12", "30"):
        game.type(count)
        game.press("return")
    game.press("return")
    assert game.says("fooled 30 of 42") and read_tally().models == {"recall": Votes(30, 13)}
    assert not game.layout_faults()

    votes = (home / "saves" / "tally.json").read_bytes()
    game.press("escape")
    game.choose("Reset the tally")
    game.choose("Reset it")
    assert not read_tally().models and game.says("no votes yet")
    assert (home / "saves" / "tally-earlier-1.json").read_bytes() == votes


def test_a_vote_about_a_script_is_not_tallied(game):
    game.open(GuessByClips(game.app, "Zoner", read_ghost(starters.FILES[4]), "recall", 0))
    game.press("left")
    assert game.says("Not tallied") and not read_tally().models and not game.layout_faults()


def test_live_nothing_on_screen_tells_which_side_is_the_person():
    ghost, pictures = read_ghost(starters.FILES[0]), {}
    for seed in range(6):
        game = Driver()
        scene = GuessLive(game.app, ghost, "recall", seed)
        game.app.scenes.append(scene)
        game.loop.draw()
        pictures[scene.real] = pygame.image.tobytes(game.app.window.canvas.surface, "RGB")
    assert pictures[0] == pictures[1]


def test_live_a_warm_up_a_round_a_vote_by_side_and_the_reveal(game):
    scene = game.open(GuessLive(game.app, a_persons_ghost(), "classic", 1))
    game.press("tab", "f1")
    assert game.says("Warm-up") and not game.says("classic") and not game.says("start-up")
    game.run(WARM_UP_TICKS)
    assert [fighter.health for fighter in scene.conductor.match.fighters] == [100, 100]
    game.run_until(lambda: scene.conductor.phase == "over")
    view = scene.conductor.match.views()[scene.real]
    x = 3.0 if scene.real else -3.0  # the ghost has crossed over, so B stands on the left
    placed = replace(view, me=replace(view.me, x=0.0), opponent=replace(view.opponent, x=x))
    other = replace(placed, me=placed.opponent, opponent=placed.me)
    scene.conductor.match.views = lambda: (other, placed) if scene.real else (placed, other)
    game.run()
    assert game.says("Which is the person?")
    game.press("right" if scene.real else "left")
    assert game.says("Fooled!") and read_tally().models == {"classic": Votes(1, 0)}


def test_live_a_player_who_fights_on_past_the_bell_casts_no_vote(game):
    scene = game.open(GuessLive(game.app, read_ghost(starters.FILES[2]), "classic", 1))
    while scene.conductor.phase != "over":
        game.press("left")
        game.run(20)
    game.press("right", "left")
    assert scene.ballot.votes is None and game.says("Hands off")
    game.run(61)
    game.press("left")
    assert scene.ballot.votes.total == 1
