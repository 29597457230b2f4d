import itertools
import math

import pytest

from game.ghost.library import lookup, manage, starters
from game.ghost.library.file import FORMAT, Ghost, read_ghost
from game.meetup.evening import read_evening
from game.meetup.guessing import Votes, count_votes, read_tally
from game.meetup.share.consent import answer
from game.meetup.tournament import Tournament
from game.ui.fighter.colors import ALIKE, look_of, told_apart
from game.ui.fighter.fight.people import CALM_TICKS
from game.ui.fighter.fight.results import Results
from game.ui.fighter.library.scene import Library
from game.ui.fighter.library.share import Share
from game.ui.fighter.studio import Training
from game.ui.meetup import turn
from game.ui.meetup.queue import IDLE_TICKS, Queue
from game.ui.meetup.sign_up import Tutorial
from game.ui.meetup.tournament import Bracket, TournamentMatch, open_tournament
from game.ui.meetup.turn import Card
from tests.driver import Driver
from tests.ghost.making import saved
from tests.ui.playing import on, play_until


def sign_up(game, *names, says_no=""):
    game.press("return")
    game.choose("Two of us" if len(names) == 2 else "Just me")
    for name in names:
        game.type(name)
        game.press("return")
        game.choose("No" if name == says_no else "Yes")


def test_someone_alone_gets_through_the_queue_in_under_three_minutes(game, plug_in):
    pad, queue = plug_in(), game.open(Queue(game.app))
    game.run(CALM_TICKS)
    pad.press("a", "down", "a")
    pad.press("right", "a", "down", "right", "right", "right", "a", "start")
    assert game.says("Bo, may we share your ghost?")
    pad.press("down", "a")
    lesson = game.scene
    assert isinstance(lesson, Tutorial)
    play_until(game, on(game, Training), pad)
    assert lesson.todo == []
    play_until(game, on(game, Card), pad)
    game.run(70)
    assert game.says("Bo") and game.says("Favourite moves")
    pad.press("a")
    assert game.says("Bo’s ghost") and game.says(", and ")
    play_until(game, on(game, Results), pad)
    assert not game.says("Bo wins") and game.says("Share: take it home")
    game.run_until(on(game, Queue))
    game.run()
    assert game.app.players.state.tick < 180 * 60
    assert game.says("reigns")
    assert read_ghost(lookup.path_for("Bo")).seconds == 60
    assert [queue.standings.reigning] == read_evening().guests


@pytest.fixture
def short_turns(monkeypatch):
    monkeypatch.setattr(turn, "DUEL_SECONDS", 3)
    monkeypatch.setattr(turn, "MASKED_ROUND", turn.Length(1, 2))


def duel(game, *keys):
    game.press("escape")
    while isinstance(game.scene, turn.Duel):
        game.press(*keys)


def test_two_are_recorded_the_room_guesses_and_the_winner_challenges(game, short_turns):
    queue = game.open(Queue(game.app))
    sign_up(game, "Ada", "Bodil", says_no="Bodil")
    game.press("tab")  # each had sat down at the other's keys
    duel(game, "d", "f", "left", "semicolon")
    masks = game.scene
    game.run_until(lambda: masks.voting, most=3000)
    assert game.says("Which is Bodil’s ghost?") and not game.says("Ada")
    assert len({figure.look for figure in masks.conductor.renderer.figures}) == 1
    game.run(IDLE_TICKS)
    game.press("h")
    for side in masks.sides:
        game.type("20" if side.name == "Bodil" else "8")
        game.press("return")
    game.press("return")
    assert game.says("20 of 28 guessed right") and game.says("is Ada’s ghost")
    assert game.says("’s ghost won the fight")
    assert read_tally().models == {"pairs": Votes(8, 20)} and not game.layout_faults()
    game.press("return", "return", "return")
    assert game.scene is queue and game.says("reigns") and not game.layout_faults()

    ada, bodil = (read_ghost(lookup.path_for(name)) for name in ("Ada", "Bodil"))
    assert bodil.private and not ada.private
    assert ada.takes[0].unpack().moves and ada.takes[0].unpack().inputs[:, 0].min() == -1
    kept = ada.takes[0].unpack()
    assert not any(kept.column(f"opponent_input.{name}").any() for name in ("x", "y", "buttons"))
    assert b"Bodil" not in lookup.path_for("Ada").read_bytes()

    sign_up(game, "Cy", "Di")
    duel(game, "d", "f", "left", "comma")
    game.press("escape", "return", "return")
    rivals = {queue.standings.reigning, queue.standings.challenger}
    assert game.says("For the crown") and len(rivals - {""}) == 2
    game.press("return")  # the next two do not wait for its end
    game.run_until(lambda: game.says("the crown."), most=IDLE_TICKS - 1)
    later = Queue(game.app).standings
    assert later.reigning in rivals and later.wins[later.reigning] == 2 and not later.challenger


