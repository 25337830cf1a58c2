"""Moving packed states to the stack and back.

No array can alias the stack, so a store to a table no longer makes the compiler reload every field.
In plain Python there is nothing to move.
"""

from collections.abc import Sequence
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import lower_builtin, type_callable

from gainbench.jit.fingerprint import COMPILED_WITH
from gainbench.jit.references import SLOT, Reference

CAPACITY = 8


def to_stack[One](states: Sequence[One], first: int, count: int) -> Sequence[One]:
    """A working copy of `count <= CAPACITY` states."""
    return states[first : first + count]


def from_stack[One](copy: Sequence[One], states: Sequence[One], first: int, count: int) -> None:
    """Write the working copy back."""


type_callable(to_stack)(lambda context: lambda states, first, count: states)
type_callable(from_stack)(lambda context: lambda copy, states, first, count: types.none)


@lower_builtin(to_stack, Reference, types.int64, types.int64)
def _to_stack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (states, first, count), slots = arguments, signature.args[0].layout.slots
    copy = cgutils.alloca_once(builder, SLOT, size=CAPACITY * slots)
    cgutils.raw_memcpy(builder, copy, builder.gep(states, [builder.mul(first, SLOT(slots))]), count, 8 * slots)
    return copy


@lower_builtin(from_stack, Reference, Reference, types.int64, types.int64)
def _from_stack(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    (copy, states, first, count), slots = arguments, signature.args[0].layout.slots
    cgutils.raw_memcpy(builder, builder.gep(states, [builder.mul(first, SLOT(slots))]), copy, count, 8 * slots)
    return context.get_dummy_value()


COMPILED_WITH.update({to_stack: _to_stack, from_stack: _from_stack})
