"""Approximate policy iteration against exact quantities on T3."""

from itertools import product

import numpy as np
import pytest
from actor_fixtures import uniform_walk
from fixtures_t3 import TABULAR_THETA, Oracle, P, R, t3_task
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.optimize import brentq
from scipy.special import logsumexp

import gainbench as gb
from gainbench.bundled.algorithms.policy_iteration.oomd import barrier_step
from gainbench.catalog import Catalog
from gainbench.engine.group import Group
from gainbench.engine.learner import Transition
from gainbench.errors import InputError
from gainbench.methods import Pairing, agent_class

T3 = t3_task()
UNIFORM = Oracle(theta=np.zeros((3, 2)))
METHODS = ["eps-greedy-gpi", "politex", "ee-politex", "aapi", "mdp-oomd", "lspi-average", "atrpo", "apo", "rvi-sac"]


def fresh(method, theta=None, **params):
    """An agent in plain Python, before its first step."""
    entry = Catalog().methods[method]
    pairing = Pairing(entry, T3, 10**6)
    agent = Group(agent_class(entry), T3, pairing.runs(pairing.settings(params), [(0,)]), 10**6, True).agents[0]
    if theta is not None:
        agent.theta[:] = theta
        for state in range(3):
            agent.refresh(state)
    return agent


def exact_of(agent):
    return Oracle(theta=np.log(agent.probabilities))


def exact_phase(agent):
    """Tally what an endless phase would, with exact advantages, and return the exact quantities."""
    oracle, tally = exact_of(agent), agent.tally
    tally.counts[:] = oracle.mu * agent.phase_steps
    tally.sums[:] = tally.counts * (oracle.q - oracle.v[:, None])
    tally.state_counts[:], tally.state_sums[:] = tally.counts.sum(axis=1), tally.sums.sum(axis=1)
    tally.seen[:3], tally.size, agent.v[:] = range(3), 3, oracle.v
    return oracle


def gains_with_exact_values(agent, phases):
    gains = []
    for _ in range(phases):
        exact_phase(agent)
        agent.improve()
        gains.append(exact_of(agent).gain)
    return np.array(gains)


def agents_after(method, steps, runs=8, **params):
    options = {"runs": runs, "checkpoints": 1, "assess": False, "keep_agents": True, "threads": 1}
    return gb.run(method, T3, params=params, steps=steps, **options).agents


def test_exact_gpi_ends_at_the_best_epsilon_greedy_policy():
    agent = fresh("eps-greedy-gpi", epsilon=0.1, alpha=1)
    gains = gains_with_exact_values(agent, 5)
    best = max(Oracle(theta=np.log(0.05 + 0.9 * np.eye(2)[list(a)])).gain for a in product((0, 1), repeat=3))
    assert gains[-1] == pytest.approx(best) == pytest.approx(1.12990743)
    assert agent.preferences().argmax(axis=1).tolist() == [0, 1, 0]


def test_exact_politex_is_the_natural_gradient():
    agent = fresh("politex", TABULAR_THETA, actor_step=0.7)
    oracle = exact_phase(agent)
    agent.improve()
    np.testing.assert_allclose(agent.policy(), Oracle(theta=TABULAR_THETA + 0.7 * oracle.natural(oracle.gradient)).pi)
    gains = gains_with_exact_values(fresh("politex", actor_step=1), 10)
    np.testing.assert_allclose(gains[[0, 1, 9]], [0.93800103, 1.04668663, 1.16798655], atol=1e-8)


@pytest.mark.parametrize("decay", [0, 0.9])
def test_the_phase_critic_finds_the_bias_and_the_advantages(decay):
    """With so small a step the policy stays uniform, and the logits sum the advantages."""
    agents = agents_after("politex", 1_000_000, phase_steps=5000, actor_step=1e-9, trace_decay=decay)
    advantages = np.mean([agent.theta for agent in agents], axis=0) / (200 * 1e-9)
    np.testing.assert_allclose(advantages, UNIFORM.q - UNIFORM.v[:, None], atol=0.01)
    values = np.mean([agent.v for agent in agents], axis=0)
    np.testing.assert_allclose(values - UNIFORM.d @ values, UNIFORM.v, atol=0.04)


def test_ee_politex_estimates_the_policy_s_values_and_not_the_explorer_s():
    params = {"rollouts": 20_000, "rollout_steps": 8, "exploration_steps": 3, "actor_step": 4}
    steps = 20_000 * 12
    first, second = (agents_after("ee-politex", phases * steps, **params) for phases in (1, 2))
    errors = []
    for before, after in zip(first, second, strict=True):
        oracle = exact_of(before)
        errors.append(np.diff((after.theta - before.theta) / 4 - oracle.q)[:, 0])
        assert after.gain == pytest.approx(oracle.gain, abs=0.03)
    assert np.abs(np.diff(oracle.q - UNIFORM.q)).max() > 0.08
    np.testing.assert_allclose(np.mean(errors, axis=0), 0, atol=0.04)


