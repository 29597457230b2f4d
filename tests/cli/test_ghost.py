import json
import os

import pytest

from game.bench.ghost.likeness import record
from game.ghost.library import starters
from game.ghost.library.file import Ghost, read_ghost
from tests.ghost.making import Scripted, choice, ghost_of, ghostfile, saved
from tests.ghost.test_style import drill, parrier


def own(cli):
    return {g["name"]: g for g in cli("ghost", "list", "--json").json["ghosts"] if not g["starter"]}


def test_show_gives_the_length_the_states_and_the_style(cli):
    saved("Zoë", ghost_of("zoner"))
    shown = cli("ghost", "show", "ZOË", "--json").json
    assert shown["seconds"] == 60
    assert shown["states"] > 50
    assert next(iter(shown["style"]["moves"])) == "shot"
    text = cli("ghost", "show", "zoë").out
    assert "recorded from a script" in text
    saved("Bo", Ghost.of(record(Scripted(drill), Scripted(), 24)[0]))
    assert "Habit: After landing, you use the quake" in cli("ghost", "show", "Bo").out


def test_show_lists_the_reactions(cli):
    saved("Ada", Ghost.of(parrier()))
    surest = cli("ghost", "show", "Ada", "--json").json["reactions"][0]
    assert surest["text"].endswith(f"you parry: {surest['count']} of {surest['of']}")
    assert f"Reaction: {surest['text']}" in cli("ghost", "show", "Ada").out


def test_list_marks_a_damaged_file_beside_the_others(cli):
    saved("Ada")
    saved("Bob").write_bytes(b"{")
    ada, bob, *shipped = cli("ghost", "list").out.splitlines()
    assert "2 s in 1 take" in ada
    assert "cannot be used: is cut off" in bob
    assert len(shipped) == len(starters.NAMES)


def test_a_ghost_is_renamed_frozen_deleted_and_brought_back(cli):
    saved("Ada")
    cli("ghost", "rename", "ada", "Grace")
    cli("ghost", "freeze", "grace")
    assert cli("ghost", "drop-take", "grace", 1).refused("frozen")
    cli("ghost", "delete", "grace")
    assert not own(cli)
    assert cli("ghost", "undo", "--json").json["frozen"]
    cli("ghost", "unfreeze", "grace")
    assert cli("ghost", "drop-take", "grace", 1, "--json").json["takes"] == 0
    assert list(own(cli)) == ["Grace"]


def test_an_imported_ghostfile_fights_and_exports_its_table(cli, tmp_path):
    source = ghostfile(tmp_path / "Val.json", {"50244": [choice(0.75, [4], x=1), choice(0.25)]})
    out, table = tmp_path / "val.ghost", tmp_path / "table.json"
    assert cli("ghost", "import", source, "--out", out, "--json").json["imported"]
    assert cli("ghost", "show", out, "--json").json["states"] == 1
    fight = cli(
        "fight", "--headless", "--seconds", 5, "--p1", f"ghost:{out}", "--p2", "live", "--json"
    )
    assert fight.json["p1"]["model"] == "classic"
    for _ in range(2):  # an export may replace an export
        assert cli("ghost", "export", out, "--out", table).status == 0
    (state,) = json.loads(table.read_bytes())["states"]
    assert (state["snapshot"], state["sees"]) == (
        50244,
        "mid range, grounded, airjump left, dash ready",
    )
    assert [(i["does"], i["weight"]) for i in state["inputs"]] == [
        ("Wait", 0.25),
        ("Light toward", 0.75),
    ]


def test_a_friends_me_becomes_yours_only_if_you_ask(cli, tmp_path):
    gift = saved("me").rename(tmp_path / "me.ghost")
    assert cli("ghost", "import", gift, "--json").json["name"] == "Friend"
    assert list(own(cli)) == ["Friend"]
    assert cli("ghost", "import", gift, "--out", "me", "--json").json["name"] == "me"


def test_importing_an_export_says_which_file_to_send(cli, tmp_path):
    cli("ghost", "export", saved("Ada"), "--out", tmp_path / "table.json")
    assert cli("ghost", "import", tmp_path / "table.json").refused("ghost export", "NAME.ghost")


def test_a_name_with_a_slash_is_recorded_to_and_makes_no_folder(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    saved("AC/DC")
    fight = "fight", "--headless", "--seconds", 1, "--p1", "bot:zoner", "--p2", "bot:zoner"
    cli(*fight, "--record", "AC/DC")
    assert own(cli)["AC/DC"]["takes"] == 2 and not (tmp_path / "AC").exists()


@pytest.mark.parametrize("action", ["import", "export"])
@pytest.mark.parametrize("content", [b"my notes", b'{"format": "mirror-match ghost"}', b""])
def test_out_never_overwrites_another_file(cli, tmp_path, action, content):
    out = tmp_path / "out.ghost"
    out.write_bytes(content)
    assert cli("ghost", action, saved("Ada"), "--out", out).refused("already exists")
    assert out.read_bytes() == content


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["show", "nobody"], "no ghost is named nobody"),
        (["show", "x" * 5000], "at most"),
        (["show", "x" * 5000 + ".ghost"], "no such file" if os.name == "nt" else "too long"),
        (["show", "~nobody-at-all/a.ghost"], "no such file"),
        (["import", "missing.json"], "no such file"),
        (["freeze", "missing.ghost"], "no such file"),
        (["export", "zoner"], "--out"),
        (["undo"], "no deleted ghost"),
        ([], "ACTION"),
    ],
)
def test_a_wrong_call_names_its_cause(cli, args, cause):
    assert cli("ghost", *args).refused(cause)


@pytest.mark.parametrize("args", [["delete"], ["rename", "Notes"]])
def test_a_file_that_is_no_ghost_is_not_moved(cli, tmp_path, args):
    notes = tmp_path / "notes.txt"
    notes.write_bytes(b"my notes")
    assert cli("ghost", args[0], notes, *args[1:]).refused("notes.txt")
    assert notes.exists()


def test_the_starters_can_be_remade(cli, tmp_path, monkeypatch):
    monkeypatch.setattr("game.fights.fight.STARTER_TAKE_SECONDS", 2)
    assert cli("ghost", "remake-starters", "--out", tmp_path).status == 0
    ghosts = [read_ghost(tmp_path / path.name) for path in starters.FILES]
    assert all(ghost.frozen and ghost.scripted and ghost.seconds == 10 for ghost in ghosts)
    assert cli("ghost", "remake-starters", "--out", tmp_path).refused("already exists")