def test_if_only_one_of_two_plays_the_turn_is_theirs(game, short_turns):
    game.open(Queue(game.app))
    sign_up(game, "Ada", "Ada")
    duel(game, "left", "comma")
    assert game.says("Ada 2") and game.says("Fight your ghost")
    assert not lookup.path_for("Ada").exists()


def test_a_pad_fights_for_whoever_answered_with_it(game, plug_in):
    pad = plug_in()
    game.open(Queue(game.app))
    game.press("return", "return")
    game.type("Ada")
    game.press("return", "return")
    pad.press("a", "start", "a", "x")
    assert [view.me.attacking for view in game.scene.conductor.match.views()] == [False, True]


def test_each_of_a_pair_may_fight_their_own_ghost_but_is_not_led_to(game, short_turns):
    queue = game.open(Queue(game.app))
    sign_up(game, "Cy", "Di")
    duel(game, "d", "f", "left", "comma")
    game.press("escape")
    met = set()
    for _ in range(2):
        game.run(70)
        assert game.menu.items()[game.menu.index].label == "I'm done"
        game.choose("Fight your ghost")
        met.add(game.scene.runner.contestants[1].name)
        game.scene.close()
    assert game.scene is queue and met == {"Cy", "Di"}


def test_two_ghosts_in_a_fight_never_look_alike():
    looks = [look_of(f"Guest {number}") for number in range(60)]
    assert len(set(looks)) == 60 and look_of("guest 0") == looks[0]
    for two in itertools.permutations(looks, 2):
        assert math.dist(*(look.body for look in told_apart(*two))) > 0.6 * ALIKE


def test_an_abandoned_turn_resets_and_then_an_empty_queue_closes(game):
    queue = game.open(Queue(game.app))
    game.press("return", "return")
    game.run(IDLE_TICKS + 1)
    assert game.scene is queue
    game.run(IDLE_TICKS + 1)
    assert queue not in game.app.scenes


@pytest.mark.parametrize("name", ["zoner", "Me"])
def test_a_newcomer_never_adds_to_someone_elses_ghost(game, name):
    game.open(Queue(game.app))
    sign_up(game, name)
    game.press("escape")
    writer = game.scene.runner.take_writers[0]
    assert writer.path.name == f"{name} 2.ghost"
    assert saved(f"{name} 2") != writer.path  # someone else's has taken the name meanwhile


@pytest.mark.parametrize("plays", [True, False])
def test_a_no_outlasts_a_failed_save_and_leaves_nothing_if_they_walk_off(game, home, plays):
    queue = game.open(Queue(game.app))
    game.press("return", "down", "return")
    game.type("Bo")
    game.press("return")
    home.write_bytes(b"")  # nothing can be saved for now
    game.choose("No")
    path = lookup.path_for("Bo")
    if plays:
        game.press("escape")
        training = game.scene
        play_until(game, lambda: training.runner.match.tick > 200)
        training.save()
    home.unlink()
    game.app.close_above(queue)
    game.run()
    assert path.exists() == plays
    assert not plays or (read_ghost(path).private and read_ghost(path).takes)


def one_turn_of(starter):
    ghost = read_ghost(starter)
    return Ghost(ghost.takes[:1], id=ghost.id)


def evening(game, *names):
    for name, starter in zip(names, starters.FILES, strict=False):
        FORMAT.write(lookup.path_for(name), one_turn_of(starter))
    open_tournament(game.app)
    game.choose(f"Start with {len(names)}")
    return game.scene


