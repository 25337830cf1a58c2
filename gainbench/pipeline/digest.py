"""A result's identity: a hash of everything that can change its numbers, and of nothing else."""

import hashlib
import json
from collections.abc import Iterable
from functools import cache, cached_property
from importlib import metadata
from pathlib import Path
from typing import Any

from gainbench.catalog import Catalog, StudyEntry
from gainbench.catalog.code import locate
from gainbench.catalog.entry import Entry
from gainbench.pipeline.sources import LIBRARY, Sources, file_hash
from gainbench.protocol.settings import Protocol

_SEARCH = {"default", "search", "scale", "units", "integer"}


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True, default=str).encode()).hexdigest()[:20]


@cache
def versions() -> dict[str, str]:
    return {name: metadata.version(name) for name in ("numba", "numpy", "scipy")}


def _pointed(entry: Entry) -> list[Path]:
    return [root / file for root, file in (locate(entry, field) for field in entry.pointers())]


def content_files(entry: Entry) -> list[Path]:
    """The files that an entry points to, then the content that they import."""
    files = Sources().closure(_pointed(entry))
    bundled = LIBRARY / "bundled"
    return [f for f in files if f.name != "__init__.py" and (bundled in f.parents or LIBRARY not in f.parents)]


class Digests:
    """Digests of one catalogue, as it stood when each was first asked for."""

    def __init__(self, catalog: Catalog, protocol: Protocol) -> None:
        self.catalog, self.protocol = catalog, protocol
        self._sources = Sources()
        self.method, self.env = cache(self._method), cache(self._env)

    def _code(self, files: Iterable[Path]) -> list[str]:
        return sorted(self._sources.closure(files).values())  # No paths: a workspace may move.

    @cached_property
    def engine(self) -> str:
        return digest(self._code([LIBRARY / "protocol" / "tuning.py", LIBRARY / "tasks.py"]), versions())

    def _method(self, id: str) -> str:
        entry = self.catalog.methods[id]
        search = {name: spec.model_dump(include=_SEARCH) for name, spec in entry.hyperparameters.items()}
        code = [self._code([file]) for file in _pointed(entry)]
        return digest(entry.model_dump(include={"access", "implementation"}), search, code)

    def _env(self, id: str) -> str:
        entry = self.catalog.envs[id]
        source = file_hash(entry.root / entry.file) if entry.file else self._code(_pointed(entry))
        return digest(entry.model_dump(include={"id", "builder", "options", "steps", "sweeps"}), source)

    @cached_property
    def _setting(self) -> str:
        return digest(self.engine, self.protocol.model_dump())

    def tuned(self, method: str, env: str) -> str:
        budget = self.catalog.methods[method].budget(self.catalog.envs[env])  # No digest covers the catalogue's code.
        return digest(self._setting, self.method(method), self.env(env), budget)

    def shared(self, method: str, env: str, pool: Iterable[str]) -> str:
        """One setting for all tasks depends on the tuning of each."""
        return digest(self.tuned(method, env), [self.env(other) for other in pool])

    def study(self, entry: StudyEntry) -> str:
        used = [self.method(id) for id in entry.methods], [self.env(id) for id in entry.envs]
        return digest(entry.implementation, self._code(_pointed(entry)), used, versions())
