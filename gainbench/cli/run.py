"""gainbench run"""

from typing import Annotated

import typer

from gainbench.cli.common import AsJson, Env, Workspace, count, print_json
from gainbench.errors import InputError
lazy from gainbench.running import run


def command(
    method: Annotated[str, typer.Argument(metavar="METHOD", help="A method id.")],
    env: Env,
    steps: Annotated[
        int | None, typer.Option(parser=count, metavar="N", help="Each run's budget. Default: the task's.")
    ] = None,
    runs: Annotated[int | None, typer.Option(help="Default: 30, or 1 for a planner.")] = None,
    seed: int = 0,
    assignments: Annotated[
        list[str] | None,
        typer.Option("--set", metavar="NAME=VALUE", help="A hyperparameter, in the task's units. Repeatable."),
    ] = None,
    threads: Annotated[int | None, typer.Option(help="Default: one per core.")] = None,
    plain: Annotated[bool, typer.Option("--plain", help="Run the method as plain Python, for a debugger.")] = False,
    as_json: AsJson = False,
    workspace: Workspace = None,
) -> None:
    """Run a method on a task and score it against the exact optimum."""
    params = {}
    for assignment in assignments or []:
        name, equals, value = assignment.partition("=")
        if not equals:
            raise InputError(f"--set {assignment}: expected NAME=VALUE, as in --set alpha=0.1.")
        params[name.strip()] = value
    result = run(
        method,
        env,
        params=params,
        steps=steps,
        runs=runs,
        seed=seed,
        threads=threads,
        plain=plain,
        workspace=workspace,
    )
    if not as_json:
        print(result)
        return
    print_json(
        {
            "method": method,
            "env": result.task.name,
            "steps": result.steps,
            "runs": result.runs_each,
            "seed": seed,
            "params": result.params,
            "optimal_gain": result.optimal_gain,
            "baseline_gain": result.task.scorer.best if result.task.finite is None else None,
            "uniform_gain": result.uniform_gain,
            "target_gain": result.target_gain,
            **result.summary(),
            "diverged": int(result.measures["diverged"][:, -1].sum()),
            "notes": result.notes,
        }
    )
