"""A preset's results as tables. docs/results.md describes the columns."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

from gainbench.findings import Findings
from gainbench.pipeline.findings import load_findings
from gainbench.pipeline.store import check_format

TABLES = ("cells", "runs", "curves", "tuning")
KEYS = ["method", "env", "setting"]  # the columns that name a cell


@dataclass(frozen=True)
class Results:
    cells: pd.DataFrame
    runs: pd.DataFrame
    curves: pd.DataFrame
    tuning: pd.DataFrame
    findings: dict[str, Findings]
    provenance: dict[str, Any]


def read_results(folder: str | os.PathLike[str]) -> Results:
    """Load what `snakemake` wrote to results/<preset>/."""
    path = Path(folder, "provenance.json")
    provenance = json.loads(path.read_text())
    check_format(dict(provenance), path)
    findings = {id: load_findings(Path(folder, "studies", name)) for id, name in provenance["studies"].items()}
    cells, runs, curves, tuning = (pd.read_parquet(Path(folder, f"{table}.parquet")) for table in TABLES)
    return Results(cells, runs, curves, tuning, findings, provenance)
