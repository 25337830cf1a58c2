"""Every method with its default hyperparameters, on random models that nothing was tuned on.

python benchmarks/methods.py [METHOD...]

Each core takes one method at a time. docs/method-costs.md explains the columns.
"""

import os
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from dataclasses import replace
from functools import cache
from multiprocessing import get_context
from tempfile import TemporaryDirectory

import numpy as np
from measuring import cpu_seconds, process, random_model, table

import gainbench as gb
from gainbench.catalog import Catalog
from gainbench.catalog.fit import reason_left_out, unmet_need
from gainbench.engine.batch import Batch
from gainbench.engine.features import random_binary
from gainbench.methods import Pairing, agent_class
from gainbench.prediction.task import prediction_task
from gainbench.running import thread_count

SIZES = [10, 100, 1000, 10_000, 100_000]
UNITS = {"trajectory": "step", "generative": "sample", "model": "iteration"}
STEPS, SECONDS = 200_000, 0.5  # a learner's budget, and when it is cut short


@cache
def random_task(states, actions, ragged=False, need=None):
    if need is None:
        return gb.load_task(random_model(states, actions, ragged))
    task = random_task(states, actions, ragged)
    if need == "features":
        return replace(task, features=random_binary(states, size=32, ones=4, seed=0))
    legal = task.model.n_legal[:, None]
    return prediction_task(task.model, target=(np.arange(legal.max()) < legal) / legal)


def learn(entry, task, steps, runs):
    return gb.run(entry.id, task, steps=steps, runs=runs, threads=1, assess=False, checkpoints=1)


class Enough(BaseException):
    """Not an Exception, which the engine would blame on the method."""


def step_cost(entry, task, runs):
    """CPU seconds from the first slice of steps to the last, so without set-up and measuring."""
    pairing, marks = Pairing(entry, task, STEPS), []

    def mark(spent):
        marks.append((time.process_time(), spent))
        if marks[-1][0] - marks[0][0] > SECONDS:
            raise Enough

    every = pairing.runs(pairing.settings({}), [(0, "evaluate", k) for k in range(runs)])
    with suppress(Enough):
        Batch(agent_class(entry), task, every, [STEPS], assess=False, progress=mark).simulate()
    return (marks[-1][0] - marks[0][0]) / sum(spent for _, spent in marks[1:])


def iteration_cost(entry, task):
    """A planner may converge at once, so its set-up and one scoring are included."""
    steps = 2
    gb.run("uniform-random", task, steps=1, runs=1)  # Solve the task before the clock starts.
    while True:
        started = time.process_time()
        spent = learn(entry, task, steps, 1).measures["spent"].item()
        if (seconds := time.process_time() - started) > SECONDS / 4 or spent < steps:
            return seconds / max(spent, 1)
        steps *= 4


def cost(entry, task, runs):
    return iteration_cost(entry, task) if entry.access == "model" else step_cost(entry, task, runs)


def per_run(entry, task):
    """Setting a run up and measuring it once."""
    runs = 10 if entry.access == "model" else 1000
    return cpu_seconds(lambda: learn(entry, task, 2, runs)) / runs


def shown(measure, *arguments):
    try:
        seconds = measure(*arguments)
    except gb.InputError:
        return "refused"
    units = {"s": 1, "ms": 1e-3, "µs": 1e-6, "ns": 1e-9}
    unit = next((unit for unit, size in units.items() if seconds >= size), "ns")
    return f"{seconds / units[unit]:.{1 if seconds < 10 * units[unit] else 0}f} {unit}"


def row(id):
    catalog = Catalog()
    entry = catalog.methods[id]
    smallest = min((e for e in catalog.envs.values() if not reason_left_out(entry, e)), key=lambda e: e.states or 1e9)
    command = [sys.executable, "-m", "gainbench", "run", id, smallest.id, "--steps=100", "--threads=1"]
    (cold, _), (warm, megabytes) = process(command), process(command)

    need = next((need for need in ("target-policy", "features") if need in entry.needs), None)
    tiny, wide, sizes = random_task(10, 2, need=need), random_task(20, 50, True, need), SIZES
    if unmet_need(entry, tiny.offers):  # Options and arms cannot be random.
        tiny, wide, sizes = gb.load_task(smallest.id), None, []
    for task in filter(None, (tiny, wide)):  # Compile.
        with suppress(gb.InputError):
            learn(entry, task, 2, 1)
    large = (random_task(states, 2, need=need) for states in sizes[1:] if states <= 5 * (entry.max_states or states))
    by_size = [shown(cost, entry, task, 8) for task in (tiny, *large)]
    return [
        *(f"`{id}`", UNITS[entry.access], f"{cold:.1f}", f"{warm:.1f}", f"{megabytes:.0f}"),
        shown(per_run, entry, tiny),
        "" if entry.access == "model" else shown(cost, entry, tiny, 1),
        shown(cost, entry, wide, 8) if wide else "",
        *by_size,
        *[""] * (len(SIZES) - len(by_size)),
    ]


def main(ids=()):
    ids = ids or [id for id, entry in Catalog().methods.items() if entry.status == "implemented"]
    header = ["Method", "Unit", "CLI first, s", "Again, s", "MB", "Set-up", "Lone", "Ragged"]
    with TemporaryDirectory() as compile_cache, ProcessPoolExecutor(thread_count(None), get_context("spawn")) as pool:
        os.environ |= {"GAINBENCH_CACHE": compile_cache, "OPENBLAS_NUM_THREADS": "1"}
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        pool.submit(row, "uniform-random").result()  # Compile what all methods share.
        table([*header, *(f"{states:,}" for states in SIZES)], pool.map(row, ids))


if __name__ == "__main__":
    main(sys.argv[1:])
