"""A first entry, and its code, from the templates in catalog/starters/."""

import keyword
import re
import shutil
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from gainbench.bundled import ROOT
from gainbench.catalog import Catalog, EnvEntry, MethodEntry
from gainbench.catalog.entry import Entry
from gainbench.catalog.schema import schema_path, schema_text
from gainbench.errors import InputError
from gainbench.files import atomic
from gainbench.scaffold.workspace import write_if_absent
lazy from gainbench.checks.task import true_fields
lazy from gainbench.tasks import load_task

_STARTERS = Environment(
    loader=FileSystemLoader(ROOT / "catalog" / "starters"),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)


def new_method(catalog: Catalog, id: str, kind: str = "rule") -> list[Path]:
    """`kind` is rule (an entry and a file), parts (an entry alone) or cited. Returns the files written."""
    root, names = _prepare(catalog, MethodEntry, id)
    code = {root / "algorithms" / f"{names['module']}.py": "rule.py"} if kind == "rule" else {}
    files = code | {root / "catalog" / "methods" / f"{id}.yaml": "method.yaml"}
    return _write(root, MethodEntry, files, names | {"kind": kind})


def new_env(catalog: Catalog, id: str, source: Path | None = None) -> list[Path]:
    """From a builder or, given a `source`, from that model file. One outside the workspace is copied into it."""
    root, names = _prepare(catalog, EnvEntry, id)
    entry = {root / "catalog" / "envs" / f"{id}.yaml": "env.yaml"}
    if source is None:
        values = names | {"file": None, "facts": {"states": 5}, "track": "control"}
        return _write(root, EnvEntry, {root / "envs" / f"{names['module']}.py": "builder.py"} | entry, values)

    task = load_task(source)
    facts = {field: str(value).replace("'", "").lower() for field, value in true_fields(task).items() if value}
    inside = source.resolve().is_relative_to(root)
    file = source.resolve() if inside else root / "envs" / f"{id}{source.suffix}"
    if not inside:
        _require_absent(file)
        with atomic(file) as scratch:
            shutil.copyfile(source, scratch)
    track = "control" if "unit-time" in task.offers else "semi-markov"
    values = names | {"file": file.relative_to(root).as_posix(), "facts": facts, "track": track}
    return [file] * (not inside) + _write(root, EnvEntry, entry, values)


def _prepare(catalog: Catalog, kind: type[Entry], id: str) -> tuple[Path, dict[str, Any]]:
    if catalog.workspace is None:
        raise InputError("This folder is not a workspace. Make it one with `gainbench init .`, or give --workspace.")
    if not re.fullmatch(r"(?=.{1,80}\Z)[a-z0-9]+(-[a-z0-9]+)*", id):
        raise InputError(f"{id!r:.100} cannot be an id. Use up to 80 lower-case letters, digits and single hyphens.")
    if id in catalog.shelves[kind.folder]:
        raise InputError(f"There is a {kind.noun} {id} already. Choose another id.")
    words = id.split("-") if id[0].isalpha() and not keyword.iskeyword(id.capitalize()) else ["my", *id.split("-")]
    name = " ".join(map(str.capitalize, id.split("-")))
    names = {"name": f'"{name}"', "module": "_".join(words), "class": "".join(map(str.capitalize, words))}
    return catalog.workspace, names


def _write(root: Path, kind: type[Entry], files: dict[Path, str], values: dict[str, Any]) -> list[Path]:
    for path in files:
        _require_absent(path)
        if path.suffix == ".py" and (path.with_suffix("") / "__init__.py").exists():
            raise InputError(f"{path.with_suffix('')}: this package would hide {path.name}. Choose another id.")
    write_if_absent(schema_path(root, kind), schema_text(kind))
    for path, starter in files.items():
        write_if_absent(path, _STARTERS.get_template(f"{starter}.jinja").render(values))
    return list(files)


def _require_absent(path: Path) -> None:
    if path.exists() or path.is_symlink():
        raise InputError(f"{path} exists, so nothing was written. Choose another id.")
