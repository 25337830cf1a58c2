"""gainbench solve"""

import math
import signal
import sys
import time
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal

import typer

from gainbench.cli.common import AsJson, Env, Workspace, print_json
from gainbench.errors import InputError
lazy from gainbench.solving import MAX_ITERATIONS, NotConverged, Solution, solve

SHOWN_STATES, SHOWN_NAMES = 60, 8
SECONDS_BETWEEN_REPORTS = 3


def command(
    env: Env,
    criterion: Annotated[
        Literal["gain", "bias", "blackwell"], typer.Option(help="Each breaks the ties of the one before.")
    ] = "gain",
    minimize: Annotated[bool, typer.Option("--minimize", help="Treat the rewards as costs.")] = False,
    policy: Annotated[Path | None, typer.Option(help="Also evaluate the policy in this file.")] = None,
    output: Annotated[Path | None, typer.Option(help="Write the optimal policy to this CSV file.")] = None,
    tolerance: Annotated[
        float | None, typer.Option(help="The widest the bounds may be. Default: 1e-6 of the largest gain.")
    ] = None,
    max_iterations: Annotated[int | None, typer.Option(help="Give up after this many, with exit code 1.")] = None,
    as_json: AsJson = False,
    workspace: Workspace = None,
) -> None:
    """Find the optimal gain, with bounds, and a policy that earns it."""
    for source in Path(env), policy:
        if output and source and output.exists() and source.exists() and output.samefile(source):
            raise InputError(f"--output would overwrite {source}.")
    with _waiting() as progress, warnings.catch_warnings(action="ignore", category=NotConverged):
        solution = solve(
            env,
            criterion,
            minimize=minimize,
            policy=policy,
            tolerance=tolerance,
            max_iterations=MAX_ITERATIONS if max_iterations is None else max_iterations,
            progress=progress,
            workspace=workspace,
        )
    for note in solution.notes:
        print(f"Note: {note}", file=sys.stderr)
    if as_json:
        print_json(_document(solution))
    else:
        _print(solution)
    if not solution.converged:
        print(f"gainbench: {solution.summary}.{' No policy was written.' if output else ''}", file=sys.stderr)
        raise typer.Exit(1)
    if output:
        solution.write_policy(output)


@contextmanager
def _waiting() -> Iterator[Any]:
    """Reports progress, and lets Ctrl-C end the process at once: a large factorisation cannot be interrupted."""
    last = time.monotonic()

    def progress(iteration: int, width: float) -> None:
        nonlocal last
        if time.monotonic() - last > SECONDS_BETWEEN_REPORTS:
            last = time.monotonic()
            stage = "in exact fractions" if math.isnan(width) else f"bounds {width:.2g} apart"
            print(f"Iteration {iteration}: {stage}", file=sys.stderr)

    before = signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield progress
    finally:
        signal.signal(signal.SIGINT, before)


def _document(solution: Solution) -> dict[str, Any]:
    def by_state(columns: dict[str, Any]) -> dict[str, Any]:
        return {
            name: dict(zip(solution.model.states, values.tolist(), strict=True)) for name, values in columns.items()
        }

    names = "chain_class", "recurrent_classes", "criterion", "minimize", "converged", "iterations", "notes"
    document = by_state({name: solution.column(name) for name in solution.COLUMNS}) | {
        name: getattr(solution, name) for name in names
    }
    return document if solution.given is None else document | {"evaluation": by_state(solution.given)}


def _print(solution: Solution) -> None:
    model, classes = solution.model, solution.recurrent_classes
    print(f"{_text(model.name)}: {model.n_states:,} states, {model.n_pairs:,} pairs, {solution.chain_class}")
    print(f"{solution.summary[0].upper()}{solution.summary[1:]}.")
    print(f"Recurrent classes of the policy: {_some(['{' + _some(members) + '}' for members in classes])}\n")
    columns: dict[str, Any] = {"state": model.states, "action": solution.column("policy")}
    columns |= {name: solution.column(name) for name in solution.COLUMNS[1:]}
    columns |= {f"your {name}": values for name, values in (solution.given or {}).items()}
    cells = [[name.upper(), *map(_text, values[:SHOWN_STATES])] for name, values in columns.items()]
    widths = [max(map(len, column)) for column in cells]
    for row in zip(*cells, strict=True):
        print("  ".join(map(str.ljust, row, widths, strict=True)).rstrip())
    if model.n_states > SHOWN_STATES:
        print(f"... and {model.n_states - SHOWN_STATES:,} more states; --output or --json gives them all.")


def _some(names: list[str]) -> str:
    more = [f"and {len(names) - SHOWN_NAMES:,} more"] if len(names) > SHOWN_NAMES else []
    return ", ".join([*map(_text, names[:SHOWN_NAMES]), *more])


def _text(cell: str | float) -> str:
    if isinstance(cell, str):
        return cell if cell.isprintable() else repr(cell)
    return f"{cell + 0:.10g}"
