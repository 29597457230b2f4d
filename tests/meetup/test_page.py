"""What the shared page says."""

import pytest

from game.meetup.guessing import Tally, Votes
from game.meetup.share.page import Offer, Results, page_html
from game.meetup.tournament import Tournament


@pytest.mark.parametrize(
    ("results", "forfeits", "words"),
    [
        ([], [], "A has yet to meet B"),
        ([0], [], "<b>A</b> beat B"),
        ([1], [], "<b>B</b> beat A"),
        ([1], [0], "A forfeited, so <b>B</b> went through"),
    ],
)
def test_the_page_says_who_beat_whom(results, forfeits, words):
    matches = Tournament(tuple("AB"), 0, results, forfeits=forfeits).matches()
    page = page_html([], [Results(matches)], Tally())
    assert words in page.replace("<bdi>", "").replace("</bdi>", "")


def test_the_page_gives_the_share_of_votes_that_were_fooled():
    page = page_html([], [], Tally({"recall": Votes(fooled=1, right=3), "classic": Votes()}))
    assert "<b>1 of 4</b> votes (25%)" in page
    assert "The classic ghost" not in page


@pytest.mark.parametrize("scripted", [False, True])
def test_the_page_labels_a_ghost_from_a_script_and_no_other(scripted):
    page = page_html([Offer("A", "", scripted)], [], Tally())
    assert ("Recorded from a script" in page) is scripted
