"""`gb.run` and `gb.sweep`."""

import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from gainbench import limits
from gainbench.catalog import Catalog
from gainbench.checkpoints import schedule
from gainbench.engine.batch import Batch
from gainbench.errors import InputError, whole_number
from gainbench.methods import Pairing, agent_class
from gainbench.progress import progress_bar
from gainbench.result import Result
from gainbench.tasks import TaskLike, load_task


def run(method: str, env: TaskLike, *, params: Mapping[str, Any] | None = None, **options: Any) -> Result:
    """Run a catalogued method on a task id, a model file or a Model, and score it against the exact optimum.

    `params` are hyperparameters in the task's own units. The options are those of `sweep`: steps, runs,
    seed, threads, checkpoints and more.
    """
    return sweep(method, env, [{} if params is None else params], **options)


def sweep(
    method: str,
    env: TaskLike,
    settings: Sequence[Mapping[str, Any]],
    *,
    steps: int | None = None,
    runs: int | None = None,
    seed: int = 0,
    threads: int | None = None,
    checkpoints: int | Sequence[int] = 20,
    assess: bool = True,
    probe: Callable[[Any], Mapping[str, float]] | None = None,
    keep_agents: bool = False,
    plain: bool = False,
    progress: bool | None = None,
    workspace: str | os.PathLike[str] | None = None,
) -> Result:
    """Run a method under each of several settings, on the same random numbers.

    steps: each run's budget; by default the task's.
    runs: per setting; by default 30, or 1 for a planner. Run k is the same whatever else is run.
    threads: by default one per core. Results do not depend on it.
    checkpoints: how many evenly spaced points the curves have, or the steps themselves.
    assess: False skips the exact gain of each policy, which on large models costs more than learning.
    probe: a function of the agent that returns further columns, called at every checkpoint.
    keep_agents: keep each run's final agent, with its tables, in `Result.agents`.
    plain: run the method as plain Python, where a debugger works. The trajectory is the same.
    """
    entry = Catalog(workspace).methods[method]
    if not isinstance(settings, Sequence):
        raise InputError(f"settings must be a list of dicts, one for each setting; got {type(settings).__name__}.")
    if not (probe is None or callable(probe)):
        raise InputError(f"probe must be a function of the agent; got {type(probe).__name__}.")
    planner = entry.access == "model"
    runs = whole_number("runs", (1 if planner else 30) if runs is None else runs, 1, limits.MAX_RUNS)
    total = whole_number("the number of runs over all settings", runs * len(settings), 1, limits.MAX_RUNS)
    threads = thread_count(threads)
    seed = whole_number("seed", seed, 0, 2**64)
    task = load_task(env, workspace=workspace)
    steps = whole_number("steps", entry.budget(task) if steps is None else steps, 1, limits.MAX_STEPS)
    points = schedule(steps, checkpoints, geometric=planner)
    whole_number("steps times runs", steps * total, 1, limits.MAX_TOTAL_STEPS)
    whole_number("runs times checkpoints", total * len(points), 1, limits.MAX_CURVE_ROWS)

    pairing = Pairing(entry, task, steps)
    chosen = [pairing.settings(params) for params in settings]
    names = [(seed, "evaluate", k) for k in range(runs)]
    every = [one for setting in chosen for one in pairing.runs(setting, names)]
    agents: dict[int, Any] | None = {} if keep_agents else None
    with progress_bar(f"{method} on {task.name}", steps * total, progress) as advance:
        batch = Batch(agent_class(entry), task, every, points, assess, plain, probe, advance, agents)
        measures = batch.simulate(threads)
    kept = [agents[row] for row in range(total)] if agents else []
    return Result(method, task, chosen, seed, points, measures, kept)


def thread_count(threads: int | None) -> int:
    """By default, one per core."""
    if threads is None:
        threads = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return whole_number("threads", threads, 1, limits.MAX_THREADS)
