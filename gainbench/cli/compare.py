"""gainbench compare"""

import os
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal

import typer
from typer.core import TyperCommand

from gainbench.cli.common import AsJson, Workspace, count, print_json
from gainbench.errors import InputError
lazy from gainbench.comparing.compare import compare
lazy from gainbench.comparing.display import text_table


class ManyEnvs(TyperCommand):
    """Lets one --env take all the words up to the next option."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        spelled: list[str] = []
        listing = False
        for word in args:
            if word.startswith("-"):
                listing = word.partition("=")[0] == "--env"
            elif listing and spelled[-1] != "--env":
                spelled.append("--env")
            spelled.append(word)
        return super().parse_args(ctx, spelled)


def command(
    methods: Annotated[list[str], typer.Argument(metavar="METHOD...", help="Method ids.")],
    envs: Annotated[list[str], typer.Option("--env", metavar="ENV...", help="Task ids or model files.")],
    output: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Default: a new folder, results/comparisons/<number>.")
    ] = None,
    measure: Annotated[
        Literal["score", "greedy_score"], typer.Option(help="For the table and figure. Tuning is always on score.")
    ] = "score",
    settings: Annotated[int, typer.Option(help="Settings that each method tries on each task.")] = 32,
    tuning_runs: Annotated[int, typer.Option(help="Runs for each of them.")] = 5,
    runs: Annotated[int, typer.Option(help="Fresh runs of the winner.")] = 30,
    steps: Annotated[
        int | None, typer.Option(parser=count, metavar="N", help="One budget for all tasks. Default: each task's.")
    ] = None,
    seed: int = 0,
    threads: Annotated[int | None, typer.Option(help="Default: one per core.")] = None,
    as_json: AsJson = False,
    workspace: Workspace = None,
) -> None:
    """Tune methods, run them on fresh seeds, and write a figure, CSV files and a LaTeX table."""
    numbered = Path(workspace or "", "results", "comparisons")
    _require_writable(output or numbered)
    comparison = compare(
        _split(methods),
        _split(envs),
        settings=settings,
        tuning_runs=tuning_runs,
        runs=runs,
        steps=steps,
        seed=seed,
        threads=threads,
        workspace=workspace,
    )
    for note in dict.fromkeys(note for result in comparison.results.values() for note in result.notes):
        print(f"Note: {note}", file=sys.stderr)
    if as_json:
        print_json(comparison.summary.to_dict("records"))
    else:
        print(text_table(comparison.table(measure)), end="\n\n", flush=True)
    files = comparison.save(output or _new_folder(numbered), measure)
    print(f"Wrote {', '.join(file.name for file in files)} in {files[0].parent}", file=sys.stderr if as_json else None)


def _require_writable(folder: Path) -> None:
    """Before the runs, which would otherwise be lost."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir():
        raise InputError(f"--output {folder}: this must be a folder, but a file is in the way.")
    if not os.access(nearest, os.W_OK):
        raise InputError(f"{folder}: cannot be written, as {nearest} is read-only. Name another folder with --output.")


def _split(names: list[str]) -> list[str]:
    """Commas may separate names, as in the pipeline."""
    return [part for name in names for part in ([name] if Path(name).is_file() else name.split(",")) if part]


def _new_folder(parent: Path) -> Path:
    number = max((int(path.name) for path in parent.glob("*") if path.name.isdecimal()), default=0)
    parent.mkdir(parents=True, exist_ok=True)
    while True:
        number += 1
        with suppress(FileExistsError):  # Another comparison may finish at the same moment.
            (parent / str(number)).mkdir()
            return parent / str(number)
