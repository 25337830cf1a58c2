"""Approximate methods against their tabular twins, finite differences and exact solutions."""

import numpy as np
import pytest

import gainbench as gb
from gainbench.bundled.algorithms.approximate.network import Network
from gainbench.catalog import Catalog
from gainbench.engine.features import from_matrix
from gainbench.engine.task import Task
from gainbench.errors import InputError
from gainbench.exact.optimum import optimal
from gainbench.model import Model

METHODS = Catalog().methods
TWINS = [
    (entry.id, twin)
    for entry in METHODS.values()
    for twin, condition in entry.equivalent_to.items()
    if "algorithms/approximate/" in str(entry.pointers()) and condition == "with one-hot features"
]


def test_every_linear_method_has_a_twin():
    linear = [e.id for e in METHODS.values() if "approximate/" in str(e.pointers()) and "x(s, a)" in e.update[0]]
    assert len(linear) >= 9 and sorted(linear) == sorted(method for method, _ in TWINS)


@pytest.mark.parametrize(("method", "twin"), TWINS)
def test_one_hot_features_reproduce_the_tabular_run(method, twin):
    env = "maintenance" if "unit-time" not in METHODS[method].needs else "taxicab"
    ours, theirs = (gb.run(one, env, steps=3000, runs=3, threads=1, keep_agents=True) for one in (method, twin))
    for name, values in theirs.measures.items():
        np.testing.assert_array_equal(ours.measures[name], values, err_msg=name)
    np.testing.assert_array_equal(ours.agents[0].preferences(), theirs.agents[0].q)


@pytest.mark.parametrize(
    ("method", "reference", "plain"),
    [("semi-gradient-rvi-q", "rvi-q-learning-ref-state", False), ("kernel-adp", "kernel-adp", True)],
)
def test_blocks_of_a_long_row_ignore_illegal_actions(method, reference, plain):
    # Rewards are negative, so the 0 of a padded weight would win a maximum.
    random, legal = np.random.RandomState(0), np.arange(11) < np.array([[11], [1], [8], [9]])
    model = Model.from_arrays(random.dirichlet(np.ones(4), legal.shape), -random.rand(*legal.shape), legal=legal)
    options = {"steps": 600, "runs": 2, "threads": 1}
    ours, theirs = gb.run(method, model, **options), gb.run(reference, model, plain=plain, **options)
    for name, values in theirs.measures.items():
        np.testing.assert_allclose(ours.measures[name], values, atol=1e-12, err_msg=name)


def test_a_step_moves_a_value_by_alpha_delta_whatever_the_tilings():
    for tilings in (1, 4, 32):
        task = gb.load_task("mountain-car", tilings=tilings)
        params = {"alpha": 0.25, "eta": 0.5, "initial_gain": 2}
        options = {"params": params, "steps": 1, "runs": 1, "plain": True, "assess": False, "keep_agents": True}
        agent = gb.run("linear-differential-q-learning", task, **options).agents[0]
        assert agent.preferences()[0, :3].sum() == pytest.approx(-0.5) and agent.gain == 1.75


def test_the_reference_outlives_its_row():
    def reference(agent):
        return {"tiles": float(agent.reference.index.sum()), "rows": float(agent.features.index.sum())}

    options = {"steps": 400, "runs": 1, "plain": True, "assess": False, "probe": reference}
    measures = gb.run("semi-gradient-rvi-q", "puckworld", **options).measures
    assert len(set(measures["tiles"][0])) == 1 and measures["tiles"].all() and len(set(measures["rows"][0])) > 5


