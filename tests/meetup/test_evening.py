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
