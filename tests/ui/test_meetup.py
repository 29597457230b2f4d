import pytest

from game.ghost.library import lookup, manage, starters
from game.ghost.library.file import FORMAT, Ghost, read_ghost
from game.ui.core.name_entry import NameEntry
from game.ui.fighter.fight.results import Results
from game.ui.fighter.library.scene import Library
from game.ui.fighter.library.share import Share
from game.ui.fighter.studio import Training
from game.ui.meetup.queue import IDLE_TICKS, Card, Queue, Tutorial
from game.ui.meetup.show.scene import Show
from game.ui.meetup.tournament import Bracket, TournamentMatch, open_tournament
from tests.driver import Driver
from tests.ghost.making import saved
from tests.ui.playing import on, play_until


@pytest.mark.parametrize("device", ["keyboard", "pad"])
def test_a_stranger_gets_through_the_queue_in_under_three_minutes(game, plug_in, device):
    pad = plug_in() if device == "pad" else None
    confirm = (lambda: pad.press("a")) if pad else lambda: game.press("return")
    game.open(Queue(game.app, Show))
    start = game.app.players.state.tick
    confirm()
    if pad:
        pad.press("right", "a", "down", "right", "right", "right", "a", "start")
    else:
        game.type("Bo")
        game.press("return")
    assert game.says("May we share your ghost?")
    confirm()
    lesson = game.scene
    assert isinstance(lesson, Tutorial)
    play_until(game, on(game, Training), pad)
    assert lesson.todo == []
    play_until(game, on(game, Card), pad)
    game.run(70)
    assert game.says("Bo") and game.says("Most predictable habits")
    confirm()
    play_until(game, on(game, Results), pad)
    assert game.says("Share: take it home")
    game.run_until(on(game, Queue))
    assert game.app.players.state.tick - start < 180 * 60
    assert read_ghost(lookup.path_for("Bo")).seconds == 60


def test_an_abandoned_turn_resets_and_then_the_show_comes_back(game):
    game.open(Show(game.app))
    game.press("return")
    assert isinstance(game.scene, NameEntry)
    game.run(IDLE_TICKS + 1)
    assert isinstance(game.scene, Queue)
    game.run(IDLE_TICKS + 1)
    assert isinstance(game.scene, Show)


@pytest.mark.parametrize("name", ["zoner", "Me"])
def test_a_newcomer_never_adds_to_someone_elses_ghost(game, name):
    game.open(Queue(game.app, Show)).begin_turn()
    game.type(name)
    game.press("return", "return", "escape")
    writer = game.scene.runner.take_writers[0]
    assert writer.path.name == f"{name} 2.ghost"
    assert saved(f"{name} 2") != writer.path  # someone else's has taken the name meanwhile


@pytest.mark.parametrize("plays", [True, False])
def test_a_no_outlasts_a_failed_save_and_leaves_nothing_if_they_walk_off(game, home, plays):
    queue = game.open(Queue(game.app, Show))
    queue.begin_turn()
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
    manage.set_private(lookup.path_for("Bodil"), True)
    bracket._forfeit(bracket.tournament.entrants.index("Bodil"))
    game.press("return")
    game.run_until(lambda: game.says("The page is ready"), most=10)
    assert not game.layout_faults()
    (folder,) = (home / "saves" / "shared").iterdir()
    assert {path.name for path in folder.glob("[!.]*")} == {"index.html", "Ada.png", "Ada.ghost"}
    page = (folder / "index.html").read_text("utf-8")
    assert "Champion: <bdi>Ada" in page and "Bodil" not in page
    assert "A guest</bdi> forfeited" in page and " beat " not in page


def test_the_library_shares_a_ghost_and_changes_its_answer(game, home):
    FORMAT.write(lookup.path_for("Ada"), Ghost(read_ghost(starters.FILES[0]).takes[:1]))
    game.open(Library(game.app))
    game.press("return")
    game.choose("Share")
    game.choose("May be on a public page")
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
    game.choose("May be on a public page")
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