def test_aapi_with_constant_values_has_the_closed_form():
    agent = fresh("aapi", temperature=3)
    oracle = exact_phase(agent)
    for k in range(1, 4):
        agent.improve()
        expected = (k + 1) * oracle.q / (3 * np.sqrt(2) * np.abs(oracle.q).max(axis=1, keepdims=True))
        np.testing.assert_allclose(agent.theta, expected)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.tuples(st.floats(1e-6, 1), st.floats(-1e4, 1e4)), min_size=1, max_size=9), st.floats(-100, 100))
def test_the_barrier_step_equals_a_root_finder_s_and_ignores_a_constant(pairs, constant):
    p, b = np.array(pairs).T.copy()
    p, out = p / p.sum(), np.empty(len(p))
    c = 1 / p - 0.1 * b
    c -= c.min()
    root = brentq(lambda x: (1 / (c + x)).sum() - 1, 0.5, len(p) + 1, xtol=1e-14)
    barrier_step(p, b + constant, 0.1, len(p), out)
    np.testing.assert_allclose(out, 1 / (c + root), rtol=1e-7)


@pytest.mark.parametrize(("window", "gap"), [(2, 0), (2, 2), (10, 0)])
def test_oomd_estimates_the_reward_of_a_window(window, gap):
    """Near the uniform policy, 1 / pi'(0) - 1 / pi'(1) is the step times the sum of b(1) - b(0)."""
    params = {"actor_step": 1e-9, "window_steps": window, "phase_windows": 100 / window, "gap_windows": gap}
    anchors = np.array([agent.anchor for agent in agents_after("mdp-oomd", 2_000_000, baseline=0.75, **params)])
    expected = R
    for _ in range(window - 1):
        expected = R + P @ expected.mean(axis=1)
    np.testing.assert_allclose(-np.diff(1 / anchors).mean(axis=0) / (20_000 * 1e-9), np.diff(expected), atol=0.015)


def test_oomd_spaces_its_windows_and_drops_its_guess_where_it_has_none():
    agent = fresh("mdp-oomd", window_steps=1, phase_windows=3, gap_windows=2, actor_step=0.1)
    for action, reward in [(0, 4), (1, 100), (0, 0)]:  # The second starts no window, so b = (4, 0).
        agent.update(Transition(0, action, reward, 1.0, 0))
    np.testing.assert_allclose(agent.probabilities[0], [0.59629120, 0.40370880])
    for _ in range(3):
        agent.update(Transition(1, 0, 1.0, 1.0, 1))
    np.testing.assert_allclose(agent.probabilities[0], [0.54950976, 0.45049024])


def test_lspi_on_exact_counts_is_howard_s_iteration():
    agent = fresh("lspi-average", ridge=1e-9)
    agent.moves[:], agent.rewards[:], agent.greedy[:] = P, R, [1, 0, 1]
    agent.visits += 1
    gains, changed = [], True
    while changed:
        agent.evaluate(2)
        gains.append(agent.gain)
        changed = agent.improve()
    np.testing.assert_allclose(gains, [0.26666667, 1.16860465], atol=1e-7)
    table = [[0, -0.66279070], [-0.95348837, 0.23255814], [1.22093023, 0.51162791]]
    np.testing.assert_allclose(agent.q - agent.q[0, 0], table, atol=1e-7)


def test_lspi_estimates_the_optimal_gain_from_uniform_actions():
    gains = [agent.gain for agent in agents_after("lspi-average", 200_000, epsilon=1)]
    assert np.mean(gains) == pytest.approx(1.16860465, abs=0.005)


@pytest.mark.parametrize("damping", [1e-9, 0.05])
def test_atrpo_steps_along_the_natural_gradient_within_the_trust_region(damping):
    agent = fresh("atrpo", TABULAR_THETA, trust_region=0.01, damping=damping)
    oracle = exact_phase(agent)
    agent.improve()
    direction = np.linalg.solve(oracle.fisher + damping * np.eye(6), oracle.gradient.ravel())
    step = direction * np.sqrt(0.02 / (direction @ oracle.gradient.ravel()))
    while (oracle.mu * np.log(oracle.pi / Oracle(theta=TABULAR_THETA + step.reshape(3, 2)).pi)).sum() > 0.01:
        step /= 2
    np.testing.assert_allclose((agent.theta - TABULAR_THETA).ravel(), step, atol=1e-6)
    assert exact_of(agent).gain > oracle.gain


def test_atrpo_halves_a_step_that_leaves_the_trust_region():
    agent = fresh("atrpo", np.array([[0, 6.0], [6, 0], [0, 6]]), trust_region=0.1, damping=1e-9)
    oracle = exact_phase(agent)
    agent.improve()
    assert 0 < (oracle.mu * np.log(oracle.pi / agent.policy())).sum() <= 0.1


