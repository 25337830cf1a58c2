"""The iterative paths, against linear programs, dense algebra and closed forms."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import sparse
from scipy.optimize import linprog

import gainbench as gb
from gainbench.exact import components
from gainbench.exact.bias import iterated_bias
from gainbench.exact.evaluation import evaluate, policy_gain
from gainbench.exact.gain import by_sweeps
from gainbench.exact.occupancy import time_shares
from gainbench.exact.optimum import optimal


def tabulated(successor, probability, reward):
    """From arrays by [state, action, outcome], and rewards by [state, action]."""
    n, actions, outcomes = successor.shape
    return gb.Model(
        states=tuple(map(str, range(n))),
        actions=tuple(map(str, range(actions))),
        first_pair=np.arange(n + 1) * actions,
        pair_action=np.tile(np.arange(actions, dtype=np.int32), n),
        first_transition=np.arange(n * actions + 1) * outcomes,
        successor=successor.astype(np.int32).ravel(),
        probability=np.broadcast_to(probability, successor.shape).ravel(),
        reward=np.broadcast_to(reward, (n, actions)).astype(float).ravel(),
        start=np.full(n, 1 / n),
    )


def lattice(shape, traps=0, timed=False, seed=0):
    """A slippery grid in any dimension, with random rewards."""
    random, n, ways = np.random.default_rng(seed), int(np.prod(shape)), 2 * len(shape)
    steps = np.vstack([np.eye(len(shape), dtype=int), -np.eye(len(shape), dtype=int)])
    cells = np.array(np.unravel_index(np.arange(n), shape))[:, :, None] + steps.T[:, None, :]
    successor = np.ravel_multi_index(cells, shape, mode="clip")[:, None, :].repeat(ways, axis=1)
    stuck = random.choice(n, traps, replace=False)
    successor[stuck] = stuck[:, None, None]
    model = tabulated(successor, 0.7 * np.eye(ways) + 0.3 / ways, random.random((n, 1)))
    return replace(model, duration=random.uniform(0.5, 2, model.n_pairs)) if timed else model


def scattered(n, outcomes, seed=0):
    random = np.random.default_rng(seed)
    probability = random.dirichlet(np.ones(outcomes), (n, 2))
    successor = random.integers(n, size=probability.shape)
    successor[:, 0, 0] = np.roll(np.arange(n), 1)  # so that all states communicate
    return tabulated(successor, probability, random.normal(size=(n, 2)))


def drift_matrix(model):
    """P - I, a row per pair."""
    moves = sparse.csr_array(
        (model.probability, model.successor, model.first_transition), copy=True, shape=(model.n_pairs, model.n_states)
    )
    return moves - sparse.eye_array(model.n_states, format="csr")[model.pair_state]


def linear_program(model):
    """The least g with P g <= g and r - τ g + P h <= h."""
    n, drift = model.n_states, drift_matrix(model)
    time = sparse.diags_array(model.mean_duration) @ sparse.eye_array(n, format="csr")[model.pair_state]
    limits = np.append(np.zeros(model.n_pairs), -model.mean_reward)
    result = linprog(
        np.repeat([1, 0], n),
        sparse.block_array([[drift, None], [-time, drift]]),
        limits,
        bounds=(-1e4, 1e4),
        method="highs-ipm",
    )
    return result.x[:n]


def dense_behaviour(model, policy):
    """Gain and bias from the limit of P's powers, after the change of time that makes an SMDP an MDP."""
    pairs, n = model.first_pair[:-1] + policy, model.n_states
    time = model.mean_duration[pairs]
    generator = drift_matrix(model)[pairs].toarray() / time[:, None]
    limit, rate = np.eye(n) + generator * time.min() / 2, model.mean_reward[pairs] / time
    for _ in range(20):
        limit = limit @ limit
        limit /= limit.sum(axis=1, keepdims=True)
    return limit @ rate, np.linalg.solve(limit - generator, rate - limit @ rate)


def certificate_gap(model, found):
    """How far gain and bias are from solving the optimality equation, which only an optimal gain can."""
    excess = model.mean_reward + drift_matrix(model) @ found.bias - found.gain[model.pair_state] * model.mean_duration
    return np.abs(np.maximum.reduceat(excess, model.first_pair[:-1])).max()


@pytest.mark.parametrize(
    "model",
    [lattice((70, 70)), lattice((17, 17, 17), timed=True), scattered(5000, 4), scattered(5000, 1)],
    ids=["flat", "solid", "random", "deterministic"],
)
def test_optimality_equation(model):
    found = optimal(model)
    assert found.converged and certificate_gap(model, found) <= 3e-6 * found.gain.max()
    earned = policy_gain(model, found.policy)
    assert (found.lower <= earned + 1e-10).all() and (earned <= found.upper + 1e-10).all()


