"""Trace and batch rules, compiled, with the policy held: long-run means within a confidence interval."""

import numpy as np
import pytest
from fixtures_t3 import LINEAR, ONE_HOT, Oracle, P, R, t3_task

import gainbench as gb
from gainbench.bundled.studies.gradients.held_policy import ExactPolicy, held_agents, mean_steps
from gainbench.stats.intervals import mean_interval

STEPS, RUNS = 100_000, 24
ORACLE = Oracle()
slow = pytest.mark.slow


def assert_estimates(samples, expected, precision=0.003):
    """The interval holds the value, and is narrow enough to exclude the nearest wrong rule."""
    mean, low, high = mean_interval(samples, 0.9999)
    assert np.all((low - 1e-9 <= expected) & (expected <= high + 1e-9)), (mean, expected)
    assert np.all(high - mean < precision), high - mean


def estimates(method, oracle=ORACLE, steps=STEPS, runs=RUNS, **fields):
    return mean_steps(method, t3_task(oracle.phi), oracle.theta, fields, steps, runs)


def agents(method, oracle=ORACLE, steps=STEPS, **fields):
    return held_agents(method, t3_task(oracle.phi), {"actor.table": oracle.theta, **fields}, steps, RUNS)


def test_the_studies_exact_policy_agrees_with_the_oracle():
    oracle = Oracle(LINEAR)
    exact = ExactPolicy(t3_task(LINEAR), oracle.theta)
    np.testing.assert_allclose(exact.gradient, oracle.gradient)
    np.testing.assert_allclose(exact.discounted_q(0.9), oracle.discounted_q(0.9))


@pytest.mark.parametrize("phi", [ONE_HOT, pytest.param(LINEAR, marks=slow)], ids=["tabular", "linear"])
@pytest.mark.parametrize("method", ["gpomdp", "olpomdp", "olgarb", "gpomdp-optimal-baseline"])
def test_decaying_traces_estimate_the_discounted_gradient(method, phi):
    oracle = Oracle(phi)
    found = estimates(method, oracle, trace_decay=0.5, phase_steps=100)
    assert_estimates(found, oracle.discounted_gradient(0.5), 0.005)


@pytest.mark.parametrize("method", ["marbach-every-step", "marbach-regenerative"])
def test_regenerative_traces_are_unbiased_only_with_the_gain(method):
    fields = {"reference_state": "0", "beta": 0.0}
    assert_estimates(estimates(method, gain=ORACLE.gain, **fields), ORACLE.gradient)
    assert np.abs(estimates(method, gain=0.0, **fields).mean(axis=0) - ORACLE.gradient).max() > 0.03


def test_the_actors_trace_is_unbiased_with_true_values_and_gpomdp_with_none():
    fields = {"alpha": 0.0, "gain": ORACLE.gain, "trace_decay": 0.6}
    assert_estimates(estimates("degris-ac", **fields, **{"critic.table": ORACLE.v[:, None]}), ORACLE.gradient)
    assert_estimates(estimates("degris-ac", **fields), ORACLE.discounted_gradient(0.6))


@slow
@pytest.mark.parametrize("decay", [0.0, 0.9])
@pytest.mark.parametrize("method", ["single-timescale-ac", "degris-ac"])
def test_the_critic_reaches_the_fixed_point_of_its_decay(method, decay):
    oracle = Oracle(np.array([[-1.0], [1.0], [0.0]]), np.array([[0.0, 0.2]]))
    found = agents(method, oracle, 400_000, alpha=5e-5, eta=0.0, gain=oracle.gain, trace_decay=decay)
    assert_estimates([agent.critic.values[:, 0] for agent in found], oracle.td_fixed_point(decay), 0.015)
    assert abs(oracle.td_fixed_point(0.0) - oracle.td_fixed_point(0.9)) > 0.03


@pytest.mark.parametrize(
    "method", ["bhatnagar-ac3", *(pytest.param(m, marks=slow) for m in ("degris-inac", "implicit-inac"))]
)
def test_all_estimates_of_a_natural_actor_critic_converge_together(method):
    found = agents(method, steps=200_000, alpha=0.001, advantage_step=0.001)
    assert_estimates([agent.gain for agent in found], ORACLE.gain, 0.02)
    assert_estimates([agent.critic.values[:, 0] - ORACLE.d @ agent.critic.values for agent in found], ORACLE.v, 0.03)
    assert_estimates([agent.advantage.values for agent in found], ORACLE.natural(ORACLE.gradient), 0.03)


