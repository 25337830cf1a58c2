"""What the Snakefile needs to know: which jobs are left, and whether the tables and the report are out of date."""

import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any
from uuid import uuid4

from gainbench.catalog import Catalog
from gainbench.errors import InputError
from gainbench.files import atomic
from gainbench.pipeline.config import read_request
from gainbench.pipeline.digest import digest
from gainbench.pipeline.jobs import Job, all_jobs, one_job
from gainbench.pipeline.layout import Layout
from gainbench.pipeline.logs import failures_in
from gainbench.pipeline.sources import LIBRARY, file_hash
from gainbench.pipeline.upkeep import lacks_a_file, remove_leftovers

_CONTENT = ("algorithms", "catalog", "envs", "report", "studies")


class Plan:
    """Stored results are not Snakemake outputs, which it would delete before a rerun. A job leaves a receipt."""

    def __init__(self, config: Mapping[str, Any]) -> None:
        self.catalog, self.request = Catalog(Path.cwd()), read_request(config)
        self.layout = Layout(self.catalog, self.request.preset)
        self.preset, self.folder = self.layout.name, self.layout.folder
        self.stamp = self.folder / "inputs.txt"
        self.pending: dict[str, Job] = {}
        self._began = 0

    def job(self, name: str) -> Job:
        return self.pending.get(name) or one_job(self.layout, self.request, name)

    def receipts(self, names: list[str] | None = None) -> list[Path]:
        """Of the pending jobs among those named, or of all pending jobs."""
        wanted = self.pending if names is None else names
        return [self.folder / "jobs" / f"{name}.done" for name in wanted if name in self.pending]

    def survey(self) -> None:
        """Find what is out of date, and tell Snakemake in files, which hold even if .snakemake/ is deleted."""
        self.catalog.validate()
        results = {*self.layout.stored_cells(), *self.layout.stored_studies().values()}
        wanted = set()
        for job in all_jobs(self.layout, self.request):
            wanted.update(files := job.files(self.layout))
            if not results.issuperset(files):
                self.pending[job.name] = job
        remove_leftovers(self.folder)
        for receipt in self.receipts():
            receipt.unlink(missing_ok=True)
        state = digest(sorted(map(str, results | wanted)), self._sources(), self.layout.preset.model_dump())
        unchanged = self.stamp.is_file() and self.stamp.read_text().startswith(state)
        whole = (self.folder / "provenance.json").is_file() and not lacks_a_file(self.folder / "report")
        if self.pending or not (unchanged and whole):
            with atomic(self.stamp) as scratch:
                scratch.write_text(f"{state} {uuid4()}")  # Snakemake overlooks a newer file with the same content.
        self._began = self.stamp.stat().st_mtime_ns  # by the file system's clock, like the logs

    def failures(self) -> list[str]:
        """What went wrong in this run's jobs."""
        logs = [self.layout.log(name) for name in self.pending]
        fresh = [log for log in logs if log.is_file() and log.stat().st_mtime_ns >= self._began]
        return [line for log in fresh for line in failures_in(log)]

    def _sources(self) -> list[str]:
        folders = [LIBRARY, *(root / name for root in self.catalog.roots for name in _CONTENT)]
        files = {file for folder in folders for file in folder.rglob("[!.]*") if file.suffix != ".pyc"}
        return [file_hash(file) for file in sorted(files, key=str) if file.is_file()]


def make_plan(config: Mapping[str, Any], survey: bool) -> Plan:
    """Bad input ends the run with its message alone. A cluster job reads the Snakefile too, and needs no survey."""
    try:
        plan = Plan(config)
        if survey:
            plan.survey()
    except (InputError, OSError) as error:
        print(f"gainbench: {error}", file=sys.stderr)
        raise SystemExit(2) from None
    return plan
