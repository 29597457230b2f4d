"""The small rules of the bracket, the tally and the shared page."""

import pytest

from game.fighter.inputs import InputFrame
from game.fighter.match import BEST_OF_THREE
from game.ghost.library.file import Ghost
from game.meetup import guessing, star_walk
from game.meetup.guessing import Tally, Votes
from game.meetup.share.page import Offer, Results, page_html
from game.meetup.tournament import HEAT, Tournament
from tests.ghost.making import saved, staged


def test_winners_go_on_in_order_through_rounds_that_are_named_from_the_end():
    tournament = Tournament(tuple("ABCD"), 0, [1, 0, 1])
    assert [(match.round_name, *match.names) for match in tournament.matches()] == [
        ("Semi-finals", "A", "B"),
        ("Semi-finals", "C", "D"),
        ("Final", "B", "C"),
    ]
    assert tournament.champion == "C"


@pytest.mark.parametrize(("side", "champion"), [(0, "B"), (1, "A")])
def test_whoever_forfeits_is_out(side, champion):
    tournament = Tournament(tuple("AB"), 0)
    tournament.forfeit(side)(tournament)
    assert (tournament.champion, tournament.matches()[0].forfeit) == (champion, True)


def test_a_result_counts_once_and_only_in_its_own_draw():
    tournament, redrawn = Tournament(tuple("ABCD"), 0), Tournament(tuple("ABCD"), 1)
    result = tournament.forfeit(0)
    for stored in (tournament, tournament, redrawn):
        result(stored)
    assert (tournament.results, redrawn.results) == ([1], [])


def test_only_the_final_is_best_of_three_and_the_stage_changes():
    for name in "ABC":
        saved(name, Ghost.of(staged([InputFrame(1)] * 30)))
    brackets = [Tournament(tuple("ABC"), 0, results) for results in ([], [0])]
    heat, final = (each.runner(each.bracket()[1]).match for each in brackets)
    assert (heat.length, final.length) == (HEAT, BEST_OF_THREE)
    assert heat.stage != final.stage


def test_votes_add_up_for_each_model_and_a_reset_keeps_the_old_tally():
    for model, votes in (("recall", (1, 2)), ("classic", (0, 5)), ("recall", (10, 20))):
        guessing.count_votes(model, Votes(*votes))
    tally = guessing.read_tally()
    assert tally.models == {"recall": Votes(11, 22), "classic": Votes(0, 5)}
    assert guessing.FORMAT.read(guessing.reset_tally()) == tally
    assert guessing.read_tally() == Tally()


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


def test_the_star_walk_stops_at_each_edge():
    right, bottom = star_walk.WIDTH - 1, star_walk.HEIGHT - 1
    ends = [
        [star_walk.step_from(t, a) for a in star_walk.ACTIONS] for t in ((0, 0), (right, bottom))
    ]
    assert ends[0] == [(0, 0), (1, 0), (0, 1), (0, 0)]
    assert ends[1] == [(right, bottom - 1), (right, bottom), (right, bottom), (right - 1, bottom)]
