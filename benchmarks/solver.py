"""gainbench's solver beside Storm's long-run average, both to 1e-6. Prints a Markdown table.

    python benchmarks/solver.py [CASE_PREFIX ...] [--timeout SECONDS] [--no-storm]

Times are CPU seconds for the solve alone, each in a process of its own, with the model built and the code
compiled. For both solvers, a time under 2 s is the best of three. Storm computes the gain. "Bounds" is `gb.solve`:
the gain, its bounds and a policy; "with bias" adds that policy's bias. Memory is the peak of our process,
building the model included.
"""

import argparse
import json
import os
import resource
import signal
import subprocess
import sys
import time
from collections.abc import Callable
from statistics import geometric_mean
from typing import Any

import numpy as np
import solver_models as models
lazy import stormpy
lazy from scipy import sparse

import gainbench as gb
from gainbench.model import Model


def ours(model: Model) -> dict[str, Any]:
    # Between them, these reach every compiled function.
    large = models.tandem(70), models.trap_grid(70), models.islands(6000), models.stages(5000)
    for small in *large, models.river(100), models.garnet(5000, 2, 2):
        assert gb.solve(small).arrays.bias.any()
    return quickest(lambda: solve_once(model))


def quickest(solve: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """The first touch of fresh memory can cost more than a short solve, so that is taken three times."""
    first = solve()
    return first if first["seconds"] > 2 else min([first, solve(), solve()], key=lambda result: result["seconds"])


def solve_once(model: Model) -> dict[str, Any]:
    start = time.process_time()
    result = gb.solve(model).arrays
    middle = time.process_time()
    assert np.isfinite(result.bias).all()
    return {
        "bounds": middle - start,
        "seconds": time.process_time() - start,
        "gain": result.gain[-1],
        "converged": result.converged,
        "gigabytes": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6,
    }


def storm(model: Model, timeout: float) -> dict[str, Any]:
    shape = model.n_pairs, model.n_states
    moves = sparse.csr_array((model.probability, model.successor, model.first_transition), shape, copy=True)
    moves.sum_duplicates()
    builder = stormpy.datastructures.SparseMatrixBuilder(*shape, moves.nnz, True, True, model.n_states)
    for s in range(model.n_states):
        builder.new_row_group(model.first_pair[s])
        for k in range(model.first_pair[s], model.first_pair[s + 1]):
            for t in range(moves.indptr[k], moves.indptr[k + 1]):
                builder.add_next_value(k, moves.indices.item(t), moves.data.item(t))
    labels = stormpy.models.StateLabeling(model.n_states)
    labels.add_label("init")
    labels.add_label_to_state("init", model.n_states - 1)
    # Storm can hang on a negative gain, so costs are minimised as such. Shifting would loosen its precision.
    sign = -1 if model.mean_reward.max() <= 0 else 1
    rewards = stormpy.models.SparseRewardModel(optional_state_action_reward_vector=np.abs(model.mean_reward).tolist())
    mdp = stormpy.models.SparseMdp(stormpy.models.SparseModelComponents(builder.build(), labels, {"": rewards}))
    formula = stormpy.parse_properties(f"R{'max' if sign > 0 else 'min'}=? [LRA]")[0]

    def check() -> dict[str, Any]:
        signal.setitimer(signal.ITIMER_PROF, timeout)  # ends this process after so much CPU time
        start = time.process_time()
        result = stormpy.model_checking(mdp, formula)
        return {"seconds": time.process_time() - start, "gain": sign * result.get_value(model.n_states - 1)}

    return quickest(check)


def measure(solver: str, case: str, timeout: float) -> dict[str, Any] | None:
    """None after a time-out."""
    command = [sys.executable, __file__, case, "--worker", solver, "--timeout", str(timeout)]
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    done = subprocess.run(command, stdout=subprocess.PIPE, text=True, env=environment)
    if done.returncode == -signal.SIGPROF:
        return None
    done.check_returncode()
    return json.loads(done.stdout.splitlines()[-1])


def compare(cases: list[str], timeout: float, with_storm: bool) -> None:
    print("| Model | Storm, s | Bounds, s | With bias, s | Speed-up | With bias | GB | Gain | Storm's differs by |")
    print("|---|" + "---:|" * 8)
    ratios = []
    for case in cases:
        mine = measure("ours", case, timeout)
        assert mine and mine["converged"], f"{case} did not converge"
        # Loading the four queues into Storm would take minutes by itself.
        runs = with_storm and case != "four-queues-1m"
        theirs = measure("storm", case, timeout) if runs else None
        seconds, speed_ups, difference = f"over {timeout:g}" if runs else "not run", ["", ""], ""
        if theirs:
            ratio = [theirs["seconds"] / mine[key] for key in ("bounds", "seconds")]
            ratios += [ratio] if theirs["seconds"] > 0.1 else []
            seconds, speed_ups = f"{theirs['seconds']:.3g}", [f"{x:.1f}×" for x in ratio]
            difference = f"{abs(theirs['gain'] / mine['gain'] - 1):.0e}"
        times = [f"{mine[key]:.3g}" for key in ("bounds", "seconds")]
        cells = [case, seconds, *times, *speed_ups, f"{mine['gigabytes']:.1f}", f"{mine['gain']:.7g}", difference]
        print(f"| {' | '.join(cells)} |", flush=True)
    for name, column in zip(("Bounds", "With bias"), zip(*ratios, strict=True), strict=False):
        print(f"\n{name}: geometric mean {geometric_mean(column):.1f}×, least {min(column):.1f}×", end=" ")
        print(f"over the {len(column)} models that Storm solved in more than 0.1 s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", default=[""], help=f"prefixes of: {', '.join(models.CASES)}")
    parser.add_argument("--timeout", type=float, default=20, help="CPU seconds for each of Storm's solves")
    parser.add_argument("--no-storm", action="store_true")
    parser.add_argument("--worker", choices=["ours", "storm"], help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.worker:
        model = models.CASES[options.cases[0]]()
        print(json.dumps(ours(model) if options.worker == "ours" else storm(model, options.timeout)))
    elif cases := [case for case in models.CASES if case.startswith(tuple(options.cases))]:
        compare(cases, options.timeout, not options.no_storm)
    else:
        parser.error("no such case")


if __name__ == "__main__":
    main()
