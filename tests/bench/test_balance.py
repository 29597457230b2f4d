import random

from game.bench.balance import exploits, run
from game.bench.balance.exploits import Search
from game.bench.cast.tricks import MOST_STEPS, Rhythm, RhythmStep, Stalling
from game.bots import Dummy
from game.fighter.inputs import HEAVY, LIGHT, NO_BUTTONS


def test_the_search_breeds_a_rhythm_that_hurts_from_one_that_does_nothing(monkeypatch):
    monkeypatch.setattr(exploits, "make_bot", lambda name, seed: Dummy())
    play = exploits.play_round
    monkeypatch.setattr(exploits, "play_round", lambda a, b, seed, *_: play(a, b, seed, 120))
    idle = Rhythm((RhythmStep("toward", 0, NO_BUTTONS, 20),))
    finder = Search(["dummy"], random.Random(1))
    best = finder.best([idle], lambda rng: idle.varied(rng), size=20)
    assert sum(finder.leads(best, range(3))) > sum(finder.leads(idle, range(3))) == 0


def test_varied_tricks_stay_within_their_kind():
    rng = random.Random(0)
    rhythm, stalling = Rhythm.draw(rng), Stalling.draw(rng)
    for _ in range(300):
        rhythm, stalling = rhythm.varied(rng), stalling.varied(rng)
        steps = stalling.rule.then.steps + stalling.rule.otherwise.steps
        assert 1 <= len(rhythm.steps) <= MOST_STEPS
        assert not any(step.buttons & (LIGHT | HEAVY) for step in steps)


def test_the_report_counts_each_move_and_repeats_by_seed():
    first, second = (run(["bots"], tricks=20, rounds=1, seed=3).data for _ in range(2))
    jab = first["bots"]["moves"]["jab"]
    assert first == second and 0 < jab["hits"] <= jab["uses"]
