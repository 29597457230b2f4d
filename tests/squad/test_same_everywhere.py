"""A seed gives the same battle on every processor."""

import os
import subprocess
import sys

import numpy as np

from game.squad.tactician.rating import first_best

BATTLES = """
from game.squad import find_squad
from game.tactics import Conditions
from game.tactics.runner import BattleRunner

for blue, red in ("tactician", "thinker"), ("trained", "untrained"):
    first, second = find_squad(blue).make, find_squad(red).make
    for number in range(6):
        print(BattleRunner(Conditions(0).start(number), first(number), second(number)).play().units)
"""


def test_rounding_does_not_break_a_tie():
    assert first_best(np.array([0.2, 0.3, 0.1 + 0.2])) == 1
    assert first_best(np.array([-np.inf, 0.3, 0.300001])) == 2


def test_battles_end_alike_with_this_processors_arithmetic_and_with_an_old_ones():
    def endings(**env):
        command = [sys.executable, "-c", BATTLES]
        return subprocess.run(command, env=os.environ | env, capture_output=True, check=True).stdout

    assert endings() == endings(OPENBLAS_CORETYPE="Nehalem") != b""
