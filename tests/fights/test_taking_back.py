"""What taking a match back does to a record."""

from functools import partial

from game.fights.progress.record import MATCHES_NOTED, StoredRecord, WinsAndLosses
from game.fights.progress.taking_back import noted, score, undo_in_record


def setting(**fields):
    def change(record):
        for name, value in fields.items():
            setattr(record, name, value)

    return change


def test_every_change_of_a_match_is_undone_but_not_what_has_changed_since():
    stored = StoredRecord(None)
    stored.change(partial(noted, "match", setting(level_beaten=1, ladders=1)))
    stored.change(partial(noted, "match", setting(level_beaten=2)))
    stored.change(setting(ladders=5))
    undo_in_record(stored, "match")
    record = stored.read()
    assert (record.level_beaten, record.ladders) == (0, 5)


def test_a_match_that_is_taken_back_twice_costs_one_result():
    stored = StoredRecord(None)
    for match_id, won in (("a", True), ("b", False), ("c", False)):
        stored.change(partial(score, match_id, "ghost", won))
    undo_in_record(stored, "c")
    undo_in_record(stored, "c")
    assert stored.read().score("ghost") == WinsAndLosses(1, 1)


def test_only_the_latest_matches_can_be_taken_back():
    stored = StoredRecord(None)
    for number in range(MATCHES_NOTED + 1):
        stored.change(partial(score, str(number), "rival", True))
    undo_in_record(stored, "0")
    assert stored.read().matches == MATCHES_NOTED + 1
    undo_in_record(stored, "1")
    assert stored.read().matches == MATCHES_NOTED
