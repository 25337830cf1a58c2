"""Every benchmark in turn, each in its own process. docs/performance.md holds the figures.

python benchmarks/all.py        about 20 minutes, on a machine with nothing else to do
"""

import subprocess
import sys
from pathlib import Path

for name in (
    "learners",
    "q_family",
    "tile_coding",
    "methods",
    "scaling",
    "solver",
    "discounting",
    "interfaces",
    "pipeline",
):
    print(f"## {name}\n", flush=True)
    subprocess.run([sys.executable, Path(__file__).with_name(f"{name}.py")], check=True)
