"""Whole processes as a user starts them: the CLI and Python scripts, cold and warm.

python benchmarks/interfaces.py
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import cells, process, random_model, table

GAINBENCH = [sys.executable, "-m", "gainbench"]
SWEEP = """
import gainbench as gb
model = gb.load_task("access-control-wan").model
settings = [
    {"reference_state": state, "reference_action": action, "alpha": 0.4 / 4**k}
    for state in model.states for action in model.actions for k in range(5)
]
gb.sweep("rvi-q-learning-ref-pair", model, settings, steps=80_000, runs=30, checkpoints=1, assess=False).runs
"""
COMMANDS = {
    "`gainbench --help`": [*GAINBENCH, "--help"],
    "`gainbench list methods`": [*GAINBENCH, "list", "methods"],
    "`gainbench run`, Access-Control, 30 × 80,000": [*GAINBENCH, "run", "differential-q-learning", "access-control"],
    "`gainbench solve`, a file of 300 rows": [*GAINBENCH, "solve", "small.csv", "--json"],
    "`gainbench solve`, a file of 100,000 rows": [*GAINBENCH, "solve", "medium.csv", "--json"],
    "`gainbench solve`, a file of 1,000,000 rows": [*GAINBENCH, "solve", "large.csv", "--json"],
    "`gainbench discount`, Access-Control": [*GAINBENCH, "discount", "access-control"],
    "Wan et al.'s sweep, 88 × 5 × 30 × 80,000": [sys.executable, "-c", SWEEP],
}


def main():
    with TemporaryDirectory() as folder:
        for name, states in (("small", 15), ("medium", 5000), ("large", 50_000)):
            random_model(states, 4).to_frame().to_csv(Path(folder, f"{name}.csv"), index=False)

        def measure(command, cache):
            environment = os.environ | {"GAINBENCH_CACHE": str(Path(folder, ".caches", cache))}
            environment.pop("PYTHONDONTWRITEBYTECODE", None)
            return process(command, cwd=folder, env=environment)

        rows = (
            [name, f"{measure(command, str(k))[0]:.2f}", *cells(*min(measure(command, str(k)) for _ in range(3)))]
            for k, (name, command) in enumerate(COMMANDS.items())
        )
        table(["Command", "Cold, s", "Warm, s", "Peak, MB"], rows)


if __name__ == "__main__":
    main()
