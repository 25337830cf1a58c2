"""A hash of a function as it stands in memory, with everything it calls and every constant it reads.

Numba's own cache looks at one file's time stamp, so it serves old code after a helper is edited.
Reading memory rather than files also stays right when a file changes after it was imported.
"""

import hashlib
from collections.abc import Iterator
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba.core.dispatcher import Dispatcher
from numba.core.extending import _Intrinsic

# What a Python function turns into in compiled code: a label, or the function that generates its code.
COMPILED_WITH: dict[Any, Any] = {}
# These change only with their versions, which the cache's key holds.
_VERSIONED = ("builtins", "math", "numpy", "numba", "llvmlite", "scipy", "operator", "_operator")


def fingerprint(*roots: Any) -> str:
    digest = hashlib.sha256()
    seen: dict[int, Any] = {}
    for root in roots:
        for piece in _pieces(root, seen):
            digest.update(repr(piece).encode())
    return digest.hexdigest()[:32]


def _pieces(value: Any, seen: dict[int, Any]) -> Iterator[Any]:
    if isinstance(value, Dispatcher):
        yield sorted(value.targetoptions.items())
        yield from _pieces(value.py_func, seen)
    elif isinstance(value, _Intrinsic):
        yield from _pieces(value._defn, seen)
    elif isinstance(value, np.ndarray):
        yield value.dtype.descr, value.shape, hashlib.sha256(value.tobytes()).hexdigest()
    elif isinstance(value, tuple | list):
        yield len(value), getattr(value, "_fields", None)
        for item in value:
            yield from _pieces(item, seen)
    elif isinstance(value, slice):  # Python keeps the `:2` of `x[:2]` as one constant.
        yield from _pieces([value.start, value.stop, value.step], seen)
    elif isinstance(value, frozenset):
        yield sorted(map(repr, value))
    elif isinstance(value, int | float | complex | str | bytes | np.generic | np.dtype | None):
        yield value
    elif isinstance(value, FunctionType) and not _versioned(value.__module__):
        yield value.__module__, value.__qualname__
        if id(value) not in seen:
            seen[id(value)] = value
            cells = [cell.cell_contents for cell in value.__closure__ or ()]
            yield from _pieces([value.__defaults__, cells, COMPILED_WITH.get(value)], seen)
            yield from _code(value.__code__, value.__globals__, seen)
    else:
        yield getattr(value, "__name__", type(value).__name__), getattr(value, "_fields", None)


def _code(code: CodeType, namespace: dict[str, Any], seen: dict[int, Any]) -> Iterator[Any]:
    yield code.co_code, code.co_names, code.co_varnames
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code(constant, namespace, seen)
        else:
            yield from _pieces(constant, seen)
    yield from _names(code.co_names, namespace, seen, ())


def _names(
    names: tuple[str, ...], namespace: dict[str, Any], seen: dict[int, Any], path: tuple[ModuleType, ...]
) -> Iterator[Any]:
    for name in names:
        value = namespace.get(name)
        yield from _pieces(value, seen)
        if isinstance(value, ModuleType) and not _versioned(value.__name__) and value not in path:
            yield from _names(names, vars(value), seen, (*path, value))


def _versioned(module: str | None) -> bool:
    return (module or "").partition(".")[0] in _VERSIONED
