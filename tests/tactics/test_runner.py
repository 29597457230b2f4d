from game.api import Attack, Learner
from game.tactics.runner import BattleRunner
from tests.tactics.scenes import altered, scene


class Listener(Learner):
    def __init__(self):
        self.outcomes = []

    def decide(self, view):
        return Attack(1)

    def observe(self, outcome):
        self.outcomes.append(outcome)


def test_each_learner_hears_of_every_step_from_its_own_side():
    start, blue, red = altered(scene("sS"), 1, health=5), Listener(), Listener()
    end = BattleRunner(start, blue, red).play()
    told = [(o.command, o.opponent_command, o.reward, o.done) for o in blue.outcomes + red.outcomes]
    assert told == [
        (Attack(1), None, 2, False),
        (Attack(1), None, 3, True),
        (None, Attack(1), -2, False),
        (None, Attack(1), -3, True),
    ]
    assert (red.outcomes[0].view, red.outcomes[-1].next_view) == (start, end)