def test_apo_starts_along_the_gradient_and_stops_at_the_clip():
    def after(**params):
        agent = fresh("apo", TABULAR_THETA, phase_steps=100, **params)
        oracle = exact_phase(agent)
        agent.gains[:] = np.maximum(agent.tally.sums, 0)
        agent.improve()
        return agent, oracle

    agent, oracle = after(epochs=1, actor_step=0.01)
    np.testing.assert_allclose(agent.theta - TABULAR_THETA, oracle.gradient)
    agent, oracle = after(epochs=500, actor_step=0.001, clip=0.2)
    np.testing.assert_allclose(np.abs(agent.policy() / oracle.pi - 1).min(axis=1), 0.205, atol=0.005)


@pytest.mark.parametrize(("constraint", "level"), [(0.3, 0), (0, 10)])
def test_apo_s_constraint_makes_the_values_the_bias_itself(constraint, level):
    agent = fresh("apo", actor_step=0, phase_steps=1000, trace_decay=0, beta=1, value_constraint=constraint)
    agent.v += 10
    state = 0
    for agent.t, (first, second) in enumerate(np.random.default_rng(0).random((25_000, 2))):
        action = int(first < 0.5)
        next_state = int((P[state, action].cumsum() < second).sum())
        agent.update(Transition(state, action, R[state, action], 1.0, next_state))
        state = next_state
    np.testing.assert_allclose(agent.v, UNIFORM.v + level, atol=0.15)


@pytest.mark.parametrize("temperature", [1, 0.3])
def test_rvi_sac_finds_the_entropy_regularised_gain(temperature):
    w = np.zeros(3)
    for _ in range(200):
        q = R + P @ (w - w[0])
        w = temperature * logsumexp(q / temperature, axis=1)
    agents = agents_after("rvi-sac", 500_000, alpha=0.002, beta=0.002, temperature=temperature)
    assert np.mean([agent.offset for agent in agents]) == pytest.approx(w[0], abs=0.02)
    policy = np.mean([agent.policy() for agent in agents], axis=0)
    np.testing.assert_allclose(policy, np.exp((q - w[:, None]) / temperature), atol=0.02)


def test_rvi_sac_keeps_its_softmax_exact_when_the_logits_are_large():
    for agent in agents_after("rvi-sac", 5000, alpha=0.5, beta=0.1, temperature=1e-4):
        w = 1e-4 * logsumexp(agent.q / 1e-4, axis=1)
        np.testing.assert_allclose(agent.soft_values, w)
        np.testing.assert_allclose(agent.policy(), np.exp((agent.q - w[:, None]) / 1e-4), atol=1e-9)


@pytest.mark.parametrize("method", METHODS)
def test_each_beats_the_uniform_policy_on_an_ergodic_task(method):
    summary = gb.run(method, "random-mdp", steps=100_000, runs=8, checkpoints=1, threads=1).summary()
    assert summary["score"]["low"] > 0.5


WILD = {
    "eps-greedy-gpi": {"epsilon": 0, "phase_steps": 1},
    "politex": {"actor_step": 1e300},
    "ee-politex": {"actor_step": np.inf},
    "aapi": {"temperature": 1e-9},
    "mdp-oomd": {"actor_step": 1e300},
    "lspi-average": {"ridge": 1e-9, "epsilon": 0},
    "atrpo": {"trust_region": 1e12, "damping": 1e-12},
    "apo": {"actor_step": 1e300},
    "rvi-sac": {"alpha": 50},
}


@pytest.mark.parametrize("env", ["transient-reference", "puterman-multichain", "printer-mail"])
@pytest.mark.parametrize("method", METHODS)
def test_wild_settings_and_transient_states_give_a_gain_or_a_diverged_run(method, env):
    runs = gb.sweep(method, env, [{}, WILD[method]], steps=5000, runs=2, checkpoints=2, threads=1).runs
    assert np.isfinite(runs[["reward_rate", "greedy_gain"]]).all(axis=None)
    assert not runs["diverged"][:2].any()
    assert method == "lspi-average" or np.isfinite(runs["policy_gain"][~runs["diverged"]]).all()


@pytest.mark.parametrize("method", ["eps-greedy-gpi", "politex", "ee-politex", "aapi", "atrpo", "apo"])
@pytest.mark.parametrize("reward", [-0.1, 0.7])
def test_equal_rewards_teach_nothing_though_their_sum_is_rounded(method, reward):
    agent = fresh(method)
    for step in uniform_walk(2 * agent.phase_steps):
        agent.update(step._replace(reward=reward))
        agent.t += 1
    assert agent.gain == reward
    assert (agent.policy() == 0.5).all() and not agent.preferences().any()


def test_a_phase_too_long_to_record_is_refused():
    with pytest.raises(InputError, match="A phase would have"):
        gb.run("ee-politex", T3, params={"rollouts": 10**6, "rollout_steps": 10**6}, steps=10**9)