@pytest.mark.slow
@pytest.mark.parametrize("model", [lattice((34, 34), traps=250), lattice((11, 11, 10), 200, timed=True)])
def test_multichain_against_a_linear_program(model):
    found, gain = optimal(model), linear_program(model)
    assert found.converged and np.ptp(gain) > 0.1
    np.testing.assert_allclose(found.gain, gain, atol=1e-5)


@pytest.mark.parametrize("seed", [0, 3])
def test_traps_that_can_be_dodged_for_ages(seed):
    model = lattice((60, 60), traps=30, seed=seed)
    found = optimal(model)
    earned = policy_gain(model, found.policy)
    assert found.converged and (found.lower <= earned + 1e-12).all() and (earned <= found.upper + 1e-12).all()
    assert (drift_matrix(model) @ earned).max() <= 1e-6  # No action leads to more.


@pytest.mark.parametrize("traps", [0, 2])
def test_iterative_evaluation(traps):
    model = scattered(1100, 6)
    successor = np.where(np.arange(len(model.successor)) < 12 * traps, model.pair_state.repeat(6), model.successor)
    model = replace(model, successor=successor.astype(np.int32), duration=np.linspace(1, 2, model.n_pairs))
    policy = np.arange(model.n_states) % 2
    gain, bias = dense_behaviour(model, policy)
    behaviour = evaluate(model, policy)
    assert behaviour.factors is None and behaviour.recurrent_class.max() == max(traps - 1, 0)
    np.testing.assert_allclose(behaviour.gain, gain, atol=1e-8)
    np.testing.assert_allclose(behaviour.bias, bias, atol=1e-6 * np.abs(bias).max())


def test_time_shares_by_iteration():
    model = replace(scattered(1100, 6), duration=np.linspace(1, 2, 2200))
    behaviour, generator = evaluate(model, np.ones(1100, int)), drift_matrix(model)[1::2].toarray()
    balance = np.column_stack([generator[:, 1:] / model.duration[1::2, None], np.ones(1100)])
    assert behaviour.factors is None
    np.testing.assert_allclose(time_shares(behaviour.chain), np.linalg.solve(balance.T, np.eye(1100)[-1]), atol=1e-13)
    assert (behaviour.stationary[behaviour.recurrent_class < 0] == 0).all()


def test_time_shares_are_not_trusted_across_rare_moves():
    successor = np.random.default_rng(0).integers(100, size=(200, 1, 6)) + np.repeat([0, 100], 100)[:, None, None]
    successor[:, 0, 0] = 0
    model = tabulated(successor, [1e-18, 0.2, 0.2, 0.2, 0.2, 0.2], 0.0)
    assert time_shares(evaluate(model, np.zeros(200, int)).chain) is None


def test_a_long_river():
    n = 50_000
    successor = (np.arange(n)[:, None, None] + np.array([[-1, -1, -1], [-1, 0, 1]])).clip(0, n - 1)
    reward = np.zeros((n, 2))
    reward[0, 0], reward[-1, 1] = 0.005, 1
    found = optimal(tabulated(successor, [0.05, 0.6, 0.35], reward))
    assert found.converged and found.lower[0] <= 6 / 7 <= found.upper[0] and found.policy.all()


def test_bias_criterion_in_doubles():
    """Around a ring, staying pays 1 everywhere. Moving on pays 1, but 3 from state 0 and -1 from state 400."""
    n = 800
    reward = np.ones((n, 2))
    reward[0, 1], reward[400, 1] = 3, -1
    successor = (np.arange(n)[:, None, None] + np.array([[0], [1]])) % n
    solution = gb.solve(tabulated(successor, 1.0, reward), "bias")
    states = np.arange(n)
    assert solution.converged
    np.testing.assert_allclose(solution.bias, 2 * ((states == 0) | (states > 400)), atol=1e-9)
    with pytest.raises(gb.InputError, match="up to 600 states"):
        gb.solve(solution.model, "blackwell")


def test_an_acyclic_model_against_backward_induction():
    n, random = 5000, np.random.default_rng(0)
    here = np.arange(n)[:, None, None]
    successor = np.where(here < 50, here, (here - random.integers(1, 200, (n, 2, 2))).clip(0))
    gain = random.normal(size=n)
    found = optimal(tabulated(successor, [0.25, 0.75], gain[:, None]))
    for s in range(50, n):
        gain[s] = (gain[successor[s]] @ [0.25, 0.75]).max()
    assert found.converged and found.iterations == 0
    assert (found.lower <= gain).all() and (gain <= found.upper).all()


