"""Every take stays its owner's, and a "no" stays a "no", whatever happens to the files."""

import contextlib
import os
import random
import shutil
from dataclasses import dataclass, field
from pathlib import Path

import pytest

from game import settings
from game.fighter.inputs import InputFrame
from game.fights.profile import Profile, read_profile
from game.fights.progress.record import Records
from game.ghost.library import file, identity, lookup, manage, starters
from game.ghost.library.file import Ghost, read_ghost, skim_ghost
from game.ghost.library.take_writer import TakeWriter
from game.ghost.recording import Take
from game.meetup import tournament
from game.meetup.evening import read_evening
from game.meetup.share.bundle import Bundle
from game.meetup.share.consent import answer
from game.meetup.share.packing import pack_home
from game.meetup.share.page import name_html
from game.store.errors import UserError
from tests.ghost.making import STAGE, ghost_of, recording_of, saved, view

HOMES = Path(__file__).parents[1] / "formats" / "homes"


def record(path, ticks, partner=""):
    """A person's take, which its length tells from any other."""
    writer = TakeWriter(path, STAGE, "person", partner, f"ghost:{partner}")
    play(writer, ticks)
    return writer


def play(writer, ticks):
    for tick in range(ticks):
        writer.watch(view(tick), InputFrame(x=1), InputFrame(x=-1))
    writer.save()


def lengths(path):
    return [take.ticks for take in skim_ghost(path).takes]


def all_lengths(path):
    """With those of its archives."""
    return sorted(n for each in (*lookup.entry(path).archives, path) for n in lengths(each))


def share(folder, *paths):
    def draw(name, *_):
        yield
        return name.encode()

    bundle = Bundle(draw, draw)
    for path in paths:
        bundle.add(path)
    return bundle.write_page(folder)


@dataclass(eq=False)
class Expected:
    path: Path
    takes: list[int]
    family: int  # the same for a ghost and its copies
    private: bool = False
    said_yes: bool = False
    dropped: list[int] = field(default_factory=list)


