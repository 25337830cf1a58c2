"""Lazy traces, deferred drift and block inverses against the dense equations, step for step."""

import numpy as np
import pytest
from actor_fixtures import after, make, uniform_walk
from fixtures_t3 import LINEAR, ONE_HOT, t3_task
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import gainbench as gb
from gainbench.bundled.algorithms.parts.policy.weights import Weights
from gainbench.bundled.algorithms.parts.trace.drift import Drift
from gainbench.bundled.algorithms.parts.trace.lazy import TracedWeights
from gainbench.engine.features import from_matrix, one_hot
from gainbench.model import Outcome, build_model

ALPHA, ETA, STEP, FISHER = 0.1, 0.3, 0.05, 99.0
amounts = st.floats(-3, 3)


@given(
    st.sampled_from([ONE_HOT, LINEAR]),
    st.lists(st.tuples(st.integers(0, 2), st.sampled_from([0, 1e-9, 0.01, 0.5, 1]), *[amounts] * 5), max_size=40),
)
@settings(derandomize=True, max_examples=60, deadline=None, phases=[Phase.generate])
def test_drifting_weights_equal_dense_ones(phi, steps):
    lazy = Drift(Weights(from_matrix(phi), 2))
    z, u, theta = np.zeros((3, phi.shape[1], 2))
    for state, decay, first, second, followed, added, advanced in steps:
        lazy.decay(decay)
        for row in np.flatnonzero(phi[state]):
            lazy.enlist(row)
            lazy.mark_entry(row, 0, first * phi[state, row])
            lazy.mark_entry(row, 1, second * phi[state, row])
        lazy.follow(followed)
        lazy.add(state, 1, added)
        lazy.advance(advanced)
        z = decay * z + np.outer(phi[state], [first, second])
        u = u + followed * z + np.outer(phi[state], [0, added])
        theta = theta + advanced * u
        np.testing.assert_allclose([lazy.trace, lazy.values, lazy.positions], [z, u, theta], atol=1e-8)
        assert lazy.trace_squared() == pytest.approx((z**2).sum(), abs=1e-9)
        assert lazy.trace_dot(state, 1) == pytest.approx(phi[state] @ z[:, 1], abs=1e-9)
        assert lazy.position(state, 1) == pytest.approx(phi[state] @ theta[:, 1], abs=1e-8)


def test_a_trace_holds_only_the_rows_it_has_not_forgotten():
    weights = TracedWeights(one_hot(2000), 1)
    for state in range(2000):
        weights.mark(state, 0.5, 1.0)
        assert weights.count <= 53 + 17


def dense(method, phi, decay, steps):
    """The family's equations on whole vectors. Returns theta, w and g."""
    n = 2 * phi.shape[1]
    theta, z, u = np.zeros((3, n))
    w, z_w = np.zeros((2, phi.shape[1]))
    gain, fisher, b = 0.0, np.eye(n) / 1.5, 1 / (1 + FISHER)
    for s, a, reward, _, t in steps:
        odds = np.exp(phi[s] @ theta.reshape(-1, 2))
        psi = np.outer(phi[s], np.eye(2)[a] - odds / odds.sum()).ravel()
        if early := method.startswith("bhatnagar"):
            gain += ETA * ALPHA * (reward - gain)
        delta = reward - gain + (phi[t] - phi[s]) @ w
        gain += 0 if early else ETA * ALPHA * delta
        z, z_w = decay * z + psi, decay * z_w + phi[s]
        w = w + ALPHA * delta * z_w
        fisher = (1 - b) * fisher + b * np.outer(psi, psi)
        u = {
            "bhatnagar-ac2": delta * np.linalg.solve(fisher, psi),
            "bhatnagar-ac3": u + ALPHA * (delta - u @ psi) * psi,
            "bhatnagar-ac4": (1 - ALPHA) * u + ALPHA * delta * np.linalg.solve(fisher, psi),
            "degris-ac": delta * z,
            "degris-inac": u + ALPHA * (delta * z - (u @ psi) * psi),
            "implicit-inac": u + np.linalg.solve(np.eye(n) + ALPHA * np.outer(z, z), ALPHA * (delta - u @ psi) * z),
        }[method]
        theta = theta + STEP * u
    return theta, w, gain


@pytest.mark.parametrize("phi", [ONE_HOT, LINEAR], ids=["tabular", "linear"])
@pytest.mark.parametrize(
    ("method", "decay"),
    [(f"bhatnagar-ac{k}", 0.0) for k in "234"] + [(m, 0.7) for m in ("degris-ac", "degris-inac", "implicit-inac")],
)
def test_a_walk_ends_where_the_dense_equations_do(method, decay, phi):
    fields = {"alpha": ALPHA, "eta": ETA, "actor_step": STEP, "trace_decay": decay, "advantage_step": ALPHA}
    steps = uniform_walk(300)
    agent = after(make(method, t3_task(phi), fields | {"fisher_steps": FISHER}), *steps)
    found = agent.theta.ravel(), agent.critic.values[:, 0], agent.gain
    np.testing.assert_allclose(np.hstack(found), np.hstack(dense(method, phi, decay, steps)), atol=1e-7)


def test_a_long_ragged_row_in_blocks_repeats_the_plain_loop():
    random = np.random.default_rng(0)
    legal, rewards = [1, 7, 9, 20], random.random((4, 20, 4))

    def outcomes(state, action):
        return [Outcome(arrived, 0.25, rewards[state, action, arrived]) for arrived in range(4)]

    model = build_model(range(4), lambda state: range(legal[state]), outcomes)
    plain, fast = (
        gb.run("degris-inac", model, steps=300, runs=1, checkpoints=1, plain=plain, keep_agents=True).agents[0]
        for plain in (True, False)
    )
    np.testing.assert_allclose(fast.theta, plain.theta, atol=1e-10)
    assert fast.theta[3, 16:20].all() and not fast.theta[2, 9:].any()
