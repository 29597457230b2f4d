"""Every kind of data file is listed without the hidden files that lie beside it."""

import shutil

from game.fighter import stage
from game.squad.layers import state
from game.store import ASSETS, data_files
from game.tactics import maps


def test_a_listing_is_sorted_and_takes_a_suffix_in_any_case(tmp_path):
    for name in ("b.TXT", "a.txt", "._a.txt", "c.toml"):
        (tmp_path / name).touch()
    assert [path.name for path in data_files(tmp_path, ".txt")] == ["a.txt", "b.TXT"]
    assert data_files(tmp_path / "absent", ".txt") == []


def test_what_a_mac_leaves_on_a_stick_is_never_offered(home, monkeypatch, cli):
    assets = shutil.copytree(ASSETS, home / "assets")
    monkeypatch.setattr(stage, "ASSETS", assets)
    monkeypatch.setattr(maps, "MAPS", assets / "maps")
    monkeypatch.setattr(state, "ABSTRACTIONS", assets / "abstractions")
    for name in ("maps/mine.txt", "classes/mine.toml", "squads/mine.squad"):
        (home / "saves" / name).parent.mkdir(parents=True)
        (home / "saves" / name).touch()
    for path in list(home.rglob("*.*")):
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")

    for call, offered in [
        (("eval", "--map"), "pillars, mine"),
        (("eval", "--classes"), "mine"),
        (("eval", "--squad"), "mine"),
        (("lab", "--abstraction"), "rich"),
        (("fight", "--stage"), "shrine"),
    ]:
        outcome = cli(*call, "absent")
        assert outcome.refused(offered) and "._" not in outcome.err
