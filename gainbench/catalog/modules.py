"""Importing content, and importing it again once a file has been edited."""

import hashlib
import os
import sys
from importlib import import_module, invalidate_caches
from pathlib import Path
from threading import RLock
from types import ModuleType

from gainbench.bundled import ROOT

_BUNDLED, _WORKSPACE = "gainbench.bundled", "_gainbench_"
_STAMPS: dict[str, tuple[int, int] | None] = {}  # by module: its file as it was when it was imported
_LOCK = RLock()


def is_own(module: str) -> bool:
    """Whether a module comes from a user's workspace."""
    return module.startswith(_WORKSPACE)


def is_content(module: str) -> bool:
    return module.startswith((_WORKSPACE, f"{_BUNDLED}."))


def load(root: Path, file: str) -> ModuleType:
    """The module as its file, and the content that it imports, stand now."""
    with _LOCK:
        _forget_edited()
        # Python's bytecode files miss an edit that keeps a file's size, within a second of the last.
        before, sys.dont_write_bytecode = sys.dont_write_bytecode, sys.dont_write_bytecode or root != ROOT
        try:
            return import_module(".".join([_namespace(root), *Path(file).with_suffix("").parts]))
        finally:
            sys.dont_write_bytecode = before
            _STAMPS.update(
                {name: _stamp(name) for name in list(sys.modules) if is_content(name) and name not in _STAMPS}
            )


def _stamp(module: str) -> tuple[int, int] | None:
    try:
        status = os.stat(getattr(sys.modules.get(module), "__file__", None) or "")  # noqa: PTH116 (Path is slower)
    except OSError:  # It was deleted, or is a folder without an __init__.py.
        return None
    return status.st_mtime_ns, status.st_size


def _forget_edited() -> None:
    """Any module may hold a piece of an edited one, so all go. Bundled ones hold nothing of a workspace."""
    edited = [name for name, stamp in _STAMPS.items() if _stamp(name) != stamp]
    # What was imported lazily, after the last load, may have been edited unseen.
    edited += [name for name in list(sys.modules) if is_own(name) and name not in _STAMPS]
    if edited:
        goes = is_own if all(map(is_own, edited)) else is_content
        for name in filter(goes, {*sys.modules, *_STAMPS}):
            sys.modules.pop(name, None)
            _STAMPS.pop(name, None)


def _namespace(root: Path) -> str:
    """A private package for a root's folders, so that no top-level `envs` or `algorithms` appears."""
    invalidate_caches()  # The file may be newer than this process.
    if root == ROOT:
        return _BUNDLED
    name = f"{_WORKSPACE}{hashlib.sha256(bytes(root)).hexdigest()[:12]}"
    if name not in sys.modules:
        sys.modules[name] = ModuleType(name)
        sys.modules[name].__path__ = [str(root)]
    return name
