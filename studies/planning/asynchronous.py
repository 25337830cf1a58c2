from typing import Any

import numpy as np
import pandas as pd

import gainbench as gb
from gainbench.findings import Figure, Findings

from ..summaries import exact

SWEEPS = 100
ERROR = "Error of the gain estimate"
SETTINGS: dict[str, dict[str, Any]] = {
    "relative-vi": {"reference_state": "0"},
    "async-rvi": {},
    "async-rvi-textbook": {},
    "jalali-ferguson-async-vi": {"reference_state": "0", "beta": 0.1},
}


def asynchronous() -> Findings:
    sweeps, task = list(range(1, SWEEPS + 1)), gb.load_task("async-counterexample")
    errors = {}
    for method, params in SETTINGS.items():
        run = gb.run(method, task, params=params, steps=SWEEPS, checkpoints=sweeps, threads=1)
        errors[method] = run.measures["gain_error"][0]
    data = pd.DataFrame(errors, pd.Index(sweeps, name="Sweep")).melt(
        var_name="Method", value_name=ERROR, ignore_index=False
    )
    data[ERROR] = np.maximum(data[ERROR], 1e-9)
    last = {method: error[-1] for method, error in errors.items()}
    return Findings(
        [
            "The chain has three states and no choices, and is irreducible and aperiodic. State 0 is the reference.",
            Figure(
                "Together and in place",
                "A flat end is a method that has met its stopping test. Errors under 1e-9 are drawn there.",
                data.reset_index(),
                "Sweep",
                ERROR,
                "Method",
                log_y=True,
            ),
            f"After {SWEEPS} sweeps the synchronous error is {last['relative-vi']:.2g}. In place it is "
            f"{last['async-rvi']:.2g}, or {last['async-rvi-textbook']:.2g} in the textbook's form. With a separate "
            f"gain estimate, our form of Jalali and Ferguson's cure, it is {last['jalali-ferguson-async-vi']:.2g}.",
        ],
        {
            "synchronous_error": exact(last["relative-vi"]),
            "asynchronous_error": exact(min(last["async-rvi"], last["async-rvi-textbook"])),
        },
    )
