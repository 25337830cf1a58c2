import json
from itertools import product
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

import gainbench as gb
from gainbench.bundled.algorithms.planning.charges import evaluation_work
from gainbench.engine.scoring import greedy_policy
from gainbench.exact.evaluation import evaluate, policy_gain
from gainbench.model import Model

MODELS = Path(__file__).parents[1] / "data" / "models"
EXPECTED = json.loads((MODELS / "expected.json").read_text())
SMALL = [name for name in EXPECTED if not name.startswith(("tandem", "riverswim"))]
SWEEPING = ["value-iteration", "relative-vi", "relative-qvi", "relaxed-vi", "ssp-vi", "jalali-ferguson-async-vi"]
FOR_ANY_MODEL = ["howard-pi-multichain", "n-discount-pi", "blackwell-pi", "lp-multichain"]


def plan(method, env, steps=2000, **params):
    return gb.run(method, env, params=params, steps=steps, checkpoints=1, keep_agents=True, threads=1).agents[0]


def deterministic(successors, rewards):
    return Model.from_arrays(np.eye(len(successors))[successors], np.array(rewards, float))


def earns_expected_gain(planner, model, name):
    expected = np.array([EXPECTED[name]["gain"][state] for state in model.states])
    found = policy_gain(model, greedy_policy(model, planner.preferences()))
    return np.abs(found - expected).max() <= 2e-6 * (np.ptp(model.reward) or 1)


@pytest.mark.parametrize("method", [*SWEEPING, *FOR_ANY_MODEL, "howard-pi-unichain", "lp-unichain"])
def test_finds_the_gain_of_gosavis_example(method):
    planner = plan(method, "gosavi-mdp")
    assert planner.converged
    assert planner.gain_estimate() == pytest.approx(10.56, abs=1e-4)
    assert planner.preferences().argmax(axis=1).tolist() == [1, 0]


def test_relative_action_values_solve_the_optimality_equation():
    planner = plan("relative-qvi", "gosavi-mdp", reference_state="0", tolerance=1e-11)
    np.testing.assert_allclose(planner.q, [[2.28, 10.56], [9.16, 6.48]])


@pytest.mark.parametrize("name", SMALL)
@pytest.mark.parametrize("method", FOR_ANY_MODEL[:3])
def test_policy_iteration_solves_every_model_file(method, name):
    model = gb.load_model(MODELS / name)
    planner = plan(method, model)
    assert planner.converged and earns_expected_gain(planner, model, name)


@pytest.mark.parametrize("name", ["riverswim_200.csv", "riverswim_250_no_drift.csv"])
def test_policy_iteration_crosses_a_long_river(name):
    model = gb.load_model(MODELS / name)
    planner = plan("howard-pi-multichain", model)
    assert planner.converged and earns_expected_gain(planner, model, name)


@pytest.mark.parametrize(
    "method", [*SWEEPING, "anchored-vi", "async-rvi", "howard-pi-unichain", "lp-unichain", "lp-multichain"]
)
def test_a_planner_that_reports_convergence_is_right(method):
    solved = 0
    for name in SMALL:
        model = gb.load_model(MODELS / name)
        if model.duration is None or method.startswith(("howard", "lp")):
            planner = plan(method, model)
            assert not planner.converged or earns_expected_gain(planner, model, name), name
            solved += planner.converged
    assert solved


@settings(max_examples=25, derandomize=True, deadline=None)
@given(st.integers(0, 2**32 - 1))
def test_agrees_with_the_best_of_all_policies_on_deterministic_models(seed):
    random = np.random.RandomState(seed)
    successors, rewards = random.randint(4, size=(4, 2)), random.randint(3, size=(4, 2))
    model, states = deterministic(successors, rewards), np.arange(4)

    def value(policy):
        return np.linalg.solve(np.eye(4) - 0.999 * np.eye(4)[successors[states, policy]], rewards[states, policy])

    best = np.max([value(policy) for policy in product(range(2), repeat=4)], axis=0)
    np.testing.assert_allclose(value(plan("blackwell-pi", model).action), best, atol=1e-8)
    for method in ("howard-pi-multichain", "lp-multichain"):
        np.testing.assert_allclose(policy_gain(model, plan(method, model).action), 0.001 * best, atol=0.01)


