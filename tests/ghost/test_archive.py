import pytest

from game.ghost.library import file, lookup, manage, upkeep
from game.ghost.library.file import MAX_TAKES, Ghost, read_ghost, skim_ghost
from game.ghost.library.take_writer import TakeWriter
from game.ghost.recording.take import MAX_TICKS
from game.store.errors import SaveError
from game.ui.fighter.library.takes import Takes
from game.ui.fighter.replay.scene import Replay
from tests.ghost.making import STAGE, ghost_of, recording_of, saved


def play(path, seconds=1):
    writer = TakeWriter(path, STAGE, "script", "")
    for moment in recording_of("jumper", seconds):
        writer.watch(*moment)
    writer.save()


def every_take(path):
    ghost = skim_ghost(path)
    archives = (skim_ghost(file.archive_path(path, each)) for each in ghost.earlier)
    return [take for part in (*archives, ghost) for take in part.takes]


@pytest.fixture
def short_hours(monkeypatch):
    monkeypatch.setattr(file, "FULL_TICKS", 6 * 60)


@pytest.mark.parametrize(("seconds", "count"), [(60, MAX_TICKS // 3600), (0.5, MAX_TAKES)])
def test_a_ghost_at_a_limit_of_its_file_records_on_and_loses_nothing(seconds, count):
    path = saved("me", Ghost(ghost_of("jumper", seconds).takes * count))
    before = skim_ghost(path)
    play(path)
    assert every_take(path)[:-1] == list(before.takes)
    assert lookup.entry(path).seconds == before.seconds + 1
    assert skim_ghost(path).id == before.id and len(skim_ghost(path).takes) < count / 2


def test_daily_play_keeps_the_file_between_half_full_and_full(short_hours):
    path = saved("me", ghost_of("jumper", 3))
    for day in range(1, 15):
        play(path)
        assert 3 <= read_ghost(path).seconds <= 6 and lookup.entry(path).takes == day + 1
    assert len(every_take(path)) == 15


def test_an_archive_that_cannot_be_written_leaves_the_ghost_as_it_was(short_hours):
    path = saved("me", Ghost(ghost_of("jumper", 2).takes * 3))
    path.with_name("earlier").write_bytes(b"a file where the folder should be")
    with pytest.raises(SaveError):
        play(path)
    assert read_ghost(path).seconds == 6


def test_earlier_takes_follow_a_rename_and_an_import_and_can_be_watched(
    short_hours, tmp_path, game
):
    path = saved("me", Ghost(ghost_of("jumper", 2).takes * 3))
    play(path)
    takes = every_take(path := manage.rename(path, "Ada"))
    assert every_take(manage.add_file(path, tmp_path / "away" / "Ada.ghost")) == takes

    (alone := tmp_path / "Ada.ghost").write_bytes(path.read_bytes())
    assert read_ghost(alone).seconds == lookup.entry(alone).seconds == 3

    game.open(Takes(game.app, path))
    game.choose("2 earlier takes")
    game.choose("Take 1")
    assert isinstance(game.scene, Replay)


def test_deleting_takes_the_archives_along_and_undo_brings_them_back(short_hours, home):
    path = saved("Ada", Ghost(ghost_of("jumper", 2).takes * 3))
    play(path)
    takes = every_take(path)
    twin = manage.add_file(path, lookup.path_for("Twin"))
    manage.delete(path)
    assert every_take(twin) == every_take(manage.latest_binned()) == takes
    manage.delete(twin)
    assert not list((home / "ghosts" / "earlier").iterdir())
    assert every_take(manage.undo()[0]) == every_take(manage.undo()[0]) == takes


def test_archives_that_an_older_release_left_behind_follow_their_ghost(short_hours, home):
    path = saved("Ada", Ghost(ghost_of("jumper", 2).takes * 3))
    play(path)
    takes = every_take(path)
    (slot := home / "ghosts" / ".deleted" / "1").mkdir(parents=True)
    path.rename(slot / path.name)
    upkeep.bring_library_up_to_date()
    assert not list((home / "ghosts" / "earlier").iterdir())
    assert every_take(manage.undo()[0]) == takes
