import math

import pytest
import torch
from torch.distributions import Normal, kl_divergence

from mind.training import losses


def test_kl_matches_a_worked_value():
    # 0.5 * ((1 + 1 - 1 - 0) + (0 + 4 - 1 - ln 4))
    found = losses.kl_loss(torch.tensor([[1.0, 0.0]]), torch.tensor([[0.0, math.log(4)]]))
    assert found == pytest.approx(2 - math.log(2))


def test_kl_matches_torch_distributions():
    mean, log_variance = torch.randn(2, 7, 5, generator=torch.Generator().manual_seed(0))
    expected = kl_divergence(Normal(mean, (log_variance / 2).exp()), Normal(0, 1)).sum(dim=1).mean()
    assert losses.kl_loss(mean, log_variance) == pytest.approx(float(expected), rel=1e-5)


def test_alignment_pulls_benign_in_and_pushes_poison_past_the_margin():
    # Unit distances from the anchor: sqrt 2 and 0 for the benign two, then 0 and 2.
    mean = torch.tensor([[0.0, 3.0], [5.0, 0.0], [2.0, 0.0], [-1.0, 0.0]])
    anchor = torch.tensor([[7.0, 0.0]] * 4)
    found = losses.alignment_loss(mean, anchor, torch.tensor([False, False, True, True]), margin=1.5)
    assert found == pytest.approx(math.sqrt(2) / 2 + 1.5 / 2)


def test_alignment_has_a_finite_gradient_at_the_anchor():
    mean = torch.ones(1, 2, requires_grad=True)
    losses.alignment_loss(mean, torch.ones(1, 2), torch.tensor([False]), 1.0).backward()
    assert mean.grad.isfinite().all()


def test_benign_pays_on_every_facet_and_poison_on_its_own():
    violations = torch.tensor([[-2.0, -0.5, 1.0], [-1.0, 0.25, -3.0]])
    assert losses.benign_loss(violations, 1.0) == pytest.approx((0.5 + 2 + 1.25) / 2)
    assert losses.poison_loss(violations, torch.tensor([2, 0]), 1.0) == pytest.approx((0 + 2) / 2)


def test_a_batch_with_no_poison_costs_nothing():
    empty = torch.empty(0, 3)
    assert losses.poison_loss(empty, losses.assign_facets(empty, 0.5), 1.0) == 0


def test_assignment_spreads_a_collapse_by_moving_the_cheapest_samples():
    violations = torch.tensor([[5.0, 0.0], [1.0, 0.9], [4.0, 0.0], [1.0, 0.5]])
    assert losses.assign_facets(violations, 0.0).tolist() == [0, 0, 0, 0]
    assert losses.assign_facets(violations, 0.5).tolist() == [0, 1, 0, 0]
    assert losses.assign_facets(violations, 1.0).tolist() == [0, 1, 0, 1]
