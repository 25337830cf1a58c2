"""Plain Python objects whose fields and methods compiled code can use.

A `State` declares its fields by annotation, and its `Layout` gives them 64-bit slots:
a number takes one slot, an array its address and shape, and a nested `State` its own slots.
"""

from functools import cache
from typing import Annotated, Any, ClassVar, NamedTuple, TypeAliasType, get_origin, get_type_hints

import numpy as np

from gainbench.arrays import Floats

MAX_UNROLLED = 8

# Fixed at compile time, so that a branch on it costs nothing. Each value costs a compile.
type Switch = Annotated[bool, "constant"]
# In [0, 2^31). Saying so spares every look-up the test for a negative index.
type Index = Annotated[int, "index"]
# In an `unrolled` class, a small width and the row length of a table are compile-time constants.
type Width = Annotated[int, "width"]
type Table = Annotated[Floats, "width"]


class State:
    """Annotated attributes (float, int, bool, arrays, other states) are visible to compiled methods."""

    unrolled: ClassVar[bool] = False


class Field(NamedTuple):
    name: str
    kind: str  # float, int, bool, index, constant, array or state
    slot: int
    detail: Any = None  # a constant's value; an array's (dtype, ndim, fixed row length); a state's Layout


class Layout(NamedTuple):
    """Everything about an object that compiled code may assume."""

    owner: type
    fields: tuple[Field, ...]
    slots: int


@cache
def declared(owner: type) -> dict[str, tuple[Any, str]]:
    """Field name -> (type, marker)."""
    return {
        name: _unwrapped(hint)
        for name, hint in get_type_hints(owner, include_extras=True).items()
        if get_origin(hint) is not ClassVar
    }


def _unwrapped(hint: Any, marker: str = "") -> tuple[Any, str]:
    if isinstance(hint, TypeAliasType):
        return _unwrapped(hint.__value__, marker)
    if get_origin(hint) is Annotated:
        return _unwrapped(hint.__origin__, hint.__metadata__[0])
    return hint, marker


def layout_of(state: State) -> Layout:
    """The numbers come first, then the arrays, then the nested states."""
    owner: type = type(state)
    found: list[tuple[str, str, Any, int]] = []  # name, kind, detail, size
    for name, (hint, marker) in declared(owner).items():
        value = getattr(state, name, None)
        narrow = marker == "width" and state.unrolled
        if isinstance(value, np.ndarray):
            row = value.shape[-1] if narrow and value.shape[-1] <= MAX_UNROLLED else None
            found.append((name, "array", (value.dtype, value.ndim, row), 1 + value.ndim))
        elif isinstance(value, State):
            inner = layout_of(value)
            found.append((name, "state", inner, inner.slots))
        elif value is None or hint not in (float, int, bool):
            continue
        elif marker == "constant" or (narrow and value <= MAX_UNROLLED):
            found.append((name, "constant", hint(value), 0))
        else:
            found.append((name, "index" if marker else hint.__name__, None, 1))
    fields, slot = [], 0
    for name, kind, detail, size in sorted(found, key=lambda one: (one[1] == "state", one[1] == "array")):
        fields.append(Field(name, kind, slot, detail))
        slot += size
    return Layout(owner, tuple(fields), slot)


def array_bytes(state: State) -> int:
    values = [getattr(state, field.name) for field in layout_of(state).fields if field.kind in ("array", "state")]
    return sum(array_bytes(value) if isinstance(value, State) else value.nbytes for value in values)
