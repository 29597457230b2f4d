from pathlib import Path
from types import SimpleNamespace

import pytest

from game.ghost.library import listing, lookup, manage, starters
from game.ghost.library.file import FORMAT as GHOSTS
from game.ghost.library.file import Ghost, read_ghost
from game.play.profile import GUEST, ME, Profile
from game.play.progress.entry import MATCHES_KEPT, TIPS_KEPT, follow_tips
from game.play.progress.ladder import RIVAL, Ladder
from game.play.progress.record import Rate, Record
from game.play.progress.records import FORMAT, Records, record_path
from game.play.roster import bot
from game.store.errors import FileError

SAMPLE = Path(__file__).parents[1] / "formats" / "record-1.json"


def coach_that_counted(counts, tips=()):
    faults = {name: SimpleNamespace(claim=name, count=c, of=of) for name, (c, of) in counts.items()}
    return SimpleNamespace(
        tips=[SimpleNamespace(id=name, fault=faults[name]) for name in tips],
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
    records.change(profile, lambda record: ladder.settle(record, won, 30 * 60))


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
    Records().change(ada, win)
    manage.rename(ada.path, "Lovelace")
    assert Records().read(ada).score("ghost").wins == 1
    assert Records().read(Profile.of(lookup.path_for("Ada"))) == Record()
    assert Records().read(ME) == Record()


@pytest.mark.parametrize("content", [b"{", b'{"format":"mirror-match record","version":2}'])
def test_a_bad_record_is_named_and_left_alone_and_play_goes_on(content):
    records = Records()
    records.change(ME, win)
    (path := record_path(listing.entry(ME.path).id)).write_bytes(content)
    with pytest.raises(FileError):
        fight(records)
    assert records.read_with_trouble(ME)[1].path == path
    assert Ladder(records, ME).next.name == "Jumper"
    assert path.read_bytes() == content


def test_the_first_format_opens():
    record = FORMAT.read(SAMPLE)
    assert str(record.score("rival")) == "1–4"
    assert record.tips["habit:cornered:jump"].lately == Rate(6, 18)
    assert record.climb.beaten == ["novice", "starter:jumper"]


def test_the_ladder_survives_restarts_and_ends_on_the_rival():
    add_friends("Ada")
    met = []
    while not Records().read(ME).ladders:
        met.append(Ladder(Records(), ME).next.name)
        fight(Records(), won=len(met) != 2)
    assert met[:3] == ["Novice bot", "Jumper", "Jumper"]
    assert sorted(met[2:7]) == list(starters.NAMES)
    assert met[7:] == ["Ada", "Your rival"]
    assert Records().read(ME).best_seconds == 9 * 30
    assert Ladder(Records(), ME).next.name == "Novice bot"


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


def test_a_frozen_ghost_climbs_without_being_taught():
    add_friends("me")
    assert Ladder(Records(), ME).runner(bot("novice", 0), 0).take_writers
    manage.freeze(ME.path)
    assert not Ladder(Records(), ME).runner(bot("novice", 0), 0).take_writers


def test_a_guest_reaches_a_rival_of_their_own_and_saves_nothing(home):
    records = Records()
    records.unsaved_play(GUEST).append(read_ghost(starters.FILES[0]).takes[0].unpack())
    while Ladder(records, GUEST).next is not RIVAL:
        fight(records, profile=GUEST)
    runner = Ladder(records, GUEST).runner(bot("novice", 0), 0)
    assert runner.contestants[1].rival
    assert not runner.take_writers
    assert not list(home.rglob("*.*"))
    records.forget_guest()
    assert records.read(GUEST) == Record()
