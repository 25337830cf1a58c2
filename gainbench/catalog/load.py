"""Finding entries: the bundled ones, and those of the user's workspace."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

from gainbench.bundled import ROOT
from gainbench.catalog.claims import ClaimEntry
from gainbench.catalog.code import locate
from gainbench.catalog.entry import FORMAT, Entry
from gainbench.catalog.envs import EnvEntry
from gainbench.catalog.methods import MethodEntry
from gainbench.catalog.reading import read_yaml, validate
from gainbench.catalog.studies import StudyEntry
from gainbench.catalog.works import Literature, read_literature
from gainbench.errors import InputError, suggestion
lazy from gainbench.catalog.bibliography import Reference, read_references

CONFIG = "gainbench.yaml"


_ASKED_FOR: list[set[tuple[str, str]]] = []


@contextmanager
def entries_used() -> Iterator[set[tuple[str, str]]]:
    """Collects (folder, id) of every entry that any catalogue hands out within the block."""
    _ASKED_FOR.append(set())
    try:
        yield _ASKED_FOR[-1]
    finally:
        _ASKED_FOR.pop()


class Shelf[E: Entry](Mapping[str, E]):
    """The entries of one kind, by id. A file is read when its entry is first asked for."""

    def __init__(self, kind: type[E], roots: list[Path]) -> None:
        self.kind = kind
        self._read: dict[str, E] = {}
        self._paths: dict[str, list[Path]] = {}
        for root in roots:
            for path in sorted((root / "catalog" / kind.folder).glob("[!.]*")):
                if path.suffix.lower() in (".yaml", ".yml"):
                    self._paths.setdefault(path.stem, []).append(path)

    def __iter__(self) -> Iterator[str]:
        return iter(sorted(self._paths))

    def __len__(self) -> int:
        return len(self._paths)

    def __contains__(self, id: object) -> bool:
        return id in self._paths

    def __getitem__(self, id: str) -> E:
        if not isinstance(id, str) or id not in self._paths:
            raise InputError(f"There is no {self.kind.noun} {id!r}.{suggestion(id, self)}")
        if id not in self._read:
            *earlier, path = self._paths[id]
            entry = self._load(path)
            if earlier and not (entry.overrides and earlier[-1].parent != path.parent):
                raise InputError(
                    f"{path}: id: {id} is taken by {earlier[-1]}. "
                    "Choose another id, or add `overrides: true` to replace a bundled entry."
                )
            self._read[id] = entry
        for used in _ASKED_FOR:
            used.add((self.kind.folder, id))
        return self._read[id]

    def ids_in(self, root: Path) -> list[str]:
        """The ids whose files are in this workspace, without reading them."""
        return [id for id in self if self._paths[id][-1].parents[2] == root]

    def _load(self, path: Path) -> E:
        data = read_yaml(path)
        if isinstance(version := data.get("format"), int) and version > FORMAT:
            raise InputError(f"{path}: format: {version} is newer than this gainbench reads ({FORMAT}).")
        entry = validate(self.kind, self.kind.defaults(path.stem) | data, path)
        if entry.id != path.stem:
            raise InputError(f"{path}: id: {entry.id} differs from the file's name.")
        entry._path = path
        return entry


class Catalog:
    """The workspace is the one given, else the current folder if it holds gainbench.yaml."""

    def __init__(self, workspace: str | os.PathLike[str] | None = None) -> None:
        if not isinstance(workspace, str | os.PathLike | None):
            raise InputError(f"workspace must be the path of a folder; got {type(workspace).__name__}.")
        if workspace is not None and not Path(workspace).is_dir():
            raise InputError(f"{workspace}: the workspace is not a folder.")
        if workspace is None and Path(CONFIG).is_file():
            workspace = Path.cwd()
        self.workspace = None if workspace is None else Path(workspace).resolve()
        self.roots = [ROOT] if self.workspace in (None, ROOT) else [ROOT, Path(str(self.workspace))]
        self.methods = Shelf(MethodEntry, self.roots)
        self.envs = Shelf(EnvEntry, self.roots)
        self.studies = Shelf(StudyEntry, self.roots)
        self.claims = Shelf(ClaimEntry, self.roots)

    @property
    def shelves(self) -> dict[str, Shelf[Any]]:
        return {shelf.kind.folder: shelf for shelf in vars(self).values() if isinstance(shelf, Shelf)}

    @cached_property
    def references(self) -> Mapping[str, Reference]:
        return read_references([root / "catalog" / "references.bib" for root in self.roots])

    @cached_property
    def literature(self) -> Literature:
        return read_literature([root / "catalog" / "works.yaml" for root in self.roots], self.references)

    def validate(self) -> None:
        """Read every entry and follow its links. Raises one error that lists every problem."""
        problems = []
        for shelf in self.shelves.values():
            for id in shelf:
                try:
                    problems += self.problems(shelf[id])
                except InputError as error:
                    problems.append(str(error))
        if problems:
            raise InputError("\n".join(dict.fromkeys(problems)))

    def problems(self, entry: Entry) -> list[str]:
        """What is wrong with the citations, links and code pointers of one entry."""
        wanted: list[tuple[str, list[str], Mapping[str, Any], str]] = [
            (field, getattr(entry, field, []), self.references, "references.bib") for field in ("references", "used_by")
        ]
        for field, (folder, ids) in entry.links().items():
            wanted.append((field, ids, self.shelves[folder], f"catalog/{folder}"))
        problems = [
            f"{entry.path}: {field}: {name} is not in {home}.{suggestion(name, known)}"
            for field, names, known, home in wanted
            for name in names
            if name not in known
        ]
        for field in entry.pointers():
            try:
                locate(entry, field)
            except InputError as error:
                problems.append(str(error))
        return problems
