"""How `gb.run` scales with actions, states, runs, threads and steps, on models that nothing was tuned on.

python benchmarks/scaling.py
"""

import sys
import time
from functools import partial

import numpy as np
from measuring import cpu_seconds, in_turns, process, random_model, slope, table

import gainbench as gb

METHOD = "differential-q-learning"
SHAPES = [(10, 2), (100, 3), (100, 8), (100, 20), (100, 50), (1000, 4), (10_000, 4), (100_000, 4), (100_000, 20)]


def learner(task, runs, **options):
    options = {"runs": runs, "threads": 1, "checkpoints": 1, "assess": False} | options
    return lambda steps: gb.run(METHOD, task, steps=steps, **options)


def shape_row(states, actions, ragged=False):
    task = gb.load_task(random_model(states, actions, ragged))
    learner(gb.load_task(random_model(10, actions)), 1, assess=True)(10)  # Load the compiled code.
    first = cpu_seconds(lambda: learner(task, 1)(10))
    costs = [f"{slope(learner(task, runs), 8_000_000 // runs) / runs * 1e9:.1f}" for runs in (1, 8)]
    bare, scored = (cpu_seconds(lambda on=on: learner(task, 8, assess=on)(20 * states)) for on in (False, True))
    shape = [f"{states:,}", f"1 to {actions}" if ragged else actions]
    return [*shape, *costs, f"{first * 1e3:,.0f}", f"{max(scored - bare, 0) / 8 * 1e3:,.2f}"]


def wall(learn, steps):
    started = time.perf_counter()
    learn(steps)
    return time.perf_counter() - started


def main():
    header = ["States", "Actions", "ns a step, 1 run", "8 runs", "Set-up and optimum, ms", "Scoring a policy, ms"]
    table(header, (shape_row(*shape) for shape in [*SHAPES, (100, 7, True), (100, 50, True)]))

    task = gb.load_task("access-control")
    rows = []
    for runs, steps, checkpoints in ((32, 5_000_000, 20), (1000, 80_000, 1), (1000, 80_000, 20), (10_000, 8000, 1)):
        learn = [learner(task, runs, threads=n, checkpoints=checkpoints, assess=True) for n in (1, 2)]
        one, two = in_turns(partial(wall, steps=steps), learn, rounds=7)
        times = [f"{np.median(one):.2f}", f"{np.median(two):.2f}", f"{np.median(one / two):.2f}×"]
        rows.append([f"{runs:,} × {steps:,}", checkpoints, *times])
    table(["Runs × steps, Access-Control", "Checkpoints", "1 thread, s", "2 threads, s", "Speed-up"], rows)

    command = [sys.executable, "-m", "gainbench", "run", METHOD, "access-control", "--runs=8"]
    peaks = ([f"{steps:,}", f"{process([*command, f'--steps={steps}'])[1]:.0f}"] for steps in (10**4, 10**6, 10**8))
    table(["Steps", "Peak memory, MB"], peaks)


if __name__ == "__main__":
    main()
