"""Small fighters and set-ups that many tests share."""

import random

from game.api import Button, InputFrame
from game.fighter.inputs import NEUTRAL
from game.fighter.match import Match
from game.fighter.stage import load_stage

JUMP, DASH, LIGHT, HEAVY, SHOT, PARRY = Button
NONE = Button(0)


class Room:
    """A match with the fighters placed, driven a few ticks at a time."""

    def __init__(self, a=-2.0, b=7.5, stage="rooftop"):
        self.match = Match(load_stage(stage))
        self.a, self.b = self.match.fighters
        self.a.x, self.b.x = a, b
        self.events = []
        self.highest = 0

    def hold(self, ticks, buttons=NONE, x=0, y=0, other=NEUTRAL):
        for _ in range(ticks):
            self.events += self.match.step(InputFrame(x, y, buttons), other)
            self.highest = max(self.highest, self.a.y)
        return self

    def until(self, condition, buttons=NONE, x=0, y=0):
        for ticks in range(600):
            if condition():
                return ticks
            self.hold(1, buttons, x, y)
        raise AssertionError("it never happened")

    def put(self, x, y):
        self.a.x, self.a.y, self.a.grounded = x, y, False
        return self

    def count(self, kind):
        return sum(event.kind == kind for event in self.events)


def random_frames(seed):
    rng = random.Random(seed)
    while True:
        buttons = Button(rng.getrandbits(6) & rng.getrandbits(6))
        frame = InputFrame(rng.randint(-1, 1), rng.randint(-1, 1), buttons)
        yield from [frame] * rng.choice((1, 2, 5, 12, 30))


def play_out(first, second):
    match = Match(load_stage())
    while not match.over:
        if match.round_over:
            match.next_round()
        views = match.views()
        match.step(first.decide(views[0]), second.decide(views[1]))
    return match
