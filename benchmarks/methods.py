"""Every method with its default hyperparameters, on random models that nothing was tuned on.

python benchmarks/methods.py [METHOD...]
"""

import os
import sys
import time
from dataclasses import replace
from functools import cache
from tempfile import TemporaryDirectory

import numpy as np
from measuring import cpu_seconds, process, random_model, table

import gainbench as gb
from gainbench.catalog import Catalog
from gainbench.catalog.fit import reason_left_out, unmet_need
from gainbench.engine.features import random_binary
from gainbench.prediction.task import prediction_task

SIZES = [10, 100, 1000, 10_000, 100_000]
UNITS = {"trajectory": "step", "generative": "sample", "model": "iteration"}


@cache
def random_task(states, actions, ragged=False, need=None):
    if need is None:
        return gb.load_task(random_model(states, actions, ragged))
    task = random_task(states, actions, ragged)
    if need == "features":
        return replace(task, features=random_binary(states, size=32, ones=4, seed=0))
    legal = task.model.n_legal[:, None]
    return prediction_task(task.model, target=(np.arange(legal.max()) < legal) / legal)


def learn(entry, task, steps, runs, **options):
    return gb.run(entry.id, task, steps=steps, runs=runs, threads=1, assess=False, **{"checkpoints": 1} | options)


def cost(entry, task, runs):
    """CPU seconds per unit, from a budget that grows until measuring no longer matters.

    A learner is timed after its first step. A planner may converge at once, so its set-up is included.
    """
    planner = entry.access == "model"
    runs, steps = (1, 2) if planner else (runs, 200)
    learn(entry, task, 2, runs)  # Compile, and build the task's tables.
    while True:
        started = time.process_time()
        result = learn(entry, task, steps, runs, checkpoints=[1, steps], probe=lambda _: {"cpu": time.process_time()})
        first, last = result.measures["cpu"][-1]
        spent = result.measures["spent"][:, -1].sum() if "spent" in result.measures else runs * steps
        if planner and (last - started > 0.1 or spent < steps):
            return (last - started) / spent
        if last - first > 0.05 + 3 * (first - started) or spent < runs * steps:
            return (last - first) / spent
        steps *= 4


def shown(measure, *arguments):
    try:
        seconds = measure(*arguments)
    except gb.InputError:
        return "refused"
    unit, size = next(
        (u, s) for u, s in (("s", 1), ("ms", 1e-3), ("µs", 1e-6), ("ns", 1e-9)) if seconds >= s or s < 1e-8
    )
    return f"{seconds / size:.{1 if seconds < 10 * size else 0}f} {unit}"


def per_run(entry, task):
    """Setting a run up and measuring it once. A planner needs only one run."""
    runs = 10 if entry.access == "model" else 1000
    return cpu_seconds(lambda: learn(entry, task, 2, runs)) / runs


def row(catalog, entry, compile_cache):
    smallest = min((e for e in catalog.envs.values() if not reason_left_out(entry, e)), key=lambda e: e.states or 1e9)
    command = [sys.executable, "-m", "gainbench", "run", entry.id, smallest.id, "--steps=100"]
    environment = os.environ | {"GAINBENCH_CACHE": compile_cache}
    (cold, _), (warm, megabytes) = (process(command, env=environment) for _ in range(2))
    cells = [f"`{entry.id}`", UNITS[entry.access], f"{cold:.1f}", f"{warm:.1f}", f"{megabytes:.0f}"]

    need = next((need for need in ("target-policy", "features") if need in entry.needs), None)
    tiny = random_task(10, 2, need=need)
    if unmet_need(entry, tiny.offers):  # Options and arms cannot be random.
        task = gb.load_task(smallest.id)
        lone, eight = (shown(cost, entry, task, runs) for runs in (1, 8))
        return [*cells, shown(per_run, entry, task), lone, f"{eight} on {smallest.id}", *[""] * len(SIZES)]
    lone, ragged = shown(cost, entry, tiny, 1), shown(cost, entry, random_task(30, 50, True, need), 8)
    by_size = [
        shown(cost, entry, random_task(states, 4, need=need), 8) if states <= 10 * (entry.max_states or states) else ""
        for states in SIZES
    ]
    return [*cells, shown(per_run, entry, tiny), lone, ragged, *by_size]


def main(ids=()):
    catalog = Catalog()
    entries = [catalog.methods[id] for id in ids or catalog.methods if catalog.methods[id].status == "implemented"]
    header = ["Method", "Unit", "CLI first, s", "Again, s", "MB", "Set-up", "Lone", "Ragged"]
    with TemporaryDirectory() as compile_cache:
        row(catalog, catalog.methods["uniform-random"], compile_cache)  # Compile what all methods share.
        table([*header, *(f"{states:,}" for states in SIZES)], (row(catalog, e, compile_cache) for e in entries))


if __name__ == "__main__":
    main(sys.argv[1:])