def test_a_tournament_survives_a_restart_and_watching_equals_skipping(game, home):
    bracket = evening(game, "Ada", "Bo", "Cy")
    drawn = (home / "saves" / "tournament.json").read_bytes()
    game.press("return")
    watched = game.scene.runner.match
    assert isinstance(game.scene, TournamentMatch)
    game.run_until(on(game, Results))
    assert game.says("’s ghost wins")

    game = Driver()
    open_tournament(game.app)
    assert isinstance(game.scene, Bracket) and game.scene.tournament == bracket.tournament
    game.press("a")
    game.run_until(lambda: game.scene.tournament.champion)
    assert game.says(f"Champion: {game.scene.tournament.champion}")

    (home / "saves" / "tournament.json").write_bytes(drawn)
    open_tournament(game.app)
    tournament = game.scene.tournament
    unseen = tournament.runner(tournament.bracket()[1])
    unseen.run(watched.tick)
    assert unseen.match.over and unseen.match.damage_dealt == watched.damage_dealt


def test_a_ghost_that_is_gone_forfeits_only_if_the_host_says_so(game):
    bracket = evening(game, "Ada", "Bo")
    lookup.path_for("Ada").unlink()
    game.press("a")
    assert game.says("Ada cannot play") and not game.layout_faults()
    game.choose("Not now")
    assert game.scene is bracket and not bracket.tournament.results
    game.press("return")
    game.choose("Let Bo go through")
    assert bracket.tournament.champion == "Bo"


def test_a_renamed_entrant_plays_on_under_its_new_name(game):
    evening(game, "Ada", "Bo")
    manage.rename(lookup.path_for("Ada"), "Grace")
    FORMAT.write(lookup.path_for("Ada"), read_ghost(starters.FILES[4]))
    open_tournament(game.app)
    game.press("return")
    fighters = {who.name: who.ghost.ghost for who in game.scene.runner.contestants}
    assert fighters.keys() == {"Grace", "Bo"}
    assert fighters["Grace"] == one_turn_of(starters.FILES[0])


def test_a_typo_in_a_stage_decides_no_match(game, monkeypatch, tmp_path):
    bracket = evening(game, "Ada", "Bo")
    (tmp_path / "stages").mkdir()
    (tmp_path / "stages" / "rooftop.toml").write_text("widht=16", encoding="utf-8")
    monkeypatch.setattr("game.fighter.stage.ASSETS", tmp_path)
    game.press("a")
    assert game.says("widht")
    game.press("return")
    assert game.scene is bracket and not bracket.tournament.results


def test_one_key_after_the_final_writes_a_page_without_those_who_said_no(game, home):
    bracket = evening(game, "Ada", "Bodil")
    answer(lookup.path_for("Ada"), yes=True)
    answer(lookup.path_for("Bodil"), yes=False)
    bracket._forfeit(bracket.tournament.entrants.index("Bodil"))
    game.app.link = "https://example.org/?a&b"
    assert game.says("Ada’s ghost") and game.says(game.app.link) and not game.layout_faults()
    game.press("return")
    game.run_until(lambda: game.says("The page is ready"), most=10)
    assert not game.layout_faults()
    (folder,) = (home / "saves" / "shared").iterdir()
    assert {path.stem for path in folder.glob("[!.]*")} == {"index", "Ada"}
    page = (folder / "index.html").read_text("utf-8")
    assert "Champion: <bdi>Ada" in page and "Bodil" not in page
    assert '<a href="https://example.org/?a&amp;b">' in page
    assert "A guest</bdi> forfeited" in page and " beat " not in page


def test_the_library_shares_a_ghost_and_changes_its_answer(game, home):
    FORMAT.write(lookup.path_for("Ada"), Ghost(read_ghost(starters.FILES[0]).takes[:1]))
    game.open(Library(game.app))
    game.press("return")
    game.choose("Share")
    assert game.says("Not asked")
    game.choose("May be on the evening's page")
    game.choose("No")
    assert read_ghost(lookup.path_for("Ada")).private
    game.choose("Save")
    assert game.says("Saved in") and not game.layout_faults()
    folder = home / "saves" / "shared" / "ghosts" / "Ada"
    assert read_ghost(folder / "Ada.ghost").takes and (folder / "Ada.png").exists()
    assert read_ghost(folder / "Ada.ghost").private