class Session:
    """Does things to the real library, and keeps its own account of what should be there."""

    def __init__(self, seed, folder, monkeypatch):
        self.rng, self.folder, self.monkeypatch = random.Random(seed), folder, monkeypatch
        self.live, self.bin, self.count = [], [], 0

    def name(self):
        self.count += 1
        return "N" * self.rng.randint(1, 4) + f"{self.count}-q"

    def new(self, other):
        path = lookup.path_for(self.name())
        record(path, self.count, other.path.stem if other else "")
        self.live.append(Expected(path, [self.count], self.count))

    def add_take(self, ghost):
        self.count += 1
        record(ghost.path, self.count, self.rng.choice(self.live).path.stem)
        ghost.takes.append(self.count)

    def copy(self, ghost):
        path = shutil.copy(ghost.path, lookup.path_for(self.name()))
        self.live.append(Expected(path, [*ghost.takes], ghost.family, ghost.private))

    def import_copy(self, ghost):
        gift = manage.add_file(ghost.path, self.folder / f"{self.name()}.ghost")
        self.live.append(
            Expected(manage.add_file(gift), [*ghost.takes], ghost.family, ghost.private)
        )

    def rename(self, ghost):
        ghost.path = manage.rename(ghost.path, self.name())

    def rename_by_hand(self, ghost):
        ghost.path = ghost.path.rename(lookup.path_for(self.name()))

    def drop(self, ghost):
        if takes := skim_ghost(ghost.path).takes:
            take = self.rng.choice(takes)
            manage.drop_take(ghost.path, take.id)
            index = ghost.takes.index(take.ticks)
            ghost.dropped.append(ghost.takes.pop(index))
            self.bin.append((ghost, index))

    def delete(self, ghost):
        manage.delete(ghost.path)
        self.live.remove(ghost)
        self.bin.append((ghost, None))

    def undo(self, _):
        if self.bin:
            (ghost, index), (path, _) = self.bin.pop(), manage.undo()
            if index is None:
                ghost.path = path
                self.live.append(ghost)
            else:
                ghost.takes.insert(index, ghost.dropped.pop())
                assert ghost.takes[index] in all_lengths(path)

    def refuse(self, ghost):
        answer(ghost.path, yes=False)
        ghost.private = True

    def agree(self, ghost):
        if not ghost.private:
            answer(ghost.path, yes=True)
            ghost.said_yes = True

    def duel(self, ghost):
        """Against another player in person, who may say no later."""
        self.count += 1
        other = self.rng.choice(self.live).path.stem
        play(TakeWriter(ghost.path, STAGE, "person", other, "human2"), self.count)
        ghost.takes.append(self.count)

    def copy_home(self, _):
        old, new = self.live[0].path.parents[1], self.folder / self.name()
        shutil.copytree(old, new)
        self.monkeypatch.setenv("MIRROR_MATCH_HOME", str(new))
        for ghost in self.live:
            ghost.path = new / ghost.path.relative_to(old)

    @property
    def refusers(self):
        return [g for g in (*self.live, *(g for g, _ in self.bin)) if g.private]

    @property
    def allowed(self):
        families = {ghost.family for ghost in self.refusers}
        return [ghost for ghost in self.live if ghost.takes and ghost.family not in families]

    def holds_nothing_of(self, ghosts, folder):
        play = {take for ghost in ghosts for take in ghost.takes + ghost.dropped}
        for path in filter(Path.is_file, folder.rglob("*")):
            assert not any(g.path.stem.encode() in path.read_bytes() for g in ghosts), path
            assert path.suffix != ".ghost" or not play.intersection(lengths(path)), path

    def share(self, _):
        """The host names every ghost."""
        page = share(self.folder / "page", *(ghost.path for ghost in self.live if ghost.takes))
        assert page.offered == [ghost.path.stem for ghost in self.allowed]
        self.holds_nothing_of(self.refusers, page.path.parent)

    def evening_page(self, _):
        page = share(self.folder / "evening", *read_evening().ghosts())
        guests = [ghost for ghost in self.allowed if ghost.said_yes]
        assert sorted(page.offered) == sorted(ghost.path.stem for ghost in guests)
        families = {ghost.family for ghost in guests}
        self.holds_nothing_of([g for g in self.live if g.family not in families], page.path.parent)

    def sticks(self, _):
        plain, own = self.folder / self.name(), self.folder / self.name()
        pack_home(plain, own=False)
        assert {p.name for p in plain.rglob("*.*")} == {p.name for p in starters.FILES}
        pack_home(own, own=True)
        self.holds_nothing_of(self.refusers, own)
        for ghost in self.allowed:
            assert all_lengths(own / "ghosts" / ghost.path.name) == sorted(ghost.takes)

    def raw_files(self, _):
        """Each file as it lies in the library, with its archives."""
        for ghost in self.allowed:
            for path in (ghost.path, *lookup.entry(ghost.path).archives):
                assert not any(g.path.stem.encode() in path.read_bytes() for g in self.refusers)
                for take in skim_ghost(path).takes:
                    assert take.partner_who == f"ghost:{take.partner}" or (
                        not take.unpack().column("opponent_input.x").any()
                    )

    def hand_everything_out(self):
        for way in (self.share, self.evening_page, self.sticks, self.raw_files):
            way(None)

    def check(self):
        own = [entry.path for entry in lookup.entries() if not entry.starter]
        assert {p: all_lengths(p) for p in own} == {g.path: sorted(g.takes) for g in self.live}
        assert len({identity.id_of(path) for path in own}) == len(own)


STEPS = (
    "new new add_take duel copy import_copy rename rename_by_hand drop drop delete undo undo "
    "refuse agree agree share evening_page sticks raw_files"
)


@pytest.mark.parametrize("seed", range(6))
def test_no_take_is_lost_or_changes_owner_and_nothing_private_is_shared(
    seed, tmp_path, monkeypatch
):
    if seed % 2:
        monkeypatch.setattr(file, "FULL_TICKS", 20)  # so that takes move to archives
    session = Session(seed, tmp_path, monkeypatch)
    for number in range(45):
        step = "copy_home" if number == 25 else session.rng.choice(STEPS.split())
        if session.live:
            getattr(session, step)(session.rng.choice(session.live))
        else:
            session.new(None)
        session.check()
    session.hand_everything_out()
    while session.bin:
        session.undo(None)
    session.check()


