"""Keeping a ghost's actions in the shares that its player used."""

from game.ai.quota import REMEMBERED, Quota


def test_a_quota_charges_for_the_action_that_is_ahead_in_that_context_only():
    quota = Quota(contexts=2, actions=2)
    quota.counts[:] = 1
    quota.spend(0, 1)
    behind, ahead = quota.costs(0)
    assert behind < 0 < ahead
    assert not quota.costs(1).any()


def test_a_quota_forgets_an_old_excess_while_play_goes_on_elsewhere():
    quota = Quota(contexts=2, actions=2)
    quota.counts[:] = 1
    quota.spend(0, 1)
    at_first = quota.costs(0)[1]
    for decision in range(REMEMBERED):
        quota.spend(1, decision % 2)
    assert 0 < quota.costs(0)[1] < at_first / 2