@pytest.mark.parametrize("move", [lambda path: manage.rename(path, "Grace"), manage.delete])
def test_a_no_reaches_a_ghost_that_was_moved_while_share_was_open(game, cli, tmp_path, move):
    ada = saved("Ada")
    cli("ghost", "share", ada, "--out", tmp_path / "monday")
    game.open(Share(game.app, ada))
    move(ada)
    game.choose("May be on the evening's page")
    game.choose("No")
    assert game.says("Ada said no, but is still in") and not game.layout_faults()
    if manage.latest_binned():
        manage.undo()
    assert [entry.private for entry in lookup.entries() if not entry.starter] == [True]


def test_a_stale_copy_of_the_game_leaves_the_bracket_as_it_is(game):
    first = evening(game, "Ada", "Bo", "Cy", "Di")
    stale = Bracket(game.app, first.tournament)
    first._forfeit(0)
    first._forfeit(0)
    stale._forfeit(1)
    assert stale.tournament.results == first.tournament.results == [1, 1]


def written_page(game, home):
    game.run_until(lambda: game.says("The page is ready"), most=20)
    game.press("return")
    (folder,) = (home / "saves" / "shared").iterdir()
    return {path.stem for path in folder.glob("*.ghost")}, (folder / "index.html").read_text(
        "utf-8"
    )


def test_the_queue_writes_a_page_of_those_who_said_yes_and_of_their_votes(game, home, short_turns):
    saved("me", one_turn_of(starters.FILES[0]))
    count_votes("pairs", Votes(100, 100), [lookup.entry(lookup.path_for("me")).id])  # a rehearsal
    game.open(Queue(game.app))
    sign_up(game, "Ada", "Bodil", says_no="Bodil")
    duel(game, "d", "f", "left", "semicolon")
    game.run_until(lambda: game.scene.voting, most=3000)
    game.press("left", "return", "return", "return")
    game.run(CALM_TICKS)
    game.press("p")
    offered, page = written_page(game, home)
    assert offered == {"Ada"} and " of 1</b> votes" in page and "Bodil" not in page


def test_the_page_covers_both_tournaments_and_names_nobody_who_was_not_asked(game, home):
    bracket = evening(game, "Ada", "Bo", "Unasked")
    for name in ("Ada", "Bo"):
        answer(lookup.path_for(name), yes=True)
    bracket._forfeit(0)
    bracket._forfeit(0)
    answer(saved("Cy", one_turn_of(starters.FILES[3])), yes=True)
    bracket._start_over(Tournament.draw(["Cy", "Zoner"], 1))
    bracket._forfeit(0)
    game.press("return")
    offered, page = written_page(game, home)
    assert offered == {"Ada", "Bo", "Cy"} and page.count("Champion:") == 2
    assert "Unasked" not in page and "A guest" in page


def test_a_doubled_enter_after_the_name_is_no_yes(game, short_turns):
    game.open(Queue(game.app))
    game.press("return", "return")
    for name in ("Ada", "Bo"):
        game.type(name)
        game.press("return", "return")
    duel(game, "d", "f", "left", "comma")
    assert lookup.path_for("Ada").exists() and not read_evening().guests


def test_a_long_pause_at_the_second_name_keeps_the_first_volunteer(game):
    queue = game.open(Queue(game.app))
    game.press("return", "return")
    game.type("Ada")
    game.press("return")
    game.choose("Yes")
    game.run(3 * IDLE_TICKS)
    assert game.scene is queue and game.says("Ada is signed up") and not game.layout_faults()
    game.press("return")
    game.choose("Add a second player")
    game.type("Bo")
    game.press("return", "return", "escape")
    answers = {writer.ghost.name: writer.private for writer in game.scene.runner.take_writers}
    assert answers == {"Ada": False, "Bo": True}
    game.run(IDLE_TICKS + 1)
    assert game.scene is queue and game.says("Ada and Bo are signed up")
