import json
import signal
import subprocess
import sys
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest

import gainbench as gb
from gainbench.model import Outcome, build_model

METHOD = "differential-q-learning"


@pytest.mark.parametrize("method", [METHOD, "rvi-q-learning-ref-pair", "differential-sarsa"])
def test_a_run_is_the_same_whatever_its_neighbours_threads_and_pauses(method):
    def runs(**options):
        return gb.run(method, "garnet-30", steps=10_000, seed=7, **options).runs

    many = runs(runs=43, threads=1)
    pd.testing.assert_frame_equal(runs(runs=43, threads=7, checkpoints=[3, 199, 200, 777]), many, check_exact=True)
    pd.testing.assert_frame_equal(runs(runs=1, checkpoints=1), many[:1], check_exact=True)
    assert many["reward_rate"].nunique() == 43


def test_a_sweep_equals_its_separate_runs():
    settings = [{"alpha": 0.3}, {"alpha": 0.05, "reference_state": "B", "reference_action": "stand"}]
    swept = gb.sweep("rvi-q-learning-ref-pair", "taxicab", settings, steps=3000, runs=3).runs
    for k, params in enumerate(settings):
        alone = gb.run("rvi-q-learning-ref-pair", "taxicab", params=params, steps=3000, runs=3).runs
        assert list(swept[swept["setting"] == k]["reward_rate"]) == list(alone["reward_rate"])


def test_seeds_differ_and_methods_share_random_numbers():
    def earned(method, seed, **params):
        return gb.run(method, "nchain", steps=2000, runs=2, seed=seed, params=params).runs["reward_rate"].tolist()

    assert earned("uniform-random", 0) != earned("uniform-random", 1)
    assert earned("uniform-random", 0) == earned(METHOD, 0, epsilon=1)


@pytest.mark.parametrize("env", ["access-control", "taxicab", "printer-mail", "automobile"])
def test_an_untrained_learner_scores_the_uniform_gain(env):
    result = gb.run(METHOD, env, steps=100, runs=2, params={"alpha": 0})
    assert list(result.runs["greedy_gain"]) == [result.uniform_gain] * 2
    assert list(result.runs["greedy_score"]) == [0, 0]


def test_measures_by_hand_on_a_cycle():
    cycle = build_model([0, 1], lambda s: [0], lambda s, a: [Outcome(1 - s, 1, 2 * s, 1 + 2 * s)], {0: 1})
    run = gb.run("smart", cycle, steps=5, runs=1).runs.iloc[0]
    assert run["reward_rate"] == pytest.approx(4 / 9)  # Rewards 0 2 0 2 0 take the times 1 3 1 3 1.
    assert run["regret"] == pytest.approx(9 * 0.5 - 4)
    assert run["greedy_gain"] == pytest.approx(0.5)
    assert run["gain_error"] == pytest.approx(0.5 - 4 / 9)
    assert np.isnan(run["score"])  # All policies tie.


def test_a_missing_action_is_never_taken():
    rewards = {(0, 0): (1, -1), (1, 0): (0, -3), (1, 1): (1, -2.5)}
    model = build_model(
        [0, 1], lambda s: range(s + 1), lambda s, a: [Outcome(rewards[s, a][0], 1, rewards[s, a][1])], {0: 1}
    )
    result = gb.run(METHOD, model, steps=5000, runs=4)
    assert result.optimal_gain == pytest.approx(-2)
    np.testing.assert_allclose(result.runs[["greedy_gain", "gain_estimate"]], -2, atol=1e-6)


def test_a_diverged_run_stays_in_the_data_and_spares_the_others():
    swept = gb.sweep(METHOD, "access-control", [{"alpha": 50}, {"alpha": 0.05}], steps=20_000, runs=4, threads=1)
    wild, calm = (rows for _, rows in swept.runs.groupby("setting"))
    assert wild["diverged"].all() and not calm["diverged"].any()
    assert list(wild["greedy_gain"]) == list(np.minimum(wild["reward_rate"], swept.uniform_gain))
    assert (wild["score"] <= 0).all() and (calm["score"] > 0.6).all()


def test_the_scout_picks_the_most_visited_state_and_its_steps_are_charged():
    result = gb.run(
        "rvi-q-learning-ref-state", "riverswim-6", steps=50_000, runs=4, checkpoints=[1000], keep_agents=True
    )
    assert {agent.reference_state for agent in result.agents} == {0}
    scouting = result.curves.query("step == 1000")
    uniform = gb.run("uniform-random", "riverswim-6", steps=1000, runs=4).runs
    assert list(scouting["reward_rate"]) == list(uniform["reward_rate"])
    absorbed = gb.run("rvi-q-learning-ref-state", "transient-reference", runs=4, keep_agents=True)
    assert {agent.reference_state for agent in absorbed.agents} == {1}


def test_renaming_a_model_changes_nothing():
    model = gb.load_task("taxicab").model
    first, second = (gb.run(METHOD, replace(model, name=name), steps=500, runs=2).runs for name in "ab")
    pd.testing.assert_frame_equal(first, second)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steps": 10**15}, "steps must be a whole number"),
        ({"runs": 10**9}, "runs must be a whole number"),
        ({"runs": 0}, "runs must be a whole number"),
        ({"steps": 10**11, "runs": 10**5}, "steps times runs"),
        ({"params": {"alpah": 1}}, "Did you mean alpha"),
        ({"params": {"epsilon": 2}}, "epsilon must be a number from 0 to 1"),
        ({"params": {"alpha": "nan"}}, "alpha must be a number"),
    ],
)
def test_bad_requests_are_refused(options, message):
    with pytest.raises(gb.InputError, match=message):
        gb.run(METHOD, "taxicab", **options)


def test_the_plot_shows_the_curves_and_the_optimum():
    result = gb.run(METHOD, "taxicab", steps=2000, runs=3)
    lines = {line.get_label(): line.get_ydata() for line in result.plot().lines}
    assert lines["optimal"][0] == pytest.approx(1588 / 119)
    assert lines["gain of the greedy policy"][-1] == pytest.approx(result.runs["greedy_gain"].mean())


def command(*arguments):
    return subprocess.run([sys.executable, "-m", "gainbench", *arguments], capture_output=True, text=True, check=False)


def test_the_command_agrees_with_python():
    printed = json.loads(command("run", METHOD, "taxicab", "--steps=999", "--runs=1", "--set=eta=0.5", "--json").stdout)
    rate = gb.run(METHOD, "taxicab", steps=999, runs=1, params={"eta": 0.5}).runs["reward_rate"][0]
    assert printed["reward_rate"] == {"mean": rate, "low": None, "high": None}
    assert printed["optimal_gain"] == pytest.approx(1588 / 119)


def test_the_command_explains_a_misspelt_id():
    done = command("run", "diferential-q-learning", "taxicab")
    assert done.returncode == 2
    assert f"Did you mean {METHOD}" in done.stderr and "Traceback" not in done.stderr


@pytest.mark.parametrize("threads", [1, 2])
def test_ctrl_c_ends_a_run_of_hours(threads):
    script = (
        "import signal, gainbench as gb; signal.signal(signal.SIGINT, signal.default_int_handler);"
        f"gb.run('{METHOD}', 'taxicab', steps=10**11, threads={threads}, checkpoints=[10**6],"
        "probe=lambda agent: print(flush=True) or {})"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        try:
            process.stdout.readline()
            process.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in process.communicate(timeout=60)[1]
        finally:
            process.kill()