@pytest.mark.parametrize("batch", [components.BATCH, 3000, 1])
def test_many_closed_blocks_each_get_their_own_gain(batch, monkeypatch):
    monkeypatch.setattr(components, "BATCH", batch)
    size, count = 100, 60
    parts = [scattered(size, 2, seed) for seed in range(count)]
    successor = np.concatenate([part.successor + size * i for i, part in enumerate(parts)]).reshape(-1, 2, 2)
    probability = np.concatenate([part.probability for part in parts]).reshape(-1, 2, 2)
    found = optimal(tabulated(successor, probability, np.concatenate([part.reward for part in parts]).reshape(-1, 2)))
    alone = [optimal(part) for part in parts]
    gain = np.concatenate([one.gain for one in alone])
    assert found.converged and (found.lower <= gain + 1e-12).all() and (gain <= found.upper + 1e-12).all()
    np.testing.assert_allclose(found.bias, np.concatenate([one.bias for one in alone]), atol=1e-4)


@pytest.mark.parametrize("sign", [1, -1])
def test_shuffled_transient_cycles_against_value_iteration(sign):
    n, random = 3000, np.random.default_rng(0)
    here, order = np.arange(n)[:, None, None], random.permutation(n)
    successor = (here * random.random((n, 2, 3))).astype(int)
    successor[:, :, :1] = here // 5 * 5 + random.integers(5, size=(n, 2, 1))
    successor[:50] = here[:50]
    successor, gain = np.argsort(order)[successor][order], sign * random.uniform(1, 2, n)
    model = tabulated(successor, [0.5, 0.25, 0.25], gain[:, None])
    for _ in range(400):
        gain = (gain[successor] @ [0.5, 0.25, 0.25]).max(axis=1)
    found = optimal(model)
    assert found.converged and found.iterations == 0
    assert (found.lower <= policy_gain(model, found.policy) + 1e-9).all()
    assert (found.lower <= gain + 1e-14).all() and (gain <= found.upper + 1e-14).all()


@pytest.mark.parametrize("shape", ["random", "periodic", "two classes"])
def test_sweeps_give_a_gain_only_where_there_is_one(shape):
    n, random = 120, np.random.default_rng(0)
    half, anywhere = np.arange(n)[:, None, None] // 60, random.integers(n, size=(n, 1, 6))
    side = {"random": anywhere // 60, "periodic": 1 - half, "two classes": half}[shape]
    model = tabulated(60 * side + anywhere % 60, 1 / 6, random.normal(size=(n, 1)))
    model, policy, gain = replace(model, duration=random.uniform(1, 2, n)), np.zeros(n, int), np.empty(n)
    assert by_sweeps(evaluate(model, policy).chain, 1e-10, 0.0, gain) == (shape != "two classes")
    np.testing.assert_allclose(policy_gain(model, policy), dense_behaviour(model, policy)[0], atol=1e-13)


@pytest.mark.parametrize("cycles", [False, True])
def test_iterated_bias_of_classes_and_the_states_that_lead_to_them(cycles):
    n, random = 400, np.random.default_rng(0)
    here, anywhere = np.arange(n)[:, None, None], random.integers(n, size=(n, 1, 4))
    successor = np.where(here < 100, here // 20 * 20 + anywhere % 20, anywhere if cycles else anywhere % here.clip(1))
    order = random.permutation(n)
    model = tabulated(np.argsort(order)[successor][order], [0.1, 0.2, 0.3, 0.4], random.normal(size=(n, 1)))
    model, policy = replace(model, duration=random.uniform(0.5, 2, n)), np.zeros(n, int)
    found = iterated_bias(evaluate(model, policy).chain, None)
    np.testing.assert_allclose(found, dense_behaviour(model, policy)[1], atol=1e-6)


@pytest.mark.parametrize("bridge", [1e-2, 1e-6, 1e-13, 1e-200])
def test_gain_of_two_halves_joined_by_rare_moves(bridge):
    """Every move is a permutation, so all states are equally frequent."""
    half, random = 300, np.random.default_rng(0)
    within = [np.append(random.permutation(half), half + random.permutation(half)) for _ in range(3)]
    successor = np.column_stack([*within, np.roll(np.arange(2 * half), half)])[:, None, :]
    reward = random.random((2 * half, 1)) + (np.arange(2 * half) < half)[:, None]
    model = tabulated(successor, [0.5 - bridge, 0.25, 0.25, bridge], reward)
    gain = policy_gain(model, model.uniform_policy)
    np.testing.assert_allclose(gain, reward.mean(), rtol=1e-10)
    assert (policy_gain(replace(model, reward=1024 * model.reward), model.uniform_policy) == 1024 * gain).all()
