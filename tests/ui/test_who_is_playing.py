from game.fights.profile import Profile, profile_path
from game.ghost.library import lookup, manage
from game.ghost.library.file import read_ghost
from game.ui.title import Title
from tests.driver import Driver
from tests.ghost.making import saved


def ghosts(home):
    return {lookup.name_of(p): len(read_ghost(p).takes) for p in home.glob("ghosts/*.ghost")}


def fight_a_little(game, status):
    game.choose("Fight your ghost")
    game.run(60)
    game.press("j", "space", "k")
    assert game.says(status) and not game.layout_faults()
    game.press("escape")
    game.choose("Leave the fight")


def choose_player(game, label):
    game.choose("Playing as")
    assert not game.layout_faults()
    game.choose(label)


def test_each_player_teaches_their_own_ghost_and_a_guest_none(game, home):
    assert game.says("Playing as me")
    fight_a_little(game, "recording to “me”")
    choose_player(game, "A guest")
    fight_a_little(game, "nothing is saved")
    assert ghosts(home) == {"me": 1}

    choose_player(game, "Someone new")
    game.type("Ada")
    game.press("return")
    assert game.says("Playing as Ada")
    game = Driver()
    fight_a_little(game, "recording to “Ada”")
    assert ghosts(home) == {"me": 1, "Ada": 1}


def test_the_last_match_can_be_taken_back_and_that_undone(game, home):
    saved("me")
    fight_a_little(game, "recording to “me”")
    choose_player(game, "Take back the last match")
    assert read_ghost(lookup.path_for("me")).seconds == 2
    manage.undo()
    assert ghosts(home) == {"me": 2}


def test_the_results_offer_to_take_the_match_back(game, home):
    saved("me")
    game.choose("Fight your ghost")
    game.run(60)
    game.press("j")
    game.scene.save()
    game.scene.finish()
    game.run(70)
    assert ghosts(home) == {"me": 2} and not game.layout_faults()
    game.choose("Take this match back")
    assert ghosts(home) == {"me": 1} and isinstance(game.scene, Title)


def test_a_player_follows_a_rename_and_is_never_an_import_of_the_same_name(tmp_path):
    ada = Profile.of(saved("Ada"))
    (gift := tmp_path / "Ada.ghost").write_bytes(ada.path.read_bytes())
    manage.rename(ada.path, "Grace")
    assert manage.add_file(gift).stem == "Ada" and ada.name == "Grace"
    manage.delete(ada.path)
    assert ada.name == "me"
    manage.undo()
    assert ada.name == "Grace"


def test_renaming_me_in_the_library_keeps_it_yours(game):
    saved("me")
    for label in ("More", "Ghost library", "me", "Rename"):
        game.choose(label)
    game.type("g")
    game.press("return", "escape")
    assert game.says("Playing as meg")


def test_a_damaged_choice_gives_a_guest_and_is_left_alone():
    profile_path().parent.mkdir(parents=True)
    profile_path().write_bytes(b"{")
    assert Driver().says("Playing as a guest") and profile_path().read_bytes() == b"{"


def test_versus_says_which_ghost_a_live_one_is(game):
    for label in ("More", "Versus", "Right", "A live ghost"):
        game.choose(label)
    assert game.says("The live ghost is “me”")


def test_one_ghost_cannot_record_both_sides(cli):
    assert cli("fight", "--p1", "live", "--p2", "human", "--record", "me").refused("p1", "p2")


def test_a_refused_name_is_explained_without_a_path_until_it_is_changed(game):
    game.choose("Playing as")
    game.choose("Someone new")
    game.type("Zoner")
    game.press("return")
    assert "Zoner.ghost is a starter ghost, which never changes" in dict(game.texts())
    game.press("backspace")
    assert not game.says("starter")
