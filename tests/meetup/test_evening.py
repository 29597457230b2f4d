"""Who belongs to the latest evening."""

from game.meetup.evening import Evening

HOUR = 3600


def test_an_evening_goes_on_while_each_yes_is_within_twelve_hours_of_the_last():
    evening = Evening({"cy": 23 * HOUR, "ada": HOUR, "bo": 12 * HOUR})
    assert evening.guests == ["ada", "bo", "cy"]
    assert evening.began == HOUR


def test_a_longer_gap_begins_a_new_evening():
    evening = Evening({"ada": HOUR, "bo": 14 * HOUR, "cy": 15 * HOUR})
    assert evening.guests == ["bo", "cy"]
    assert evening.began == 14 * HOUR


def test_a_gap_of_just_twelve_hours_is_still_the_same_evening():
    assert Evening({"ada": HOUR, "bo": 13 * HOUR}).guests == ["ada", "bo"]
    assert Evening({"ada": HOUR, "bo": 13 * HOUR + 1}).guests == ["bo"]
