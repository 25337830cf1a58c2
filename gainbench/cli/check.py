"""gainbench check"""

from typing import Annotated

import typer

from gainbench.cli.common import AsJson, Workspace, print_json
from gainbench.errors import InputError, suggestion
lazy from gainbench.catalog import Catalog
lazy from gainbench.checks.easy import check_bounds_from_now_on
lazy from gainbench.checks.entry import check_entry


def command(
    ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...", help="Default: the workspace's own.")] = None,
    as_json: AsJson = False,
    workspace: Workspace = None,
) -> None:
    """Test entries and their code. The exit code is 1 if any fails."""
    catalog = Catalog(workspace)
    chosen = [found for id in ids for found in _find(catalog, id)] if ids else _own(catalog)
    rows = []
    for folder, id in sorted(chosen, key=lambda found: found[0] == "methods"):  # Tasks load before bounds are checked.
        if folder == "methods":
            check_bounds_from_now_on()
        if not as_json:
            print(f"{id} ({catalog.shelves[folder].kind.noun})", flush=True)
        for check, status, messages in check_entry(catalog, folder, id):
            rows.append({"kind": folder, "id": id, "check": check, "status": status, "messages": messages})
            if not as_json:
                print("\n".join([f"  {status:7}{check}", *(f"{'':9}{line}" for line in messages)]), flush=True)
    failed = [row["id"] for row in rows if row["status"] == "failed"]
    if as_json:
        print_json(rows)
    else:
        print(f"{len(chosen) - len(failed)} of {len(chosen)} passed.", *["Failed:", *failed] * bool(failed))
    raise typer.Exit(int(bool(failed)))


def _find(catalog: Catalog, id: str) -> list[tuple[str, str]]:
    if found := [(folder, id) for folder, shelf in catalog.shelves.items() if id in shelf]:
        return found
    known = {name for shelf in catalog.shelves.values() for name in shelf}
    raise InputError(f"There is no entry {id!r}.{suggestion(id, known)}")


def _own(catalog: Catalog) -> list[tuple[str, str]]:
    if catalog.workspace is None:
        raise InputError("This folder is not a workspace. Name an id, or give --workspace.")
    own = [(folder, id) for folder, shelf in catalog.shelves.items() for id in shelf.ids_in(catalog.workspace)]
    if not own:
        raise InputError(f"{catalog.workspace} has no entries of its own yet. `gainbench new method ID` starts one.")
    return own
