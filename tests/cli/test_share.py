import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote

import pygame
import pytest

from game.ghost.library import lookup, manage
from game.ghost.library.file import FORMAT, Ghost, read_ghost
from game.meetup.guessing import Votes, count_votes
from game.meetup.share.folder import MANIFEST_NAME
from game.meetup.share.page import FILM_FRAMES
from game.store import bin_folder
from tests.ghost.making import saved

HOSTILE = '<img src=x onerror="1"> & AC/DC #1? $tally'


class Page(HTMLParser):
    def __init__(self, folder):
        super().__init__()
        self.tags, self.links, self.text = [], [], ""
        self.feed((folder / "index.html").read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.links += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def share(cli, tmp_path):
    takes = read_ghost(lookup.find("Rushdown")).takes
    short = Ghost.of(takes[0].unpack().clip(range(1500)))

    def run(*names):
        for name in names:
            if not lookup.path_for(name).exists():
                FORMAT.write(lookup.path_for(name), short)
        return cli("ghost", "share", *map(lookup.path_for, names), "--out", run.folder, "--json")

    run.folder = tmp_path / "page"
    return run


def test_a_ghost_from_the_page_imports_into_another_home_and_fights(
    cli, share, tmp_path, monkeypatch
):
    share(HOSTILE)
    count_votes("recall", Votes(fooled=3, right=5), [lookup.entry(lookup.path_for(HOSTILE)).id])
    count_votes("recall", Votes(fooled=1, right=1), ["0a1b2c3d"])  # about a ghost off the page
    assert share(HOSTILE).json["ghosts"] == [HOSTILE]
    page = Page(share.folder)
    assert HOSTILE in page.text and "3 of 8" in page.text and "from a script" in page.text
    assert page.tags.count("img") == 1 and "script" not in page.tags
    linked = {link for link in page.links if not link.startswith(("#", "data:"))}
    ghost, film, card = sorted(share.folder / unquote(link) for link in linked)
    assert pygame.image.load(card).size == (960, 794)
    frames = pygame.surfarray.array3d(pygame.image.load(film)).reshape(384, FILM_FRAMES, -1)
    assert len({frames[:, number].tobytes() for number in range(FILM_FRAMES)}) == FILM_FRAMES

    monkeypatch.setenv("MIRROR_MATCH_HOME", str(tmp_path / "other"))
    assert cli("ghost", "import", ghost, "--json").json["name"] == HOSTILE
    sides = "--p1", f"ghost:{HOSTILE}", "--p2", "bot:rushdown"
    fight = cli("fight", *sides, "--headless", "--seconds", 15, "--seed", 1, "--json")
    assert fight.json["p1"]["damage_dealt"] > 0


def test_it_replaces_its_own_output_and_withdraws_a_ghost_that_is_now_private(share):
    share("Ada", "Bodil")
    (share.folder / "notes.txt").write_bytes(b"mine")
    manage.set_private(lookup.path_for("Bodil"), True)
    assert share("Ada", "Bodil", "Ada").json["left_out"] == ["Bodil"]
    files = {path.name for path in share.folder.glob("[!.]*")}
    assert files == {"index.html", "Ada.png", "Ada.jpg", "Ada.ghost", "notes.txt"}
    assert not any(b"Bodil" in path.read_bytes() for path in share.folder.iterdir())


@pytest.mark.parametrize("shared_before", [False, True])
def test_a_page_that_someone_else_wrote_or_edited_is_left_alone(share, shared_before):
    share.folder.mkdir()
    if shared_before:
        share("Ada")
    (share.folder / "index.html").write_bytes(b"my own site")
    before = {path: path.read_bytes() for path in share.folder.iterdir()}
    assert share("Bo").refused("index.html", "another folder")
    assert {path: path.read_bytes() for path in share.folder.iterdir()} == before


def test_a_blank_ghost_and_a_file_for_a_folder_are_refused(share):
    manage.create(lookup.path_for("New"))
    assert share("New").refused("New has no play")
    share.folder.write_bytes(b"")
    assert share("Ada").refused("cannot be saved")


def test_a_folder_of_version_1_is_recognised_as_earlier_output(share):
    share.folder.mkdir()
    (share.folder / "index.html").touch()
    kept = Path(__file__).parent.parent / "formats" / "share-1.json"
    (share.folder / MANIFEST_NAME).write_bytes(kept.read_bytes())
    assert share("Ada").status == 0 and "Ada" in Page(share.folder).text


def test_deleting_a_ghost_names_the_page_that_still_offers_it(cli, share):
    share("Ada")
    twin = shutil.copy(lookup.path_for("Ada"), lookup.path_for("Twin"))
    assert f"Ada was deleted, but is still in {share.folder}" in cli("ghost", "delete", "Ada").out
    manage.delete(twin)
    shutil.rmtree(bin_folder())
    (warning,) = cli("ghost", "share", "Zoner", "--out", share.folder / "b", "--json").json[
        "warnings"
    ]
    assert warning.startswith("Ada was deleted")


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
@pytest.mark.parametrize("place", ["evening", "docs/evening"])
def test_git_sees_no_page_or_home_inside_the_checkout(cli, tmp_path, monkeypatch, place):
    checkout = tmp_path / "checkout"
    subprocess.run(["git", "init", "--quiet", checkout], check=True)
    shutil.copy(Path(__file__).parents[2] / ".gitignore", checkout)
    monkeypatch.setattr("game.meetup.share.folder.ASSETS", checkout / "assets")
    monkeypatch.setenv("MIRROR_MATCH_HOME", str(checkout / f"{place}-home"))
    assert cli("ghost", "share", saved("Ada"), "--out", checkout / place).status == 0
    status = subprocess.check_output(["git", "status", "--porcelain"], cwd=checkout, text=True)
    assert status.split() == ["??", ".gitignore"]
