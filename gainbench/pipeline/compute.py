"""What a worker does. Each result is stored as soon as it stands, and stored ones are skipped."""

from contextlib import suppress
from functools import cache, partial
from multiprocessing.connection import Connection
from pathlib import Path

from gainbench.catalog import Catalog
from gainbench.catalog.code import resolve
from gainbench.catalog.load import entries_used
from gainbench.errors import InputError
from gainbench.pipeline.jobs import MethodJob
from gainbench.pipeline.layout import TUNED, Layout
from gainbench.pipeline.logs import Work, perform
from gainbench.pipeline.store import load_cell, save_cell
lazy from gainbench.engine.task import Task
lazy from gainbench.pipeline.findings import save_findings
lazy from gainbench.protocol.tuning import Trial, best_for_all
lazy from gainbench.tasks import build_task


def work(layout: Layout, pipe: Connection) -> bool:
    """Take jobs until one fails or the pipe is closed.

    One layout serves them all: its digests are of the code as this process imported it.
    """
    _ = layout.digests.engine  # Before any job imports it.
    with suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            steps = method_work(layout, job) if isinstance(job, MethodJob) else study_work(layout, job.study)
            if not perform(steps, layout.log(job.name)):
                return False
            pipe.send(True)
    return True


@cache  # With its tables, its optimum and the gains of the policies seen so far.
def _task(catalog: Catalog, env: str) -> Task:
    return build_task(catalog.envs[env])


def method_work(layout: Layout, job: MethodJob) -> Work:
    method, paths = job.method, layout.cells(job.method, job.envs, job.tracks)  # Before any import.

    @cache
    def trial(env: str) -> Trial:
        return Trial(layout.catalog.methods[method], _task(layout.catalog, env), layout.preset.protocol)

    @cache
    def winner(track: str) -> int:
        return best_for_all([load_cell(layout.cell(method, env)) for env in layout.pool(method, track)])

    def compute(env: str, setting: str) -> None:
        cell = trial(env).tuned() if setting == TUNED else trial(env).evaluate(winner(setting))
        _require_unchanged(paths[env, setting], Layout(layout.catalog, layout.name).cell(method, env, setting))
        save_cell(cell, paths[env, setting])

    for (env, setting), path in paths.items():
        ready = setting == TUNED or all(layout.cell(method, one).is_file() for one in layout.pool(method, setting))
        if ready and not path.is_file():
            yield f"{method} on {env}", partial(compute, env, setting)


def study_work(layout: Layout, id: str) -> Work:
    path = layout.study(id)

    def compute() -> None:
        entry = layout.catalog.studies[id]
        with entries_used() as used:
            findings = resolve(entry, "implementation")()
        for field, (folder, listed) in entry.links().items():
            if missing := sorted(name for home, name in used if home == folder and name not in listed):
                cause = f"add {', '.join(missing)}, which the study uses; otherwise an edit there would not rerun it."
                raise InputError(f"{entry.path}: {field}: {cause}")
        _require_unchanged(path, Layout(Catalog(layout.catalog.workspace), layout.name).study(id))
        save_findings(findings, path)

    if not path.is_file():
        yield f"study {id}", compute


def _require_unchanged(before: Path, now: Path) -> None:
    if before != now:
        raise InputError("its source was edited while it ran, so the result was not kept. Run snakemake again.")