def test_a_twin_has_a_record_of_its_own_and_never_becomes_the_player():
    ada = Profile.of(saved("Ada"))
    Records().of(ada).change(lambda record: record.add_result("ghost", True))
    backup = ada.path.read_bytes()
    twin = Profile.of(shutil.copy(ada.path, lookup.path_for("A")))
    manage.rename(ada.path, "Grace")
    lookup.path_for("Ada").write_bytes(backup)
    assert (ada.name, twin.name) == ("Grace", "A")
    players = ada, twin, Profile.of(lookup.path_for("Ada"))
    assert [Records().of(player).read().matches for player in players] == [1, 0, 0]


def test_names_that_differ_only_in_case_are_told_apart_or_refused(cli):
    ada = saved("Ada")
    if (shouting := ada.with_name("ADA.ghost")).exists():
        pytest.skip("this disk cannot hold both")
    shutil.copy(ada, shouting)
    assert cli("ghost", "delete", "ada").refused("Ada.ghost", "ADA.ghost")
    cli("ghost", "delete", "Ada")
    assert shouting.exists() and not ada.exists()


def test_sharing_never_writes_into_a_library(cli, home, tmp_path):
    kim = shutil.move(saved("Kim"), tmp_path / "Kim.ghost")
    for folder in (home / "ghosts", home / "ghosts" / "earlier"):
        assert cli("ghost", "share", kim, "--out", folder).refused("library")


@pytest.mark.parametrize("move", [lambda p: manage.rename(p, "Grace"), manage.delete, Path.unlink])
def test_a_take_and_its_no_follow_a_ghost_that_is_moved_while_it_records(move):
    manage.set_private(path := record(lookup.path_for("Ada"), 1).path, True)
    writer = record(path, 2)
    move(path)
    namesake = saved("Ada")
    play(writer, 3)
    with contextlib.suppress(UserError):
        manage.undo()
    assert lengths(writer.path)[-1] == 5 and read_ghost(writer.path).private
    assert read_ghost(namesake).takes == ghost_of("jumper", 2).takes


def test_an_archive_is_shared_only_while_its_ghost_may_be(monkeypatch, tmp_path):
    monkeypatch.setattr(file, "FULL_TICKS", 4)
    for ticks in (2, 3, 4):
        path = record(lookup.path_for("Ada"), ticks).path
    old = file.archive_path(path, skim_ghost(path).earlier[0])
    imported = manage.add_file(old)
    assert len(share(tmp_path / "page", old, imported).offered) == 2
    manage.set_private(path, True)
    assert not share(tmp_path / "page", old, imported).offered
    path.unlink()
    assert not share(tmp_path / "page", old).offered


def test_a_withdrawn_ghost_that_is_still_on_a_page_brings_a_warning(tmp_path):
    ada, bo = (record(lookup.path_for(name), len(name)).path for name in ("Ada", "Bo"))
    share(tmp_path / "monday", ada, bo)
    assert not share(tmp_path / "tuesday", ada, bo).warnings
    (tmp_path / "tuesday" / "Bo.png").write_bytes(b"cropped")
    manage.set_private(bo, True)
    for _ in range(2):
        earlier, edited = share(tmp_path / "tuesday", ada, bo).warnings
        assert "Bo said no" in earlier and "monday" in earlier and "Bo.png" in edited


def test_a_home_of_the_first_release_opens_whole(cli, home):
    shutil.copytree(HOMES / "b156c4f", home)
    assert settings.FORMAT.read(settings.settings_path()).music_volume == 2
    assert len(tournament.FORMAT.read(tournament.tournament_path()).entries()) == 2
    assert cli("ghost", "undo", "--json").json["name"] == "Bo"
    assert [lengths(lookup.find(name)) for name in ("Ada", "Bo")] == [[30, 60], [45]]


