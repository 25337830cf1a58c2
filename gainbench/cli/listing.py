"""gainbench list"""

from typing import Annotated, Literal

import typer

from gainbench.cli.common import AsJson, Workspace, print_json
lazy from gainbench.catalog import Catalog


def command(
    kind: Annotated[Literal["methods", "envs"], typer.Argument()],
    as_json: AsJson = False,
    workspace: Workspace = None,
) -> None:
    """List the catalogue's methods or tasks."""
    entries = list(Catalog(workspace).shelves[kind].values())
    if as_json:
        print_json([entry.model_dump() for entry in entries])
        return
    rows = [(e.id, ", ".join(e.tracks) if e.status == "implemented" else e.status, e.name) for e in entries]
    rows.insert(0, ("ID", "TRACKS", "NAME"))
    widths = [max(len(row[column]) for row in rows) for column in (0, 1)]
    for id, tracks, name in rows:
        print(f"{id:{widths[0]}}  {tracks:{widths[1]}}  {name}")
