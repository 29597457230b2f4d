"""Checking the commands that a plug-in squad answers with."""

import numpy as np
import pytest

from game.tactics.commands import Attack, as_command


def test_a_numpy_integer_names_a_target():
    assert as_command(Attack(np.int64(1))) == Attack(1)


@pytest.mark.parametrize("target", [1.7, "1"])
def test_a_target_that_is_not_an_integer_is_refused(target):
    with pytest.raises(ValueError, match="Attack takes a unit's id"):
        as_command(Attack(target))
