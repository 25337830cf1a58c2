"""The command behind every rule of the Snakefile."""

import gc
import sys
from argparse import ArgumentParser
from multiprocessing.connection import Connection
from pathlib import Path

from gainbench.catalog import Catalog
from gainbench.errors import InputError
from gainbench.pipeline.layout import Layout
from gainbench.pipeline.workers import INTERRUPTED
lazy from gainbench.pipeline import collect, reference
lazy from gainbench.pipeline.compute import work


def main() -> int:
    parser = ArgumentParser(prog="python -m gainbench.pipeline", description=__doc__)
    parser.add_argument("step", choices=["work", "collect", "render", "verify", "reference"])
    parser.add_argument("preset")
    parser.add_argument("--pipe", type=int, help="the file descriptor on which `work` gets its jobs")
    given = parser.parse_args()
    gc.set_threshold(50_000)  # By default, collecting takes a tenth of the time to compile or to draw.
    layout = Layout(Catalog(Path.cwd()), given.preset)
    if given.step == "work":
        return 0 if work(layout, Connection(given.pipe)) else 1

    steps = {
        "collect": collect.collect,
        "render": collect.render,
        "verify": reference.verify,
        "reference": reference.record,
    }
    steps[given.step](layout)
    return 0


try:
    sys.exit(main())
except (InputError, OSError) as error:
    sys.exit(f"gainbench: {error}")
except KeyboardInterrupt:
    sys.exit(INTERRUPTED)