def test_kondas_critic_reaches_the_action_values():
    found = agents("konda-actor-critic", steps=200_000, alpha=0.0005, trace_decay=0.5)
    assert_estimates([agent.advantage.values for agent in found], ORACLE.natural(ORACLE.gradient), 0.03)


def test_the_learned_baseline_is_the_optimal_one_and_not_the_value():
    oracle = Oracle(ONE_HOT, np.outer([1.5, -1.5, 1.0], [0, 1]))
    best = (oracle.pi[:, ::-1] * oracle.discounted_q(0.5)).sum(axis=1)  # the closed form for two actions
    found = agents("gpomdp-optimal-baseline", oracle, 400_000, alpha=0.002, trace_decay=0.5)
    assert_estimates([agent.baseline.values[:, 0] for agent in found], best, 0.04)
    assert np.abs(best - oracle.discounted_value(0.5)).max() > 0.2


def test_baselines_lower_the_variance_in_the_order_of_the_theory():
    oracle, decay = Oracle(ONE_HOT, np.outer([2.0, -2.0, 2.0], [0, 1])), 0.3
    best, value = (oracle.pi[:, ::-1] * oracle.discounted_q(decay)).sum(axis=1), oracle.discounted_value(decay)
    fields = {"steps": 200, "runs": 800, "trace_decay": decay, "phase_steps": 200}

    def variance(method, **more):
        return estimates(method, oracle, **fields, **more).var(axis=0).sum()

    held = [variance("gpomdp-optimal-baseline", alpha=0.0, **{"baseline.table": b[:, None]}) for b in (best, value)]
    assert 1.5 * held[0] < held[1] < variance("gpomdp") / 1.2
    assert variance("olgarb") < variance("olpomdp") / 1.2


def test_the_control_variates_pull_measures_its_bias():
    values, decay, weight = np.array([1.0, -1.0, 0.5]), 0.6, 0.3
    fields = {"critic.table": values[:, None], "alpha": 0.0, "trace_decay": decay, "variance_weight": weight}
    found = agents("gpomdp-value-control-variate", phase_steps=STEPS // 2, **fields)
    mean = ORACLE.mean_score(R + decay * P @ values)
    expected = weight * mean + ORACLE.discounted_gradient(decay) - mean
    assert_estimates([agent.mean_pull.values for agent in found], expected)


def test_stationary_scores_give_the_gradient_without_a_trace():
    found = estimates("lsd-policy-gradient", phase_steps=STEPS // 4, forgetting=0.5, gain=ORACLE.gain, beta=0.0)
    assert_estimates(found, ORACLE.gradient)


@slow
@pytest.mark.parametrize("weight", [0.0, 1.0])
def test_the_generalised_direction_solves_its_metric(weight):
    oracle, decay = ORACLE, 0.9

    def traced(by_pair):
        """E[z * by_pair(S, A)]"""
        later = np.linalg.solve(np.eye(3) - decay * oracle.chain, (oracle.pi * by_pair).sum(axis=1))
        return oracle.mean_score(by_pair + decay * P @ later).ravel()

    regressors = oracle.psi.reshape(3, 2, 6) + weight * oracle.log_d_gradient[:, None]
    metric = np.transpose([traced(regressors[..., j]) for j in range(6)])
    direction = np.linalg.solve(metric + 1e-6 * np.eye(6), traced(R)).reshape(3, 2)
    np.testing.assert_allclose(direction, oracle.natural(oracle.gradient, weight), atol=0.04)
    fields = {"trace_decay": decay, "ridge": 1e-6, "state_weight": weight, "gain": oracle.gain, "beta": 0.0}
    assert_estimates(estimates("generalized-nac", steps=300_000, phase_steps=300_000, **fields), direction, 0.01)


@slow
def test_multilevel_rollouts_estimate_the_gradient():
    fields = {"alpha": 0.0, "gain": ORACLE.gain, "critic.table": ORACLE.v[:, None], "levels": 3}
    found = estimates("mlmc-actor-critic", squares=2.0**60, actor_step=2.0**-4, **fields)
    assert_estimates(found, ORACLE.gradient / (3 + 1 / 8))  # A rollout takes levels + 2^-levels steps on average.


@pytest.mark.parametrize("actions", [3, 11])
def test_an_estimate_is_measured_where_rows_are_padded(actions):
    task, theta = gb.load_task("garnet-30", states=6, actions=actions), np.zeros((6, actions))
    estimates = mean_steps("olgarb", task, theta, {"trace_decay": 0.9}, steps=20_000, runs=8)
    assert ExactPolicy(task, theta).along_gradient(estimates).mean() == pytest.approx(1, abs=0.1)