@pytest.mark.parametrize("seed", range(3))
def test_the_networks_gradient_equals_finite_differences(seed):
    random = np.random.RandomState(seed)
    network = Network(from_matrix(random.normal(size=(3, 4)) * (random.rand(3, 4) < 0.8)), 5, 2, 1.0, seed)
    network.inner[...] = random.normal(size=network.inner.shape)
    network.forward(2)
    np.testing.assert_allclose([network.output(2, a) for a in range(2)], network.outputs()[2])
    layers, slopes = (network.inner, network.outer), []
    for layer in layers:
        slopes.append(np.zeros(layer.shape))
        for place in np.ndindex(layer.shape):
            for move, sign in ((1e-6, 1), (-2e-6, -1), (1e-6, 0)):
                layer[place] += move
                slopes[-1][place] += sign * network.outputs()[2, 1] / 2e-6
    before = [layer.copy() for layer in layers]
    network.backward(2, 1, 1.0, 1.0)
    for layer, old, slope in zip(layers, before, slopes, strict=True):
        assert np.abs(slope).max() > 0.01
        np.testing.assert_allclose(layer - old, slope, atol=1e-7)


def test_the_kernel_method_solves_the_model_of_its_samples():
    task = gb.load_task("garnet-30-features")
    agent = gb.run("kernel-adp", task, params={"samples": 60, "sweeps": 300}, steps=400, runs=1, keep_agents=True)
    agent = agent.agents[0]
    phi = agent.points.apply(np.eye(task.features.size))
    weights = (phi[1:] @ phi[:-1].T)[:, None, :] * (agent.taken[:-1] == np.arange(4)[:, None])
    weights /= weights.sum(axis=2, keepdims=True)
    optimum = optimal(Model.from_arrays(weights, weights @ agent.rewards[:-1]))
    assert agent.gain == pytest.approx(optimum.gain[0], abs=1e-8)
    np.testing.assert_allclose(agent.bias[1:] - agent.bias[1], optimum.bias - optimum.bias[0], atol=1e-7)


def test_the_kernel_method_backs_up_legal_actions_only():
    # The states alternate and look alike. Only the first has the action that pays 1, so the gain is 1/2.
    moves = np.array([[[0, 1], [0, 1]], [[1, 0], [1, 0]]])
    model = Model.from_arrays(moves, np.array([[0, 1], [0, 0]]), legal=np.array([[True, True], [True, False]]))
    task = Task("alternating", model, from_matrix(np.ones((2, 1))))
    options = {"steps": 100, "runs": 1, "plain": True, "keep_agents": True}
    agent = gb.run("kernel-adp", task, params={"samples": 40, "sweeps": 1}, **options).agents[0]
    assert agent.gain == pytest.approx(0.5)


def test_the_kernel_method_refuses_negative_features():
    with pytest.raises(InputError, match="never negative"):
        gb.run("kernel-adp", gb.load_task("four-rooms-tiles", features="fourier"), runs=1)


def aggregate(env, diameter):
    return gb.run("ortner-aggregation", env, params={"diameter": diameter}, keep_agents=True)


@pytest.mark.parametrize("env", ["access-control", "taxicab"])
def test_aggregation_at_diameter_zero_is_exact(env):
    assert aggregate(env, 0).measures["greedy_score"][0, -1] == pytest.approx(1)


def test_aggregation_merges_near_copies_and_no_others():
    random = np.random.RandomState(0)
    chances, rewards = random.dirichlet(np.full(12, 0.3), (4, 2)), random.rand(4, 2)
    copies = np.tile(np.arange(4), 3)
    model = Model.from_arrays(chances[copies], rewards[copies] + 1e-3 * random.rand(12, 2))
    result = aggregate(Task("copies", model), 0.01)
    assert result.agents[0].block.tolist() == copies.tolist()
    assert result.measures["greedy_gain"][0, -1] == pytest.approx(result.optimal_gain, abs=1e-3)


def test_aggregation_does_not_take_tiny_rewards_for_divergence():
    model = Model.from_arrays(np.full((2, 2, 2), 0.5), 1e-12 * np.eye(2))
    assert aggregate(Task("tiny", model), 0).measures["greedy_score"][0, -1] == pytest.approx(1)
