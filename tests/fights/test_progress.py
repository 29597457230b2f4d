import contextlib
import copy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.fights.contestants import bot
from game.fights.profile import GUEST, ME, Profile
from game.fights.progress.entry import MATCHES_KEPT, TIPS_KEPT, follow_tips
from game.fights.progress.ladder import RIVAL, Ladder
from game.fights.progress.record import FORMAT, Rate, Record, Records, record_path
from game.fights.progress.taking_back import undo_in_record
from game.ghost.library import identity, lookup, manage, starters
from game.ghost.library.file import FORMAT as GHOSTS
from game.ghost.library.file import Ghost, read_ghost
from game.store.errors import FileError

SAMPLE = Path(__file__).parents[1] / "formats" / "record-1.json"


def coach_that_counted(counts, tips=()):
    faults = {
        name: SimpleNamespace(kind="miss", claim=name, count=c, of=of)
        for name, (c, of) in counts.items()
    }
    return SimpleNamespace(
        tips=[SimpleNamespace(id=name, remedy="Parry", fault=faults[name]) for name in tips],
        count_of=lambda name: counts.get(name, (0, 0)),
    )


def win(record):
    record.add_result("ghost", True)


def add_friends(*names):
    takes = GHOSTS.read(starters.FILES[0]).takes[:1]
    for number, name in enumerate(names):
        GHOSTS.write(lookup.path_for(name), Ghost(takes, id=f"{len(name)}{number}"))


def fight(records, won=True, profile=ME):
    ladder = Ladder(records, profile)
    records.of(profile).change(ladder.result(won, 30 * 60))


def test_a_tips_fault_is_still_counted_once_it_is_no_longer_a_tip():
    record = Record()
    follow_tips(record, coach_that_counted({"jump": (9, 11), "other": (1, 2)}, ["jump"]))
    assert record.tips["jump"].lately is None
    for counts in ((8, 9), (4, 10), (0, 0), (2, 8), (0, 5)):
        follow_tips(record, coach_that_counted({"jump": counts}))
    assert list(record.tips) == ["jump"]
    assert record.tips["jump"].rates[0] == Rate(9, 11)
    assert record.tips["jump"].lately == Rate(6, 23)


def test_a_record_stays_small_and_keeps_where_each_tip_began():
    record = Record()
    for match in range(60):
        counts = {"old": (match, 60), f"new {match}": (1, 2)}
        follow_tips(record, coach_that_counted(counts, counts))
    assert len(record.tips) == TIPS_KEPT
    assert list(record.tips)[-1] == "old"
    counts = [rate.count for rate in record.tips["old"].rates]
    assert counts == [0, *range(61 - MATCHES_KEPT, 60)]


def test_a_record_follows_its_ghost_and_not_its_name():
    ada = Profile.of(lookup.path_for("Ada"))
    Records().of(ada).change(win)
    manage.rename(ada.path, "Lovelace")
    assert Records().of(ada).read().score("ghost").wins == 1
    assert Records().of(Profile.of(lookup.path_for("Ada"))).read() == Record()
    assert Records().of(ME).read() == Record()


@pytest.mark.parametrize("content", [b"{", b'{"format":"mirror-match record","version":5}'])
def test_a_bad_record_is_named_and_left_alone_and_play_goes_on(content):
    records = Records()
    records.of(ME).change(win)
    (path := record_path(lookup.entry(ME.path).id)).write_bytes(content)
    with pytest.raises(FileError):
        fight(records)
    assert Ladder(records, ME).stored.trouble.path == path
    assert Ladder(records, ME).next.name == "Jumper"
    assert path.read_bytes() == content


def test_the_first_format_opens():
    record = FORMAT.read(SAMPLE)
    assert (str(record.score("rival")), record.rival_level) == ("1–4", 1)
    assert FORMAT.read(SAMPLE.with_name("record-2.json")).rival_level == 4
    assert record.tips["habit:cornered:jump"].lately == Rate(6, 18)
    assert record.climb.beaten == ["novice", "starter:jumper"]


