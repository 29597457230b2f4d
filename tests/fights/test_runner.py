from game.api import Learner
from game.bench.ghost.likeness import player, record
from game.fighter.stage import load_stage
from game.fights.contestants import Contestant, bot, contestant
from game.fights.practice.room import Room
from tests.ghost.making import Scripted


class Listener(Learner):
    def __init__(self, style):
        self.decide, self.outcomes = player(style, 0).decide, []

    def observe(self, outcome):
        self.outcomes.append(outcome)


def test_each_learner_is_shown_every_tick_from_its_own_side():
    first, second = Listener("rushdown"), Listener("sparring")
    recording, runner = record(first, second, 65)
    dealt, taken = runner.match.damage_dealt
    assert [outcome.command for outcome in first.outcomes] == [frame for _, frame in recording]
    assert sum(outcome.reward for outcome in first.outcomes) == dealt - taken != 0
    assert sum(outcome.done for outcome in first.outcomes) == runner.match.round - 1 > 0
    for mine, theirs in zip(first.outcomes, second.outcomes, strict=True):
        assert (mine.opponent_view, mine.opponent_command) == (theirs.view, theirs.command)
        assert mine.reward == -theirs.reward and mine.next_view.tick == mine.view.tick + 1


def test_a_method_that_only_happens_to_be_named_observe_is_not_called():
    bystander = player("zoner", 0)
    bystander.observe = (calls := []).append
    record(bystander, Listener("jumper"), 1)
    assert not calls


def test_a_learner_is_told_the_events_with_itself_as_side_0():
    first, second = Listener("rushdown"), Listener("sparring")
    _, runner = record(first, second, 20)
    for listener, taken in zip((second, first), runner.match.damage_dealt, strict=True):
        events = [event for outcome in listener.outcomes for event in outcome.events]
        assert sum(e.power for e in events if (e.kind, e.side) == ("hit", 0)) == taken > 0


def test_a_learner_as_the_practice_dummy_observes_too():
    dummy = Listener("sparring")
    room = Room(bot("zoner", 0), bot("jumper", 0), load_stage())
    room.set_dummy(Contestant("Dummy", "script", dummy))
    room.run(100)
    assert len(dummy.outcomes) == 100


def test_one_person_is_you_and_two_are_numbered_with_their_own_controls():
    people = Scripted(), Scripted()
    alone = contestant("human", 0, people, against="bot:zoner")
    second = contestant("human2", 0, people, against="human")
    assert (alone.name, alone.you, alone.controller) == ("You", True, people[0])
    assert (second.name, second.you, second.controller) == ("Player 2", False, people[1])
