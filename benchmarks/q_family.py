"""Every one-step tabular Q-learner against Differential Q-learning, per step.

python benchmarks/q_family.py

A method's 8 runs have 8 settings from its search, so that its schedules are at work.
"""

import time

import numpy as np
from measuring import in_turns, learning_models, table

import gainbench as gb
from gainbench.catalog import Catalog
from gainbench.methods import Pairing
from gainbench.protocol.search import candidates

BASE, RUNS, STEPS, ROUNDS = "differential-q-learning", 8, 300_000, 7


def is_one_step_tabular(entry):
    kind = entry.status, entry.access, entry.taxonomy.scheme, entry.taxonomy.representation, entry.cost
    plain = set(entry.needs) <= {"finite", "unit-time"}
    return plain and kind == ("implemented", "trajectory", "value-iteration", "tabular", "light")


def nanoseconds(entry, task):
    pairing = Pairing(entry, task, STEPS)
    settings = [pairing.params(one) for one in (candidates(entry.hyperparameters, RUNS) * RUNS)[:RUNS]]
    options = {"runs": 1, "threads": 1, "assess": False, "probe": lambda _: {"cpu": time.process_time()}}
    result = gb.sweep(entry.id, task, settings, steps=STEPS, checkpoints=[STEPS // 4, STEPS], **options)
    return np.diff(result.measures["cpu"][-1])[0] / (0.75 * STEPS * RUNS) * 1e9


def main():
    catalog = Catalog()
    tasks = {name: gb.load_task(model) for name, model in learning_models().items()}

    def cell(entry, task):
        own, base = in_turns(lambda each: nanoseconds(each, task), (entry, catalog.methods[BASE]), ROUNDS)
        return f"{np.median(own):.1f} ({np.median(own / base):.2f}×)"

    entries = filter(is_one_step_tabular, catalog.methods.values())
    table(["CPU ns per step", *tasks], ([f"`{e.id}`", *(cell(e, task) for task in tasks.values())] for e in entries))


if __name__ == "__main__":
    main()
