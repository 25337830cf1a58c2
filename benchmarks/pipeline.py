"""`snakemake` in a scratch workspace: a whole preset cold, and then a few methods at ten times the runs.

python benchmarks/pipeline.py [PRESET]        default smoke
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from measuring import cells, process, table

FEW = "methods=differential-q-learning,r-learning,bhatnagar-ac1,politex"
PRESETS = """
format: 1
presets:
  runs-100: {protocol: {settings: 8, tuning_runs: 2, runs: 100, budget: 0.1}, tasks: ranked}
  runs-1000: {protocol: {settings: 80, tuning_runs: 2, runs: 1000, budget: 0.1}, tasks: ranked}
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
        rows += [[f"four methods, {runs:,} runs", *stages(folder, f"runs-{runs}", FEW)] for runs in (100, 1000)]
    table(["`snakemake`", "Whole", "Nothing to do", "Tables alone", "Statistics, figures and pages alone"], rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
