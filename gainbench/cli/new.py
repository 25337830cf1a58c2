"""gainbench new"""

import os
import shlex
from pathlib import Path
from typing import Annotated, Literal

import typer

from gainbench.cli.common import Workspace
lazy from gainbench.catalog import Catalog
lazy from gainbench.scaffold.entries import new_env, new_method

app = typer.Typer(help="Write a starting point that already passes `gainbench check`.", no_args_is_help=True)
Id = Annotated[str, typer.Argument(metavar="ID", help="Lower-case words joined by hyphens.")]


@app.command()
def method(
    id: Id,
    kind: Annotated[
        Literal["rule", "parts", "cited"],
        typer.Option(help="rule: an entry and a file. parts: an entry that recombines parts. cited: no code."),
    ] = "rule",
    workspace: Workspace = None,
) -> None:
    """Start a method."""
    _report(id, new_method(Catalog(workspace), id, kind), workspace)


@app.command()
def env(
    id: Id,
    file: Annotated[Path | None, typer.Option(help="A model file, in place of a builder.")] = None,
    workspace: Workspace = None,
) -> None:
    """Start a task."""
    _report(id, new_env(Catalog(workspace), id, file), workspace)


def _report(id: str, files: list[Path], workspace: Path | None) -> None:
    for path in files:
        print(f"Wrote {os.path.relpath(path)}")
    where = ["--workspace", str(workspace)] if workspace else []
    print("After editing, run:", shlex.join(["gainbench", "check", id, *where]))
