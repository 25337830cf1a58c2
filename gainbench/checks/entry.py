"""All the checks of one entry, in an order in which the first failure says the most."""

import re
from collections.abc import Iterator

from gainbench.catalog import Catalog, EnvEntry, MethodEntry
from gainbench.catalog.entry import Entry
from gainbench.checks.outcome import Check, Outcome
from gainbench.errors import InputError
from gainbench.reporting.typeset import mathml
lazy from gainbench.checks.method import MethodChecks
lazy from gainbench.checks.task import task_checks


def check_entry(catalog: Catalog, folder: str, id: str) -> Iterator[Outcome]:
    """Stops at the first failure, since later ones would only repeat it."""
    try:
        entry = catalog.shelves[folder][id]
    except InputError as error:
        yield Outcome("entry", "failed", str(error).splitlines())
        return
    for check in _checks(entry, catalog):
        yield (outcome := check.perform())
        if outcome.status == "failed":
            return


def entry_problems(entry: Entry, catalog: Catalog) -> list[str]:
    """Citations, links, files and equations. This runs no content."""
    equations: dict[str, str] = {}
    if isinstance(entry, MethodEntry):
        equations |= {f"update.{k}": line for k, line in enumerate(entry.update)}
        equations |= {f"hyperparameters.{k}.symbol": v.symbol for k, v in entry.hyperparameters.items() if v.symbol}
    return catalog.problems(entry) + [
        f"{entry.path}: {field}: this LaTeX does not render: {latex}"
        for field, latex in equations.items()
        if latex.count("{") - latex.count(r"\{") != latex.count("}") - latex.count(r"\}")
        or re.search(r"\\[a-zA-Z]|<code>", mathml(latex))
    ]


def _checks(entry: Entry, catalog: Catalog) -> Iterator[Check]:
    yield Check("entry, citations and links", lambda: entry_problems(entry, catalog))
    if isinstance(entry, EnvEntry):
        yield from task_checks(entry)
    elif isinstance(entry, MethodEntry) and entry.status == "implemented":
        yield from MethodChecks(entry, catalog).checks()
