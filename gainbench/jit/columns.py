"""A loop over a short row, as one pass of vector instructions.

    for a in columns(self):
        table[row, a] += step * score[a]
        total += across(score[a] * score[a])

In Python, and wherever the width is not compiled in, that is a loop like any other. Otherwise the body runs once:
`a` is all columns together, and what is computed from it is a vector. So a body must treat its columns alike, with
`where` for a choice and `across` for a sum. Sums keep their order, so both forms give the same bits.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import lower_cast
from numba.core.typeconv import Conversion
from numba.extending import lower_builtin, models, register_model, type_callable

from gainbench.jit.fingerprint import COMPILED_WITH
from gainbench.jit.references import Reference
from gainbench.jit.state import MAX_UNROLLED

_INT, _LANE, _DOUBLE = ir.IntType(64), ir.IntType(32), ir.DoubleType()
_ARITHMETIC = {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}
_COMPARISONS = {"eq": "==", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}


def columns(state: Any) -> Iterable[int]:
    """Those of a `State` with a field `width`."""
    return range(state.width)


def across(term: float) -> float:
    """One column's term of a sum over `columns`."""
    return term


def where(condition: Any, chosen: float, otherwise: float) -> float:
    return chosen if condition else otherwise


class _Vector(types.Type):
    """A number for each column. A comparison gives 1 or 0, and a plain number stands for itself in all of them."""

    def __init__(self, width: int) -> None:
        super().__init__(f"{type(self).__name__}{width}")
        self.width = width

    def unify(self, context: Any, other: Any) -> Any:
        return _common(self, other)

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if _common(self, other) == self else None


class _Columns(_Vector):
    """The numbers 0, 1, ..., which can also index an array's last axis."""


@register_model(_Vector)
@register_model(_Columns)
class _Register(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: _Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(_DOUBLE, vector.width))


def _common(*operands: Any) -> _Vector | None:
    """The type of a result, if some operands are vectors of one width and the rest are numbers."""
    widths = {operand.width for operand in operands if isinstance(operand, _Vector)}
    fits = len(widths) == 1 and all(isinstance(x, _Vector | types.Number | types.Boolean) for x in operands)
    return _Vector(*widths) if fits else None


@lower_cast(_Vector, _Vector)
@lower_cast(types.Number, _Vector)
@lower_cast(types.Boolean, _Vector)
def _spread(context: Any, builder: Any, given: Any, wanted: _Vector, value: Any) -> Any:
    if isinstance(given, _Vector):
        return value
    number = context.cast(builder, value, given, types.float64)
    first = builder.insert_element(ir.VectorType(_DOUBLE, wanted.width)(None), number, _LANE(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_LANE, wanted.width)(None))


def _define(function: Any, typer: Callable[..., Any], emit: Callable[..., Any]) -> None:
    """An operation by column. `emit` takes the builder, and the operands as vectors."""
    type_callable(function)(lambda context: typer)

    @lower_builtin(function, _Vector, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return emit(builder, *arguments)


def _unary(x: Any) -> Any:
    return (vector := _common(x)) and vector(vector)


def _binary(x: Any, y: Any) -> Any:
    return (vector := _common(x, y)) and vector(vector, vector)


def _choice(condition: Any, chosen: Any, otherwise: Any) -> Any:
    if vector := _common(condition, chosen, otherwise):
        return vector(vector, vector, vector)
    return types.float64(types.boolean, types.float64, types.float64)


def _compare(symbol: str) -> Callable[..., Any]:
    return lambda builder, x, y: builder.uitofp(builder.fcmp_ordered(symbol, x, y), x.type)


def _magnitude(builder: Any, x: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", x, x.type(None)), builder.fneg(x), x)


def _select(builder: Any, condition: Any, chosen: Any, otherwise: Any) -> Any:
    return builder.select(builder.fcmp_ordered("!=", condition, condition.type(None)), chosen, otherwise)


for _name, _instruction in _ARITHMETIC.items():
    for _prefix in ("", "i"):
        _define(getattr(operator, _prefix + _name), _binary, getattr(ir.IRBuilder, _instruction))
for _name, _symbol in _COMPARISONS.items():
    _define(getattr(operator, _name), _binary, _compare(_symbol))
_define(operator.neg, _unary, ir.IRBuilder.fneg)
_define(abs, _unary, _magnitude)
_define(where, _choice, _select)
lower_builtin(where, types.boolean, types.float64, types.float64)(lambda _, builder, __, given: builder.select(*given))


@type_callable(columns)
def _typed_columns(context: Any) -> Any:
    def typer(state: Reference) -> Any:
        width = state.field("width")
        together = width and width.kind == "constant" and width.detail > 1
        return width and (types.UniTuple(_Columns(width.detail), 1) if together else types.range_state64_type)

    return typer


@lower_builtin(columns, Reference)
def _columns(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    state, result = signature.args[0], signature.return_type
    if isinstance(result, types.UniTuple):
        return context.make_tuple(builder, result, [context.get_value_type(result[0])([*range(result[0].width)])])
    width = context.get_getattr(state, "width")(context, builder, state, arguments[0], "width")
    return cgutils.make_anonymous_struct(builder, [_INT(0), width, _INT(1)])


type_callable(across)(lambda context: lambda term: types.float64(term if isinstance(term, _Vector) else types.float64))


@lower_builtin(across, types.Any)
def _across(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    if not isinstance(signature.args[0], _Vector):
        return arguments[0]
    total = _DOUBLE(-0.0)
    for lane in range(signature.args[0].width):
        total = builder.fadd(total, builder.extract_element(arguments[0], _LANE(lane)))
    return total


def _place(array: Any, index: Any) -> Any:
    """The types of the index and of the entries, for `array[a]` or `array[row, a]`."""
    *rows, last = index if isinstance(index, types.Tuple) and len(index) else [index]
    if isinstance(last, _Columns) and array == types.Array(types.float64, len(rows) + 1, "C"):
        return types.Tuple([types.int64, last]) if rows else last, _Vector(last.width)
    return None


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind, index = signature.args[:2]
    array = context.make_array(kind)(context, builder, arguments[0])
    shape = cgutils.unpack_tuple(builder, array.shape)
    row, width = (builder.extract_value(arguments[1], 0), index[1].width) if kind.ndim == 2 else (_INT(0), index.width)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, row, shape[0], 0)
        cgutils.do_boundscheck(context, builder, _INT(width - 1), shape[-1], kind.ndim - 1)
    first = builder.gep(array.data, [builder.mul(row, shape[-1])], inbounds=True)
    return builder.bitcast(first, ir.VectorType(_DOUBLE, width).as_pointer())


def _load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_address(context, builder, signature, arguments), align=8)


def _store(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    builder.store(arguments[2], _address(context, builder, signature, arguments), align=8)


type_callable(operator.getitem)(lambda context: lambda array, index: (p := _place(array, index)) and p[1](array, p[0]))
type_callable(operator.setitem)(lambda _: lambda array, index, x: (p := _place(array, index)) and types.none(array, *p))
for _last in map(_Columns, range(2, MAX_UNROLLED + 1)):
    for _index in (_last, types.Tuple([types.int64, _last])):
        lower_builtin(operator.getitem, types.Array, _index)(_load)
        lower_builtin(operator.setitem, types.Array, _index, _Vector)(_store)

COMPILED_WITH[columns] = (_columns, _spread, _define, _compare, _magnitude, _select, _across, _load, _store)