def test_each_order_breaks_a_tie_that_the_one_before_leaves():
    # From state 0, two paths to state 7 pay (1, 0, 0, 1) and (0, 2, 0, 0): equal in total, the second sooner.
    successors = [[1, 4], [2, 2], [3, 3], [7, 7], [5, 5], [6, 6], [7, 7], [7, 7]]
    model = deterministic(successors, [[1, 0], [0, 0], [0, 0], [1, 1], [2, 2], [0, 0], [0, 0], [0, 0]])
    assert plan("n-discount-pi", model, order=0).gain.tolist() == [0] * 8
    assert plan("n-discount-pi", model, order=-1).action[0] == 0
    assert plan("n-discount-pi", model, order=1).action[0] == plan("blackwell-pi", model).action[0] == 1


@pytest.mark.parametrize("method", ["value-iteration", "relative-vi", "relative-qvi"])
def test_the_span_stays_at_one_on_a_cycle(method):
    planner = plan(method, deterministic([[1], [0]], [[1], [0]]))
    assert not planner.converged and planner.high - planner.low == 1


@pytest.mark.parametrize("method", ["relaxed-vi", "anchored-vi", "ssp-vi", "jalali-ferguson-async-vi"])
def test_a_cycle_is_no_obstacle_to_the_others(method):
    planner = plan(method, deterministic([[1], [0]], [[1], [0]]), tolerance=1e-3)
    assert planner.converged and planner.gain == pytest.approx(0.5, abs=1e-3)


@pytest.mark.parametrize(
    ("method", "form", "factor"), [("async-rvi", "a", 1.5724), ("async-rvi-textbook", "b", 1.9512)]
)
def test_updates_in_place_grow_by_the_sweeps_largest_eigenvalue(method, form, factor):
    env = f"async-counterexample-{form}"
    early, late = (np.abs(plan(method, env, steps).v).max() for steps in (60, 61))
    assert late / early == pytest.approx(factor, abs=1e-4)
    end = gb.run(method, env, steps=10_000, threads=1).runs.iloc[0]
    assert end["diverged"] and not end["converged"] and end["spent"] < 10_000


@pytest.mark.parametrize("method", ["ssp-vi", "jalali-ferguson-async-vi"])
@pytest.mark.parametrize("beta", [50, 1e300, np.inf])
def test_overflow_is_not_convergence(method, beta):
    end = gb.run(method, "taxicab", params={"beta": beta}, threads=1).runs.iloc[0]
    assert end["diverged"] and not end["converged"]


@pytest.mark.parametrize("method", SWEEPING)
def test_a_gain_estimate_has_settled_at_convergence(method):
    # Every state can pay 1, so the span of Tv - v is 0 at the first sweep.
    planner = plan(method, deterministic([[0, 1], [1, 0]], [[0, 1], [0, 1]]))
    assert planner.converged and planner.gain_estimate() == pytest.approx(1, abs=2e-6)


def test_a_singular_system_halts_the_unichain_form():
    planner = plan("howard-pi-unichain", "puterman-multichain")
    assert planner.halted and not planner.converged and planner.spent == 1


def test_backups_count_pairs():
    pairs = gb.load_task("taxicab").model.n_pairs
    assert plan("value-iteration", "taxicab", steps=3).backups == 3 * pairs
    assert plan("relative-vi", "taxicab", steps=3).backups == 4 * pairs  # and a walk to find the reference


@pytest.mark.parametrize(
    "method", ["lp-unichain", "lp-multichain", "ortner-aggregation", "blackwell-pi", "exact-policy-gradient"]
)
def test_a_model_too_large_is_refused(method):
    model = Model.from_arrays([sparse.eye_array(20_000)] * 2, np.tile([0, 1], (20_000, 1)), axes="action-state")
    with pytest.raises(gb.InputError, match="up to"):
        plan(method, model)


def test_a_dense_evaluation_costs_a_third_of_the_cube():
    model = gb.load_task("random-mdp", states=90).model
    assert evaluation_work(evaluate(model, np.zeros(90, int))) == pytest.approx(90**3 / 3, rel=0.15)


def test_the_default_reference_is_not_a_state_that_is_left_at_once():
    assert plan("ssp-vi", deterministic([[1, 1], [1, 1]], [[0, 0], [1, 2]])).reference_state == 1
