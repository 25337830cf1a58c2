"""Copying states into rows of slots, and back. Arrays are shared, not copied, so only numbers come back.

This is the main cost of a short run, and it holds the GIL, so all that depends on the layout alone is done once.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from struct import Struct
from typing import Any, NamedTuple

import numpy as np

from gainbench.jit.references import reference_type
from gainbench.jit.state import Field, Layout, State, layout_of

_NUMBERS = {"float": ("d", float), "int": ("q", int), "index": ("q", int), "bool": ("?7x", bool)}


class _Part(NamedTuple):
    """The fields of one object, apart from the states nested in it."""

    path: tuple[str, ...]  # to the object, from the outermost one
    numbers: Mapping[str, Callable[[Any], Any]]  # name -> cast
    arrays: list[Field]
    constants: list[Field]
    start: int  # in bytes
    writer: Struct  # the numbers, then each array's address and shape
    reader: Struct  # the numbers alone


@cache
def _parts(layout: Layout, path: tuple[str, ...] = (), start: int = 0) -> list[_Part]:
    def fields(*kinds: str) -> list[Field]:
        return [field for field in layout.fields if field.kind in kinds]

    casts = {field.name: _NUMBERS[field.kind][1] for field in fields(*_NUMBERS)}
    numbers = "=" + "".join(_NUMBERS[field.kind][0] for field in fields(*_NUMBERS))
    arrays = "".join("q" * (1 + field.detail[1]) for field in fields("array"))
    own = _Part(path, casts, fields("array"), fields("constant"), start, Struct(numbers + arrays), Struct(numbers))
    nested = (_parts(field.detail, (*path, field.name), start + 8 * field.slot) for field in fields("state"))
    return [own, *(part for parts in nested for part in parts)]


class Packed:
    """States of one layout, as an argument for a compiled function: there `packed[k]` is the k-th."""

    def __init__(self, states: Sequence[State]) -> None:
        layout = layout_of(states[0])
        self._numba_type_ = reference_type(layout)
        self._slots = np.zeros(len(states) * layout.slots, np.int64)
        self.address = self._slots.ctypes.data
        self._described: dict[int, tuple[Any, list[int]]] = {}  # Also keeps alive what the addresses point to.
        self._places = list(_places(states, layout))
        for owner, part, offset in self._places:
            values = [cast(getattr(owner, name)) for name, cast in part.numbers.items()]
            for field in part.arrays:
                values += self._describe(owner, field)
            for field in part.constants:
                if getattr(owner, field.name) != field.detail:
                    raise TypeError(f"{_name(owner, field)} is compiled in, so it must be alike in all runs")
            part.writer.pack_into(self._slots.data, offset, *values)

    def _describe(self, owner: State, field: Field) -> list[int]:
        array = getattr(owner, field.name)
        if not array.flags.c_contiguous or (array.dtype, array.ndim) != field.detail[:2]:
            raise TypeError(f"{_name(owner, field)} must be C-contiguous, and alike in all runs")
        if id(array) not in self._described:
            self._described[id(array)] = array, [array.ctypes.data, *array.shape]
        return self._described[id(array)][1]

    def read_back(self) -> None:
        """Bring the objects' numbers up to date after a compiled call."""
        slots = self._slots.data
        for owner, part, offset in self._places:
            vars(owner).update(zip(part.numbers, part.reader.unpack_from(slots, offset), strict=True))


def _places(states: Sequence[State], layout: Layout) -> Iterator[tuple[State, _Part, int]]:
    for part in _parts(layout):
        for row, owner in enumerate(states):
            for name in part.path:
                owner = getattr(owner, name)
            yield owner, part, 8 * row * layout.slots + part.start


def _name(owner: State, field: Field) -> str:
    return f"{type(owner).__name__}.{field.name}"
