"""The two last steps: gather every valid result into tables, and render the report from those."""

import json
import platform
import shutil
import subprocess
from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory

lazy from llvmlite.binding import get_host_cpu_name

from gainbench.bundled import ROOT
from gainbench.files import atomic
from gainbench.pipeline.digest import versions
from gainbench.pipeline.layout import Layout
from gainbench.pipeline.results import read_results
from gainbench.pipeline.store import FORMAT, load_cell
from gainbench.pipeline.tables import tabulate
from gainbench.pipeline.upkeep import list_files
lazy from gainbench.reporting.build import build_report


def collect(layout: Layout) -> None:
    (layout.folder / "provenance.json").unlink(missing_ok=True)  # Written last, it vouches for the four tables.
    stored = ((load_cell(file), file.name.split(".")[1], file.name.split(".")[2]) for file in layout.stored_cells())
    for name, table in tabulate(stored).items():
        with atomic(layout.folder / f"{name}.parquet") as scratch:
            table.to_parquet(scratch, index=False)
    provenance = {
        "format": FORMAT,
        "preset": layout.name,
        "comparable": layout.preset.comparable,
        "protocol": layout.preset.protocol.model_dump(),
        "commit": _commit(),
        "engine": layout.digests.engine,
        "versions": {"gainbench": metadata.version("gainbench"), "python": platform.python_version(), **versions()},
        "machine": _machine(),
        "studies": {id: file.name for id, file in layout.stored_studies().items()},
    }
    with atomic(layout.folder / "provenance.json") as scratch:
        scratch.write_text(json.dumps(provenance, indent=2))


def render(layout: Layout) -> None:
    """Built aside and moved in whole, so that no page of an earlier report survives."""
    report = layout.folder / "report"
    with TemporaryDirectory(prefix=".report-", dir=layout.folder) as scratch:
        (fresh := Path(scratch, "report")).mkdir()
        build_report(layout.catalog, read_results(layout.folder), fresh)
        list_files(fresh)
        if report.exists():
            report.rename(Path(scratch, "old"))
        fresh.rename(report)


def _commit() -> str:
    """Of gainbench itself; empty outside a checkout."""
    if not ((ROOT / ".git").exists() and shutil.which("git")):
        return ""
    command = ["git", "describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False).stdout.strip()


def _machine() -> str:
    """The kind of machine, without the host's name: reports get published."""
    return f"{platform.system()} {platform.machine()}, {get_host_cpu_name()}"
