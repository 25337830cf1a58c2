"""`snakemake` in a scratch workspace: a whole preset cold, and then a few methods at ten times the runs.

python benchmarks/pipeline.py [PRESET]        default smoke
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import cells, process, table

FEW = "methods=differential-q-learning,r-learning,rvi-q-learning-mean"
PRESETS = """
format: 1
presets:
  runs-3: {protocol: {settings: 1, tuning_runs: 1, runs: 3, budget: 0.1}, tasks: ranked}
  runs-30: {protocol: {settings: 8, tuning_runs: 2, runs: 30, budget: 0.1}, tasks: ranked}
  runs-300: {protocol: {settings: 80, tuning_runs: 2, runs: 300, budget: 0.1}, tasks: ranked}
"""


def stages(folder, preset, *filters):
    environment = os.environ | {"GAINBENCH_CACHE": str(Path(folder, ".cache"))}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    whole, step = ["snakemake", "--config", f"preset={preset}", *filters], "gainbench.pipeline"
    commands = whole, whole, [step, "collect", preset], [step, "render", preset]
    taken = (process([sys.executable, "-m", *command], cwd=folder, env=environment) for command in commands)
    return ["{} s, {} MB".format(*cells(*one)) for one in taken]


def main(preset="smoke"):
    with TemporaryDirectory() as folder:
        process([sys.executable, "-m", "gainbench", "init", folder])
        rows = [[f"{preset}, cold", *stages(folder, preset)]]
        Path(folder, "gainbench.yaml").write_text(PRESETS)
        stages(folder, "runs-3", FEW)  # Compile for every task.
        rows += [[f"three methods, {runs} runs", *stages(folder, f"runs-{runs}", FEW)] for runs in (30, 300)]
    table(["`snakemake`", "Whole", "Nothing to do", "Tables alone", "Statistics, figures and pages alone"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