def test_the_ladder_survives_restarts_and_ends_on_the_rival():
    add_friends("Ada")
    met = []
    while not Records().of(ME).read().ladders:
        met.append(Ladder(Records(), ME).next.name)
        fight(Records(), won=len(met) != 2)
    assert met[:3] == ["Novice bot", "Jumper", "Jumper"]
    assert sorted(met[2:7]) == list(starters.NAMES)
    assert met[7:] == ["Ada", "Your rival"]
    assert Records().of(ME).read().best_seconds == 9 * 30
    assert Ladder(Records(), ME).next.name == "Novice bot"


def test_the_best_time_is_that_of_the_fastest_climb():
    records, best = Records(), []
    for losses in (1, 0, 2):
        for won in [False] * losses + [True] * len(Ladder(records, ME).rungs):
            fight(records, won)
        best.append(records.of(ME).read().best_seconds)
    assert best == [8 * 30, 7 * 30, 7 * 30]


def test_friends_are_chosen_once_and_followed_through_renames_and_deletions():
    def friends():
        return {rung.name for rung in Ladder(Records(), ME).rungs[6:-1]}

    add_friends("me", "Ada", "Bo")
    manage.create(lookup.path_for("Blank"))
    fight(Records())
    add_friends("Carol", "Dennis", "Eleanor")
    assert friends() == {"Ada", "Bo"}
    manage.rename(lookup.path_for("Ada"), "Lovelace")
    lookup.path_for("Bo").write_bytes(b"cut off")
    assert friends() == {"Lovelace"}
    Ladder(Records(), ME).start_over()
    assert len(friends()) == 3


def test_a_guest_reaches_a_rival_of_their_own_and_saves_nothing(home):
    records = Records()
    records.of(GUEST).unsaved_play.append(read_ghost(starters.FILES[0]).takes[0].unpack())
    while Ladder(records, GUEST).next is not RIVAL:
        fight(records, profile=GUEST)
    runner = Ladder(records, GUEST).runner(bot("novice", 0), 0)
    assert runner.contestants[1].rival
    assert not runner.take_writers
    assert not list(home.rglob("*.*"))
    records.forget_guest()
    assert records.of(GUEST).read() == Record()


@pytest.mark.parametrize("spoiled", ["ghost", "record", "ghost, in an old home"])
def test_wins_while_a_file_is_unreadable_are_added_once_it_is_restored(home, spoiled):
    Records().of(ME).change(*[win] * 40)
    path = record_path(identity.id_of(ME.path)) if spoiled == "record" else ME.path
    if "old" in spoiled:
        (home / "ghosts" / identity.REGISTER_NAME).unlink()
    content, records = path.read_bytes(), Records()
    path.write_bytes(b"cut off")
    with contextlib.suppress(FileError):
        records.of(ME).change(win)
    path.write_bytes(content)
    records.of(ME).change(win)
    assert str(Records().of(ME).read().score("ghost")) == "42–0"


def test_two_processes_that_each_add_100_wins_leave_200():
    program = """
from game.fights.profile import ME
from game.fights.progress.record import Records
for _ in range(100):
    Records().of(ME).change(lambda record: record.add_result("ghost", True))
"""
    both = [subprocess.Popen([sys.executable, "-c", program]) for _ in range(2)]
    assert [process.wait() for process in both] == [0, 0]
    assert Records().of(ME).read().score("ghost").wins == 200


def test_a_stale_ladder_keeps_the_rungs_and_trials_of_another_copy():
    stale = Ladder(Records(), ME)
    fight(Records()), fight(Records())
    Records().of(ME).change(lambda record: record.pass_trial("jab"))
    stale.stored.change(stale.result(False, 60))
    record = Records().of(ME).read()
    assert (len(record.climb.beaten), record.climb.losses, record.trials) == (2, 1, ["jab"])


def test_records_of_versions_2_and_3_open_whole_and_the_noted_match_can_be_taken_back():
    second, third = (FORMAT.read(SAMPLE.with_name(f"record-{n}.json")) for n in (2, 3))
    assert (str(second.score("rival")), second.level_beaten, second.latest) == ("3–4", 3, [])
    assert (third.latest[0].take, list(third.tips)) == ("0badc0de", ["miss:jab"])
    stored = Records().of(GUEST)
    stored.change(lambda _: copy.deepcopy(third))
    undo_in_record(stored, third.latest[0].id)
    record = stored.read()
    assert (str(record.score("rival")), record.level_beaten, record.tips) == ("2–4", 2, {})
