"""`gb.score`: the runs of an agent that gainbench did not run, measured as its own methods are."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from gainbench.arrays import Floats
from gainbench.checkpoints import schedule
from gainbench.continuous.task import FRESH_RUNS, GREEDY_STEPS
from gainbench.engine.random import stream_key
from gainbench.engine.task import Task
from gainbench.errors import InputError
from gainbench.exact.evaluation import start_gain
from gainbench.exact.policy_files import read_policy
from gainbench.protocol.tuning import CHECKPOINTS
from gainbench.result import Result
from gainbench.tasks import TaskLike, load_task
lazy from gainbench.gym.environment import TaskEnv


def score(
    name: str,
    env: TaskLike,
    rewards: ArrayLike,
    *,
    durations: ArrayLike | None = None,
    policies: Sequence[Any] | None = None,
    workspace: str | os.PathLike[str] | None = None,
) -> Result:
    """Score logged runs. The result is like that of `gb.run`, and `gb.compare` takes it under `outside`.

    rewards: [runs, steps], every reward from the first step of learning on.
    durations: the same shape, from `info["duration"]`; needed on a semi-Markov task.
    policies: each run's final policy, as a function from an observation to an action. On a finite task it may also
        be an array of actions by state, probabilities [states, actions], a mapping by label, or a policy file.
    """
    task = load_task(env, workspace=workspace)
    if "target-policy" in task.offers:
        raise InputError(f"{task.name} is a prediction task, on which rewards and policies are not scored.")
    earned = _log("rewards", rewards)
    if durations is None and "unit-time" not in task.offers:
        raise InputError(f"{task.name} is semi-Markov, so a reward rate needs `durations`: log info['duration'].")
    points = schedule(earned.shape[1], CHECKPOINTS)
    elapsed = np.broadcast_to(1.0, earned.shape) if durations is None else _log("durations", durations)
    if elapsed.shape != earned.shape or elapsed.min() < 0:
        raise InputError(f"durations must have the shape of rewards, {earned.shape}, and not be negative.")
    shape, starts = (len(earned), len(points)), [0, *points[:-1]]
    measures = {
        "earned": np.add.reduceat(earned, starts, axis=1).cumsum(axis=1),
        "elapsed": np.add.reduceat(elapsed, starts, axis=1).cumsum(axis=1),
        "diverged": np.zeros(shape),
        "gain_estimate": np.full(shape, np.nan),
        "greedy_gain": np.full(shape, np.nan),
    }
    if policies is not None:
        if isinstance(policies, str | Mapping) or not hasattr(policies, "__len__") or len(policies) != len(earned):
            raise InputError(f"policies must be a list with one policy for each of the {len(earned)} run(s).")
        measures["greedy_gain"][:, -1] = [_gain(task, policy, run) for run, policy in enumerate(policies)]
    with np.errstate(all="ignore"):
        return Result(name, task, [{}], None, points, task.scorer.derive(measures), [])


def _log(name: str, values: ArrayLike) -> Floats:
    try:
        log = np.atleast_2d(np.asarray_chkfinite(values, dtype=float))
    except TypeError, ValueError:
        log = np.empty(0)
    if log.ndim != 2 or not log.size:
        raise InputError(f"{name} must be finite numbers [runs, steps], with the same number of steps in each run.")
    return log


def _gain(task: Task, policy: Any, run: int) -> float:
    if task.finite is None:
        return _simulated_gain(task, policy, run)
    model = task.model
    if isinstance(policy, str | os.PathLike) or hasattr(policy, "items"):
        return start_gain(model, read_policy(model, policy))
    table = np.asarray([policy(state) for state in range(model.n_states)] if callable(policy) else policy)
    actions = np.arange(model.n_legal.max())
    if table.shape == (model.n_states,) and np.isin(table, actions).all():
        table = (table[:, None] == actions).astype(float)
    shaped = table.shape == (model.n_states, len(actions)) and table.dtype.kind in "biuf"
    if not (shaped and table.min() >= 0 and np.allclose(table.sum(axis=1), 1, atol=1e-5)):
        raise InputError(
            f"policies[{run}]: expected an action from 0 to {actions[-1]}, or {len(actions)} probabilities that sum "
            f"to 1, for each of {model.n_states:,} states."
        )
    # An illegal action counts as the one that the Gymnasium environment takes in its place.
    pairs = model.first_pair[:-1, None] + actions % model.n_legal[:, None]
    chances = table / table.sum(axis=1, keepdims=True, dtype=float)
    return start_gain(model, np.bincount(pairs.ravel(), chances.ravel()))


def _simulated_gain(task: Task, policy: Any, run: int) -> float:
    if not callable(policy):
        raise InputError(f"policies[{run}]: on a continuous task, a policy is a function of the observation.")
    env, earned = TaskEnv(task), 0.0
    for fresh in range(FRESH_RUNS):
        observation, _ = env.reset(seed=stream_key("outside", run, fresh))
        for _ in range(GREEDY_STEPS):
            observation, reward, *_ = env.step(policy(observation))
            earned += reward
    return earned / (FRESH_RUNS * GREEDY_STEPS)
