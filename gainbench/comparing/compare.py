"""`gb.compare`."""

import os
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from gainbench import limits
from gainbench.catalog import Catalog, MethodEntry
from gainbench.catalog.reading import validate
from gainbench.comparing.comparison import Comparison
from gainbench.engine.task import Task
from gainbench.errors import InputError, whole_number
from gainbench.progress import progress_bar
from gainbench.protocol.settings import Protocol
from gainbench.protocol.tuning import Trial
from gainbench.result import Result
from gainbench.running import thread_count
from gainbench.tasks import TaskLike, load_task


def compare(
    methods: str | Sequence[str],
    envs: TaskLike | Sequence[TaskLike] | Mapping[str, TaskLike],
    *,
    settings: int = 32,
    tuning_runs: int = 5,
    runs: int = 30,
    steps: int | None = None,
    seed: int = 0,
    outside: Iterable[Result] = (),
    threads: int | None = None,
    progress: bool | None = None,
    workspace: str | os.PathLike[str] | None = None,
) -> Comparison:
    """Tune each method on each task with the same budget, then run each winner on fresh seeds.

    envs: task ids, model files or Models; as a mapping, by the names to show.
    settings, tuning_runs: how many settings each method tries on each task, and how often.
    runs: the fresh runs of each winner.
    steps: one budget for all tasks; by default each task's own.
    outside: results of `gb.score`, one for each outside agent and task, to show beside the methods.
    """
    given = {"settings": settings, "tuning_runs": tuning_runs, "runs": runs, "seed": seed}
    protocol = validate(Protocol, given, "compare")
    threads = thread_count(threads)
    entries, tasks = _entries(methods, Catalog(workspace)), _tasks(envs, workspace)
    if entries[0].access != "model":  # One run would give no interval, and so no test.
        whole_number("runs", protocol.runs, 2, limits.MAX_RUNS)
    if steps is not None:
        steps = whole_number("steps", steps, 10, limits.MAX_STEPS)
        tasks = [replace(task, steps=steps, sweeps=steps) for task in tasks]

    # Whatever can be refused is refused before anything runs.
    trials = [Trial(entry, task, protocol, threads) for entry in entries for task in tasks]
    work = whole_number("steps times runs", sum(map(_work, trials)), 1, limits.MAX_TOTAL_STEPS)
    whole_number("settings times tuning runs", protocol.settings * protocol.tuning_runs, 1, limits.MAX_RUNS)
    logged = _matched(list(outside), trials)

    results = {}
    with progress_bar("Tuning and evaluating", work, progress) as advance:
        for trial in trials:
            trial.progress = advance
            cell = trial.tuned()
            chosen = [trial.pairing.settings(cell.params)]
            result = Result(cell.method, trial.task, chosen, seed, cell.checkpoints, cell.measures, [])
            results[cell.method, cell.env] = result
    return Comparison(results | logged, {entry.id: entry for entry in entries}, protocol)


def _entries(methods: str | Sequence[str], catalog: Catalog) -> list[MethodEntry]:
    entries = [catalog.methods[id] for id in _listed(methods)]
    if not entries:
        raise InputError("Name at least one method.")
    if other := next((entry for entry in entries if entry.access != entries[0].access), None):
        raise InputError(
            f"{entries[0].id} has {entries[0].access} access and {other.id} has {other.access} access. "
            "Their budgets count different things, so compare them apart."
        )
    return entries


def _tasks(
    envs: TaskLike | Sequence[TaskLike] | Mapping[str, TaskLike], workspace: str | os.PathLike[str] | None
) -> list[Task]:
    if isinstance(envs, Mapping):
        tasks = [replace(load_task(env, workspace=workspace), name=str(name)) for name, env in envs.items()]
    else:
        tasks = [load_task(env, workspace=workspace) for env in _listed(envs)]
    if not tasks:
        raise InputError("Name at least one task.")
    name, count = Counter(task.name for task in tasks).most_common(1)[0]
    if count > 1:
        raise InputError(f"{count} tasks are named {name}. Rename a file or, in Python, pass a dict of tasks by name.")
    return tasks


def _listed(given: Any) -> list[Any]:
    """One thing or several, without repeated names. A DataFrame is one thing, not the names of its columns."""
    if isinstance(given, str) or not isinstance(given, Iterable) or getattr(given, "ndim", 1) != 1:
        return [given]
    return list({one if isinstance(one, Hashable) else id(one): one for one in given}.values())


def _work(trial: Trial) -> int:
    protocol, tried = trial.protocol, len(trial.candidates) * (len(trial.candidates) > 1)
    return trial.pairing.steps * (tried + 1 if trial.planner else tried * protocol.tuning_runs + protocol.runs)


def _matched(outside: list[Result], trials: list[Trial]) -> dict[tuple[str, str], Result]:
    """An outside agent must have had the same tasks, budgets and number of runs."""
    given = {(result.method, result.task.name): result for result in outside}
    if len(given) < len(outside):
        raise InputError("outside: two results have the same name and task.")
    matched = {}
    for name in dict.fromkeys(result.method for result in outside):
        for trial in trials:
            env, size = trial.task.name, (trial.protocol.runs, trial.pairing.steps)
            if name == trial.entry.id or trial.entry.access != "trajectory":
                raise InputError(f"outside: {name} needs a name of its own, and methods that follow a trajectory.")
            if (result := given.get((name, env))) is None:
                raise InputError(f"outside: {name} has no result on {env}.")
            if (result.runs_each, result.steps) != size:
                raise InputError(
                    f"outside: {name} has {result.runs_each:,} runs of {result.steps:,} steps on {env}, and the "
                    f"methods would have {size[0]:,} of {size[1]:,}. Set `runs` and `steps` to match."
                )
            matched[name, env] = result
    return matched
