"""What took long to make is kept when a command replaces it."""

import shutil

from game.ghost.rating import rating, training
from game.store.earlier import write_keeping_earlier


def test_each_different_content_is_kept_under_a_name_of_its_own(tmp_path):
    path = tmp_path / "a.bin"
    kept = [write_keeping_earlier(path, data) for data in (b"1", b"2", b"2", b"3")]
    assert kept == [None, tmp_path / "a-earlier-1.bin", None, tmp_path / "a-earlier-2.bin"]
    assert [each.read_bytes() for each in (kept[1], kept[3], path)] == [b"1", b"2", b"3"]


def test_the_rating_command_keeps_the_shipped_rating(cli, tmp_path, monkeypatch):
    shipped = rating.FILE.read_bytes()
    monkeypatch.setattr(training, "FIGHTS_A_BATCH", 3)
    monkeypatch.setattr(rating, "FILE", shutil.copy(rating.FILE, tmp_path / "rating.npz"))
    assert cli("ghost", "rating", "--batches=1").status == 0
    assert (tmp_path / "rating-earlier-1.npz").read_bytes() == shipped != rating.FILE.read_bytes()
