"""How a request is divided into jobs. Nothing here reads a source file or a result."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from gainbench.bundled import ROOT
from gainbench.catalog import Catalog, MethodEntry
from gainbench.catalog.fit import reason_left_out
from gainbench.errors import InputError
from gainbench.limits import MAX_STEPS, MAX_TOTAL_STEPS
from gainbench.pipeline.config import Request
from gainbench.pipeline.layout import Layout

_STUDY = "study_"  # No id holds an underscore or a dot, so a job's name says whose it is.


@dataclass(frozen=True)
class MethodJob:
    name: str
    method: str
    cost: str
    envs: list[str]  # to tune on
    tracks: list[str]  # to choose one setting for
    after: list[str] = field(default_factory=list)

    def is_bundled(self, catalog: Catalog) -> bool:
        """Whether all that it compiles is bundled. A finite task brings only tables."""
        simulated = [env for id in self.envs if "finite" not in (env := catalog.envs[id]).offers]
        return all(entry.root == ROOT for entry in (catalog.methods[self.method], *simulated))

    def priority(self, layout: Layout) -> int:
        """Long jobs start first, so that the cores finish together."""
        return sum(_budget(layout, layout.catalog.methods[self.method], env) for env in self.envs)

    def files(self, layout: Layout) -> list[Path]:
        return list(layout.cells(self.method, self.envs, self.tracks).values())


@dataclass(frozen=True)
class StudyJob:
    name: str
    study: str
    cost: str = "light"
    after: list[str] = field(default_factory=list)

    def is_bundled(self, catalog: Catalog) -> bool:
        study = catalog.studies[self.study]
        return all(entry.root == ROOT for entry in (study, *(catalog.methods[id] for id in study.methods)))

    def priority(self, layout: Layout) -> int:
        return MAX_TOTAL_STEPS  # Nothing says how long a study takes, so none is left for last.

    def files(self, layout: Layout) -> list[Path]:
        return [layout.study(self.study)]


Job = MethodJob | StudyJob


def all_jobs(layout: Layout, request: Request) -> Iterator[Job]:
    methods, studies = layout.catalog.methods, layout.catalog.studies
    names_cells = request.methods is not None or request.envs is not None
    if names_cells or request.studies is None:
        for id in request.methods or methods:
            yield from _method_jobs(layout, request, methods[id])
    chosen = [studies[id].id for id in request.studies or []]
    if not names_cells and request.studies is None:
        chosen = [id for id in studies if layout.preset.studies == "all" or studies[id].smoke]
    yield from (StudyJob(_STUDY + id, id) for id in chosen)


def one_job(layout: Layout, request: Request, name: str) -> Job:
    if name.startswith(_STUDY):
        return StudyJob(name, name.removeprefix(_STUDY))
    method = layout.catalog.methods[name.partition(".")[0]]
    return next(job for job in _method_jobs(layout, request, method) if job.name == name)


def _method_jobs(layout: Layout, request: Request, method: MethodEntry) -> Iterator[MethodJob]:
    id, cost, envs = method.id, method.cost, _envs(layout, request, method)
    for env in envs:
        _require_feasible(layout, method, env)
    tracks = [] if layout.preset.tasks == "first" else layout.shared_tracks(method)
    tracks = [track for track in tracks if set(layout.pool(id, track)) <= set(envs)]
    if layout.preset.job_per_task and cost != "light":  # A light method's task takes less than a wait in a queue.
        first = [MethodJob(f"{id}.{env}", id, cost, [env], []) for env in envs]
        yield from first
        yield MethodJob(id, id, cost, [], tracks, after=[job.name for job in first])
    else:
        yield MethodJob(id, id, cost, envs, tracks)


def _envs(layout: Layout, request: Request, method: MethodEntry) -> list[str]:
    if request.envs is not None:
        reasons = {id: reason_left_out(method, layout.catalog.envs[id]) for id in request.envs}
        if request.methods and all(reasons.values()):
            raise InputError("\n".join(f"{method.id} cannot run {id}: it {why}." for id, why in reasons.items()))
        return [id for id, reason in reasons.items() if not reason]
    if request.methods and method.status == "cited":
        raise InputError(f"{method.id} is only cited, so there is nothing to run.")
    fitting = layout.fitting(method)
    if layout.preset.tasks == "fitting":
        return fitting
    ranked = list(dict.fromkeys(env for track in method.tracks for env in layout.pool(method.id, track)))
    chosen = ranked or fitting  # A method made for a special kind of task may fit no ranked one.
    return chosen[:1] if layout.preset.tasks == "first" else chosen


def _budget(layout: Layout, method: MethodEntry, id: str) -> int:
    env = layout.catalog.envs[id]
    return layout.preset.protocol.scaled(method.budget(env))


def _require_feasible(layout: Layout, method: MethodEntry, id: str) -> None:
    """A preset and a task may each be within their limits, and absurd together."""
    env, protocol = layout.catalog.envs[id], layout.preset.protocol
    steps = _budget(layout, method, id)
    runs = max(protocol.settings * protocol.tuning_runs, protocol.runs)
    if steps > MAX_STEPS or steps * runs > MAX_TOTAL_STEPS:
        raise InputError(
            f"{env.path}: the preset {layout.name} asks for {runs:,} runs of {steps:,} steps on this task. "
            f"The limits are {MAX_STEPS:,} steps a run and {MAX_TOTAL_STEPS:,} in all."
        )
