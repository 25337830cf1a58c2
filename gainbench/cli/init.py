"""gainbench init"""

from pathlib import Path
from typing import Annotated

import typer

lazy from gainbench.scaffold.workspace import init


def command(folder: Annotated[Path, typer.Argument(metavar="DIR", help="It need not exist, or be empty.")]) -> None:
    """Make a workspace for your own methods, tasks and results."""
    for path, written in init(folder).items():
        print(f"Wrote {path}" if written else f"Kept {path}, which exists")
    print("In that folder, `gainbench new method ID` starts a method, and `snakemake` makes the report.")