def test_a_home_of_the_second_release_opens_whole_with_its_twins_and_its_bin(cli, home):
    """Its dropped takes name the folder that it was in, which is gone."""
    shutil.copytree(HOMES / "6d8da03", home)
    player = read_profile()[0]
    assert (player.name, Records().of(player).read().matches) == ("Ada", 40)
    entrants = tournament.FORMAT.read(tournament.tournament_path()).entries()
    assert {name: entry.name for name, entry in entrants.items()} == {
        name: name for name in ("Ada", "Ada - Copy", "Zoner")
    }
    manage.rename(lookup.find("Ada - Copy"), "A")
    assert [cli("ghost", "undo", "--json").json["name"] for _ in range(3)] == ["Bo", "A", "Ada"]
    assert [lengths(lookup.find(name)) for name in ("Ada", "A", "Bo")] == [[30, 60], [30, 60], [45]]


def test_an_old_dropped_take_in_a_copied_home_stays_in_that_home(home, tmp_path, monkeypatch):
    ada = record(lookup.path_for("Ada"), 1).path
    manage.drop_take(ada, record(ada, 2).saved.id)
    manage.ORIGIN.write(
        manage.latest_binned().with_name(".origin.json"), manage.Origin(os.fsencode(ada), 1)
    )
    monkeypatch.setenv("MIRROR_MATCH_HOME", str(shutil.copytree(home, tmp_path / "copy")))
    assert (lengths(manage.undo()[0]), lengths(ada)) == ([1, 2], [1])


def test_twins_keep_their_takes_when_both_are_renamed_by_hand(cli, home):
    ada = record(lookup.path_for("Ada"), 1).path
    manage.drop_take(ada, record(ada, 2).saved.id)
    copy = shutil.copy(ada, lookup.path_for("B")).rename(lookup.path_for("C"))
    ada = ada.rename(lookup.path_for("Ada Lovelace"))
    manage.latest_binned().with_name("Thumbs.db").write_bytes(b"?")
    assert (manage.undo()[0], lengths(copy), manage.latest_binned()) == (ada, [1], None)
    (home / "ghosts" / identity.REGISTER_NAME).write_bytes(b"{")
    assert cli("ghost", "rename", "C", "D").refused(identity.REGISTER_NAME)


def test_a_take_from_a_file_outside_the_library_never_goes_to_its_twin(tmp_path):
    ada = record(lookup.path_for("Ada"), 1).path
    kept = shutil.copy(ada, tmp_path / "Ada.ghost")
    manage.drop_take(kept, skim_ghost(kept).takes[0].id)
    kept.rename(tmp_path / "Moved.ghost")
    assert manage.undo() == (lookup.path_for("Ada 2"), False)


def test_a_no_outlasts_its_file_until_someone_says_yes(tmp_path):
    ada = record(lookup.path_for("Ada"), 1).path
    backup = ada.read_bytes()
    manage.set_private(ada, True)
    ada.write_bytes(backup)
    assert not share(tmp_path / "page", ada).offered
    manage.set_private(ada, False)
    assert share(tmp_path / "page", ada).offered


def test_a_withdrawn_name_in_the_bracket_brings_a_warning(tmp_path):
    ada, bo = (record(lookup.path_for(name), len(name)).path for name in ("Ada", "Bo"))
    tournament.FORMAT.write(tournament.tournament_path(), tournament.Tournament(("Ada", "Bo"), 0))
    page = share(tmp_path / "monday", bo).path
    assert "Ada" not in page.read_text("utf-8")
    page.write_text(name_html("Ada"), "utf-8")  # as an older release wrote the bracket
    manage.set_private(ada, True)
    assert "Ada said no" in share(tmp_path / "tuesday", bo).warnings[0]


def test_a_no_clears_the_name_and_inputs_that_an_older_release_kept_in_a_partners_file():
    recording = recording_of("jumper", 2)
    duel = Take.pack(recording, "person", "Bodil", partner_who="human2")
    ada = saved("Ada", Ghost((duel,), frozen=True))
    answer(record(lookup.path_for("Bodil"), 3).path, yes=False)
    (take,) = read_ghost(ada).takes
    assert b"Bodil" not in ada.read_bytes() and take.unpack().opponent_inputs is None
    assert recording.opponent_inputs is not None and list(take.unpack()) == list(recording)
