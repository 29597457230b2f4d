"""Taking a match back undoes that match, in the ghost and in the record, and nothing else."""

import pytest

from game.fights.profile import GUEST, ME
from game.fights.progress.ladder import RIVAL
from game.fights.progress.record import Rate, Record, Records, TipHistory
from game.ghost.library import manage
from game.ghost.library.file import read_ghost
from game.ui.fighter.fight.setup import start_fight
from game.ui.fighter.ladder import LadderScene
from tests.driver import Driver
from tests.ghost.making import ghost_of, saved
from tests.ui.test_ladder import end_the_match
from tests.ui.test_not_saving import fill_the_disk_for
from tests.ui.test_teaching import ladder, library_ghost, rival_from_the_title


@pytest.fixture
def me():
    path = saved("me", ghost_of("rushdown", 30))
    history = TipHistory("Your jab fails to land", [Rate(3, 9)])
    Records().of(ME).change(lambda _: Record(tips={"miss:jab": history}))
    return path


def state():
    return read_ghost(ME.path).takes, Records().of(ME).read()


def from_the_results(game):
    game.choose("Take this match back")


def from_the_title(game):
    game.app.shut_down()
    game.choose("Playing as")
    assert not game.layout_faults()
    game.choose("Take back the last match")


def after_a_restart(game):
    game.app.shut_down()
    from_the_title(Driver())


def own_ghost(game):
    game.press("return")


def top_of_the_ladder(game):
    screen = game.open(LadderScene(game.app))
    screen.ladder.climb.beaten = [rung.id for rung in screen.ladder.rungs if rung is not RIVAL]
    game.choose("Fight your rival")


@pytest.mark.parametrize("take_back", [from_the_results, from_the_title, after_a_restart])
@pytest.mark.parametrize(
    ("start", "won"),
    [
        (own_ghost, True),
        (rival_from_the_title, True),
        (rival_from_the_title, False),
        (ladder, True),
        (top_of_the_ladder, True),
        (library_ghost, False),
    ],
)
def test_the_ghost_and_the_record_are_as_before_the_match(me, game, start, won, take_back):
    start_fight(game.app)
    end_the_match(game, won=False)
    game.choose("Leave")
    takes, record = state()
    start(game)
    end_the_match(game, won)
    assert len(state()[0]) == len(takes) + 1 and state()[1] != record
    take_back(game)
    takes_now, record_now = state()
    assert record_now.score("rival") == record.score("rival")
    record_now.against.pop("rival", None)  # 0–0 is the same as none
    assert (takes_now, record_now) == (takes, record)


def test_matches_are_taken_back_one_by_one_and_then_no_other_take_is_offered(me, game):
    takes, record = state()
    ladder(game)
    end_the_match(game, won=False)
    game.choose("Try again")
    end_the_match(game)
    from_the_results(game)
    assert game.says("Fight Novice bot") and state()[1].climb.losses == 1
    after_a_restart(game)
    assert state() == (takes, record)
    game.choose("Playing as")
    assert not game.says("Take back")


def test_a_take_recorded_since_the_match_stays(me, game, cli):
    own_ghost(game)
    end_the_match(game)
    cli("fight", "--p1=bot:zoner", "--p2=bot:novice", "--headless", "--seconds=1", "--record=me")
    first, _, later = state()[0]
    after_a_restart(game)
    assert state()[0] == (first, later) and state()[1].matches == 0


def test_a_match_that_taught_nothing_bins_nothing(me, game):
    manage.freeze(me)
    takes = state()[0]
    rival_from_the_title(game)
    end_the_match(game, won=False)
    manage.freeze(me, False)
    after_a_restart(game)
    assert state()[0] == takes and state()[1].matches == 0


def test_if_the_ghost_cannot_forget_the_match_the_record_keeps_it_too(me, game):
    own_ghost(game)
    end_the_match(game)
    game.choose("Leave")
    manage.freeze(me)
    before = state()
    from_the_title(game)
    assert game.says("The match stays, because me.ghost is frozen") and state() == before


def test_a_match_that_was_saved_late_has_a_take_of_its_own(me, game, monkeypatch):
    own_ghost(game)
    with monkeypatch.context() as patch:
        fill_the_disk_for(patch, "me.ghost")
        end_the_match(game)
        game.choose("Rematch")
    end_the_match(game, won=False)
    first, late, _ = state()[0]
    from_the_results(game)
    assert state()[0] == (first, late) and str(state()[1].score("ghost")) == "1–0"
    from_the_title(game)
    assert state()[0] == (first,) and state()[1].matches == 0


def test_a_ladder_that_was_started_over_stays_so(me, game):
    ladder(game)
    end_the_match(game)
    game.choose("Next")
    end_the_match(game)
    for label in ("Leave", "Start over", "Start over"):
        game.choose(label)
    from_the_title(game)
    assert state()[1].climb is None


def test_a_guests_rival_forgets_a_match_that_is_taken_back(game):
    game.app.profile = GUEST
    ladder(game)
    end_the_match(game)
    stored = game.app.records.of(GUEST)
    assert len(stored.unsaved_play) == 1
    from_the_results(game)
    assert not stored.unsaved_play and stored.read() == Record()
