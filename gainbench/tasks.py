"""From what a user calls a task (an id, a model file, a Model) to a Task."""

import os
from dataclasses import replace
from inspect import signature
from pathlib import Path
from typing import Any

from gainbench.catalog import Catalog, EnvEntry
from gainbench.catalog.code import resolve
from gainbench.engine.task import Task
from gainbench.errors import InputError, suggestion
from gainbench.model import Model
lazy from gainbench.model.files import load_model

TaskLike = str | os.PathLike[str] | Model | Task


def load_task(env: TaskLike, *, workspace: str | os.PathLike[str] | None = None, **options: Any) -> Task:
    """`options` replace those of a catalogue entry, as in `load_task("riverswim-6", states=50)`."""
    if not isinstance(env, str | os.PathLike | Model | Task):
        raise InputError(
            f"Expected a task id, a model file or a Model, got {type(env).__name__}. "
            "Model.from_transitions reads a DataFrame, and Model.from_arrays reads arrays."
        )
    catalog = Catalog(workspace)
    if isinstance(env, str) and (env in catalog.envs or not (Path(env).suffix or "/" in env or Path(env).is_file())):
        return build_task(catalog.envs[env], options)
    if options:
        raise InputError(f"Only a catalogue task takes options; got {', '.join(options)}.")
    if isinstance(env, Task):
        return env
    model = env if isinstance(env, Model) else _read(Path(env))
    # Renaming a user's file must not change its results.
    return Task(model.name, model, stream=model.name if model.name in catalog.envs else "")


def build_task(entry: EnvEntry, options: dict[str, Any] | None = None) -> Task:
    chosen = entry.options | (options or {})
    builder = resolve(entry, "builder") if entry.file is None else _read
    known = signature(builder).parameters if entry.file is None else {}
    for name in chosen:
        if name not in known:
            raise InputError(f"{entry.path}: options: {entry.id} has no option {name}.{suggestion(name, known)}")
    built = builder(**chosen) if entry.file is None else _read(entry.root / entry.file)
    if isinstance(built, Model):
        built = Task(entry.id, replace(built, name=entry.id))
    if not isinstance(built, Task):
        raise InputError(f"{entry.path}: builder: it must return a Model or a Task, not {type(built).__name__}.")
    return replace(built, name=entry.id, stream=entry.id, steps=entry.steps, sweeps=entry.sweeps)


def _read(path: Path) -> Model:
    return load_model(path)
