"""A home that be9bdab saved. Ada and Bodil fought a duel in its queue, and Bodil said no.

The two pictures of its page are left out, for their size.
"""

import shutil
from pathlib import Path

import pytest

from game import settings
from game.fights.profile import ME
from game.fights.progress.record import Records
from game.ghost.library import identity, lookup, manage
from game.ghost.library.file import read_ghost
from game.meetup import guessing, standings, tournament
from game.meetup.share import folder
from game.ui.fighter.fight.match import MatchScene
from tests.driver import Driver
from tests.ui.test_ladder import end_the_match

IDS = {"me": "02e992c1", "Ada": "7885a79a", "Bodil": "15c6ba66"}


@pytest.fixture(autouse=True)
def old_home(home):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "homes" / "be9bdab", home)


def test_it_opens_whole(home):
    assert Driver().says("It remembers, as “me”")
    assert settings.FORMAT.read(settings.settings_path()).music_volume == 3
    assert {name: identity.id_of(lookup.find(name)) for name in IDS} == IDS
    record = Records().of(ME).read()
    assert (str(record.score("ghost")), record.climb.beaten) == ("1–1", ["novice"])
    table = standings.FORMAT.read(standings.standings_path())
    assert (table.wins, table.reigning) == ({IDS["Ada"]: 0, IDS["Bodil"]: 1}, IDS["Bodil"])
    bracket = tournament.FORMAT.read(tournament.tournament_path())
    assert (list(bracket.entries()), bracket.results) == (list(IDS), [1, 1])
    assert guessing.read_tally().models == {"pairs": guessing.Votes(3, 5)}
    assert folder.PAGES.read(home / "saves" / "pages.json").folders == [b"evening"]
    assert manage.undo() == (ME.path, True)
    lengths = [[len(t.unpack()) for t in read_ghost(lookup.find(name)).takes] for name in IDS]
    assert lengths == [[25, 25, 25], [120], [120]]


def test_its_record_goes_on_and_a_new_match_can_be_taken_back():
    game, before = Driver(), Records().of(ME).read()
    game.press("return")
    game.run_until(lambda: isinstance(game.scene, MatchScene))
    end_the_match(game)
    assert str(Records().of(ME).read().score("ghost")) == "2–1"
    game.choose("Take this match back")
    assert Records().of(ME).read() == before and len(read_ghost(ME.path).takes) == 2


def test_its_no_still_holds(cli, tmp_path):
    Driver().app.shut_down()
    assert b"Bodil" not in lookup.find("Ada").read_bytes()
    assert read_ghost(lookup.find("Ada")).takes[0].unpack().opponent_inputs is None
    page = tmp_path / "page"
    shared = cli("ghost", "share", "Ada", "Bodil", "--out", page, "--json").json
    assert (shared["ghosts"], shared["left_out"]) == (["Ada"], ["Bodil"])
    assert not any(b"Bodil" in file.read_bytes() for file in page.iterdir())
    sent = read_ghost(page / "Ada.ghost").takes[0].unpack()
    assert not any(sent.column(f"opponent_input.{name}").any() for name in ("x", "y", "buttons"))
