"""What a source file means, and which files it imports, without running it."""

import ast
import hashlib
from collections.abc import Iterable, Iterator
from functools import cache
from pathlib import Path

import gainbench
from gainbench.bundled import ROOT
from gainbench.errors import InputError

LIBRARY = Path(gainbench.__file__).resolve().parent
# These present results, or check input, and cannot change a number.
_INERT = {"__init__", "catalog", "cli", "errors", "files", "limits", "pipeline", "plotting", "progress", "reporting"}


@cache
def _read(source: bytes, path: Path) -> tuple[str, tuple[Path, ...]]:
    try:
        tree = ast.parse(source, path)
    except SyntaxError:  # The job that imports the file will say where. Other jobs need not suffer.
        return hashlib.sha256(source).hexdigest(), ()
    imports: list[Path] = []
    for node in _statements(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            imports += _imported(node, path)
        elif isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef) and ast.get_docstring(node, clean=False):
            del node.body[0]
    return hashlib.sha256(ast.dump(tree).encode()).hexdigest(), tuple(dict.fromkeys(imports))


def _statements(tree: ast.Module) -> Iterator[ast.AST]:
    """Like ast.walk, without the expressions, which are most of a file."""
    nodes: list[ast.AST] = [tree]
    for node in nodes:
        yield node
        for block in ("body", "orelse", "finalbody", "handlers", "cases"):
            nodes += getattr(node, block, ())


def _imported(node: ast.Import | ast.ImportFrom, path: Path) -> Iterator[Path]:
    """The files that a statement may load, whether or not they exist."""
    names = [alias.name for alias in node.names]
    if isinstance(node, ast.ImportFrom):
        names = [f"{node.module or ''}.{name}".lstrip(".") for name in names]
        if node.level:
            for name in names:
                yield from _files(path.parents[node.level - 1], name.split("."))
            return
    for top, *rest in (name.split(".") for name in names):
        if top != "gainbench":
            continue
        if rest[:1] == ["bundled"]:
            yield from _files(ROOT, rest[1:])
            continue
        homes = [home for name, home in _exports().items() if rest in ([], [name])]  # as in `gb.run`
        for parts in [rest, *homes]:
            if parts and parts[0] not in _INERT:
                yield from _files(LIBRARY, parts)


@cache
def _exports() -> dict[str, list[str]]:
    """Each name that the package itself offers, with its module's path in the library."""
    tree = ast.parse((LIBRARY / "__init__.py").read_bytes())
    imports = [node for node in tree.body if isinstance(node, ast.ImportFrom)]
    return {alias.name: str(node.module).split(".")[1:] for node in imports for alias in node.names}


def _files(folder: Path, parts: list[str]) -> Iterator[Path]:
    for part in parts:
        folder, module, package = _step(folder, part)
        yield from (module, package)


@cache  # Building and hashing paths would otherwise take as long as parsing.
def _step(folder: Path, name: str) -> tuple[Path, Path, Path]:
    return folder / name, folder / f"{name}.py", folder / name / "__init__.py"


class Sources:
    """The source files as they stood when this object first looked at each."""

    def __init__(self) -> None:
        self._seen: dict[Path, tuple[str, tuple[Path, ...]] | None] = {}
        self._exists = cache(Path.is_file)

    def closure(self, files: Iterable[Path]) -> dict[Path, str]:
        """The files and all they import, each with a hash of its code without comments and docstrings."""
        found: dict[Path, str] = {}
        waiting = list(files)
        for path in waiting:
            if path not in found and (read := self._look(path)):
                found[path] = read[0]
                waiting += read[1]
        return found

    def _look(self, path: Path) -> tuple[str, tuple[Path, ...]] | None:
        if path not in self._seen:
            self._seen[path] = None
            if self._exists(path):
                code, imports = _read(path.read_bytes(), path)
                self._seen[path] = code, tuple(filter(self._exists, imports))
        return self._seen[path]


def file_hash(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}.") from None
