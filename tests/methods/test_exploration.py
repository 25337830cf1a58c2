"""The ways to explore, which a worked step does not reach: it feeds transitions and never acts."""

import numpy as np
import pytest

import gainbench as gb
from gainbench.catalog import Catalog
from gainbench.checks.worked import two_states
from gainbench.engine.group import Group
from gainbench.engine.learner import Transition
from gainbench.methods import Pairing, agent_class


def preferring_action_one(method, **params):
    """An agent in plain Python, with Q(0, .) = (0, 1)."""
    entry, task = Catalog().methods[method], two_states()
    pairing = Pairing(entry, task, 1000)
    agent = Group(agent_class(entry), task, pairing.runs(pairing.settings(params), [(0,)]), 1000, True).agents[0]
    agent.q[0, 1] = 1.0
    return agent


def share_of_action_zero(agent):
    words = np.random.default_rng(0).integers(2**63, size=5000).tolist()
    return np.mean([agent.act(0, bits) == 0 for bits in words])


def test_boltzmann_odds_are_the_exponential_of_the_gap_over_the_temperature():
    agent = preferring_action_one("r-learning-boltzmann", temperature=1 / np.log(4))
    assert share_of_action_zero(agent) == pytest.approx(1 / 5, abs=0.02)


def test_boltzmann_at_infinite_temperature_is_uniform_over_three_actions():
    model = gb.Model.from_arrays(np.ones((1, 3, 1)), np.array([[0.0, 0.0, 3.0]]))
    result = gb.run("r-learning-boltzmann", model, params={"temperature": np.inf}, steps=10_000, runs=1)
    assert result.runs.reward_rate[0] == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize(("t", "epsilon"), [(0, 0.9), (4, 0.3)])
def test_exploration_fades_by_search_then_converge(t, epsilon):
    agent = preferring_action_one("smart", epsilon=0.9, exploration_steps=2)
    agent.t = t  # 1 + 16 / (4 + 4) = 3
    assert share_of_action_zero(agent) == pytest.approx(epsilon / 2, abs=0.02)


def test_the_count_bonus_steers_actions_and_is_not_learned():
    agent = preferring_action_one("r-learning-count-bonus", bonus=3)
    # Action 0 scores 3, then 2.12. Action 1 scores 4, 3.12, 2.73, 2.5, 2.34, 2.22, 2.13, then 2.06.
    actions = []
    for _ in range(9):
        actions.append(agent.act(0, 1))
        agent.before_update(Transition(0, actions[-1], 0.0, 1.0, 0))
    assert actions == [1, 1, 0, 1, 1, 1, 1, 1, 0]
    assert agent.q[0].tolist() == [0, 1]


@pytest.mark.parametrize("visit", [1, 1000, 1001, 10**9])
def test_the_polynomial_step_is_the_same_within_its_table_and_past_it(visit):
    agent = preferring_action_one("discounted-q-learning-polynomial", alpha=0.5, step_power=0.7)
    agent.visits[0, 0] = visit - 1
    assert agent.step_size(Transition(0, 0, 0.0, 1.0, 0)) == pytest.approx(0.5 / visit**0.7, rel=1e-14)
