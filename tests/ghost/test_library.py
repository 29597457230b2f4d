import unicodedata

import pytest

from game.bots.styles import STYLES
from game.fighter.inputs import InputFrame
from game.ghost.library import lookup, manage, starters
from game.ghost.library.file import Ghost, change_ghost, check_recordable, read_ghost
from game.ghost.library.lookup import entries
from game.store.errors import FileError, SaveError, UserError
from tests.ghost.making import choice, ghost_of, ghostfile, recording_of, saved, staged


def own():
    return {entry.name: entry for entry in entries() if not entry.starter}


@pytest.mark.parametrize(
    "name", ["Zoë", "Призрак", "幽霊", "../up", "/etc/x", "a\\b", "..", "CON", "50%25", "a.ghost"]
)
def test_any_name_is_one_file_inside_the_library(home, name):
    path = manage.rename(saved("Ada"), name)
    assert path.resolve().parent == (home / "ghosts").resolve()
    assert list(own()) == [name]
    assert lookup.path_for(unicodedata.normalize("NFD", name.upper())) == path
    assert lookup.find(name) == path or name == ".."  # which is also a path that exists


@pytest.mark.parametrize("name", ["", "  ", "a\nb", "\x1b[2J", "x" * 61, "BOB", "zoner"])
def test_a_name_that_is_unfit_or_taken_changes_nothing(name):
    saved("Bob")
    with pytest.raises(UserError):
        manage.rename(saved("Ada"), name)
    assert list(own()) == ["Ada", "Bob"]


def test_a_rename_can_change_the_letter_case_alone(tmp_path):
    (tmp_path / "a").touch()
    (tmp_path / "a").replace(tmp_path / "A")
    if "a" in [path.name for path in tmp_path.iterdir()]:
        pytest.skip("Wine ignores a rename that changes only the letter case")
    manage.rename(saved("ada"), "Ada")
    assert list(own()) == ["Ada"]


def test_a_free_name_counts_up_and_fits():
    for name in ("Ada", "ada 2", "x" * 60):
        saved(name)
    wanted = ("Bob", "ADA", "zoner", "x" * 70)
    assert list(map(lookup.free_name, wanted)) == ["Bob", "ADA 3", "zoner 2", "x" * 58 + " 2"]


def test_a_damaged_file_is_listed_with_its_cause_and_hides_no_other(home):
    saved("Ada"), saved("Cy")
    cut = saved("Bob")
    assert not own()["Bob"].damage
    cut.write_bytes(half := cut.read_bytes()[:500])
    (home / "ghosts" / "Folder.ghost").mkdir()
    listed = own()
    assert "cut off" in listed["Bob"].damage
    assert "folder" in listed["Folder"].damage
    assert [(listed[name].seconds, listed[name].takes) for name in ("Ada", "Cy")] == [(2, 1)] * 2
    assert cut.read_bytes() == half


def test_deletions_are_undone_last_first_and_overwrite_nothing():
    first = ghost_of("zoner", 1)
    manage.delete(saved("Ada", first))
    manage.delete(saved("Bob"))
    assert not own()
    saved("Ada")
    assert lookup.name_of(manage.undo()[0]) == "Bob"
    assert read_ghost(manage.undo()[0]).takes == first.takes
    assert list(own()) == ["Ada", "Ada 2", "Bob"]
    with pytest.raises(UserError, match="no deleted ghost"):
        manage.undo()


def test_a_take_can_be_dropped_unless_the_ghost_is_frozen():
    ghost = Ghost.of(recording_of("zoner", 1), recording_of("jumper", 2))
    path = saved("Ada", ghost)
    manage.freeze(path)
    with pytest.raises(SaveError, match="frozen"):
        manage.drop_take(path, ghost.takes[0].id)
    assert manage.latest_binned() is None
    manage.freeze(path, False)
    manage.drop_take(path, ghost.takes[0].id)
    with pytest.raises(FileError, match="no longer has that take"):
        manage.drop_take(path, ghost.takes[0].id)
    assert read_ghost(path).takes == ghost.takes[1:]


def test_dropped_takes_go_back_to_their_places_even_after_a_rename():
    ghost = Ghost.of(*(recording_of("jumper", seconds) for seconds in (1, 2, 3)))
    path = saved("Ada", ghost)
    for take in ghost.takes[1], ghost.takes[0]:
        manage.drop_take(path, take.id)
    renamed, namesake = manage.rename(path, "Grace"), saved("Ada", ghost_of("zoner", 1))
    assert [manage.undo(), manage.undo()] == [(renamed, True)] * 2
    assert read_ghost(renamed).takes == ghost.takes
    assert len(read_ghost(namesake).takes) == 1


def test_a_dropped_take_whose_ghost_is_gone_comes_back_as_a_ghost():
    ghost = Ghost.of(recording_of("jumper", 1), recording_of("jumper", 2))
    manage.drop_take(path := saved("Ada", ghost), ghost.takes[1].id)
    path.unlink()
    assert read_ghost(manage.undo()[0]).takes == ghost.takes[1:]


def test_a_dropped_file_is_added_under_a_free_name(tmp_path):
    ours = saved("Ada")
    gift = tmp_path / "ada.GHOST"
    gift.write_bytes(ours.read_bytes())
    manage.add_file(gift)
    manage.add_file(ghostfile(tmp_path / "Val.ghostfile.json", {"1": [choice(1)]}))
    assert manage.add_file(ours) == ours
    assert {name: e.imported for name, e in own().items()} == {
        "Ada": False,
        "ada 2": False,
        "Val": True,
    }


def test_an_imported_ghost_takes_no_recording(tmp_path):
    path = manage.add_file(ghostfile(tmp_path / "Val.json", {"1": [choice(1)]}))
    for attempt in (check_recordable, lambda path: manage.freeze(path, False)):
        with pytest.raises(FileError, match="imported"):
            attempt(path)


def test_each_style_has_a_starter_labelled_as_a_script_in_any_home():
    listed = entries()
    assert sorted(entry.name.lower() for entry in listed) == sorted(STYLES)
    assert all(entry.labels == ["starter", "recorded from a script"] for entry in listed)


@pytest.mark.parametrize(
    "attempt",
    [
        check_recordable,
        manage.delete,
        lambda path: manage.rename(path, "Mine"),
        lambda path: manage.freeze(path, False),
        lambda path: manage.drop_take(path, read_ghost(path).takes[0].id),
        lambda path: change_ghost(path, lambda ghost: Ghost()),
        lambda path: manage.add_file(saved("Ada"), path),
    ],
)
def test_nothing_changes_a_starter(attempt, home, monkeypatch):
    monkeypatch.setattr(starters, "STARTER_GHOSTS", home / "ghosts")  # as in a checkout
    path = home / "ghosts" / "Zoner.ghost"
    path.parent.mkdir(parents=True)
    path.write_bytes(content := lookup.find("zoner").read_bytes())
    with pytest.raises(SaveError, match="starter"):
        attempt(path)
    assert path.read_bytes() == content


RUN = InputFrame(1)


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
