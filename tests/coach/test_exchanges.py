"""Which hits count as the outcome of a choice."""

from game.coach.exchanges import RecordedHit, first_combo

HITS = [RecordedHit(20, 5, True), RecordedHit(30, 3, False), RecordedHit(60, 9, True)]


def test_a_combo_counts_whole_if_it_begins_on_the_first_or_the_last_tick():
    assert first_combo(HITS, 20, 70) == 8
    assert first_combo(HITS, 0, 20) == 8


def test_a_combo_that_begins_a_tick_too_early_or_too_late_does_not_count():
    assert first_combo(HITS, 61, 90) == 0
    assert first_combo(HITS, 0, 19) == 0
