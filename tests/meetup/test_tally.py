"""The guessing game's tally of votes."""

from game.meetup import guessing
from game.meetup.guessing import Tally, Votes


def test_votes_add_up_for_each_model_and_a_reset_keeps_the_old_tally():
    for model, votes in (("recall", (1, 2)), ("classic", (0, 5)), ("recall", (10, 20))):
        guessing.count_votes(model, Votes(*votes))
    tally = guessing.read_tally()
    assert tally.models == {"recall": Votes(11, 22), "classic": Votes(0, 5)}
    assert guessing.FORMAT.read(guessing.reset_tally()) == tally
    assert guessing.read_tally() == Tally()
