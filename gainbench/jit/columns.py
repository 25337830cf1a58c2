"""A loop over a row's columns, in vector instructions.

    for a in columns(self):
        table[row, a] += step * score[a]
        total += across(score[a] * score[a])

In Python that is a loop like any other. Compiled, a width of 2, 4 or 8 takes one pass, and a longer row can go in
blocks of 8: `a` is then several columns together, and what is computed from it is a vector. So a body must treat its
columns alike, with `where` for a choice and the functions of `running` for sums and maxima.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_cast
from numba.core.typeconv import Conversion
from numba.extending import lower_builtin, models, register_model, type_callable

from gainbench.jit.fingerprint import COMPILED_WITH
from gainbench.jit.references import Reference

_INT, _LANE, _DOUBLE = ir.IntType(64), ir.IntType(32), ir.DoubleType()
BLOCK = 8
_WIDTHS = (2, 4, BLOCK)
_ARITHMETIC = {"add": "fadd", "sub": "fsub", "mul": "fmul", "truediv": "fdiv"}
_COMPARISONS = {"eq": "==", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}

# After 100 uses of a state on the stack, LLVM would assume that a table can alias it, and reload fields row by row.
binding.set_option("", "-capture-tracking-max-uses-to-explore=100000")


def columns(state: Any) -> Iterable[int]:
    """Those of a `State` with a `width`. A Switch `in_blocks` may promise that it is a multiple of BLOCK."""
    return range(state.width)


def where(condition: Any, chosen: float, otherwise: float) -> float:
    return chosen if condition else otherwise


class Vector(types.Type):
    """A number for each column. A comparison gives 1 or 0, and a plain number stands for itself in all of them."""

    def __init__(self, width: int) -> None:
        super().__init__(f"{type(self).__name__}{width}")
        self.width = width

    def unify(self, context: Any, other: Any) -> Any:
        return _common(self, other)

    def can_convert_from(self, context: Any, other: Any) -> Any:
        return Conversion.safe if _common(self, other) == self else None


class _Columns(Vector):
    """Consecutive whole numbers, which can also index an array's last axis."""


@register_model(Vector)
@register_model(_Columns)
class _Register(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        super().__init__(manager, vector, ir.VectorType(_DOUBLE, vector.width))


def _common(*operands: Any) -> Vector | None:
    """The type of a result, if some operands are vectors of one width and the rest are numbers."""
    widths = {operand.width for operand in operands if isinstance(operand, Vector)}
    fits = len(widths) == 1 and all(isinstance(x, Vector | types.Number | types.Boolean) for x in operands)
    return Vector(*widths) if fits else None


@lower_cast(Vector, Vector)
@lower_cast(types.Number, Vector)
@lower_cast(types.Boolean, Vector)
def _spread(context: Any, builder: Any, given: Any, wanted: Vector, value: Any) -> Any:
    if isinstance(given, Vector):
        return value
    number = context.cast(builder, value, given, types.float64)
    first = builder.insert_element(ir.VectorType(_DOUBLE, wanted.width)(None), number, _LANE(0))
    return builder.shuffle_vector(first, first, ir.VectorType(_LANE, wanted.width)(None))


def _define(function: Any, typer: Callable[..., Any], emit: Callable[..., Any]) -> None:
    """An operation by column. `emit` takes the builder, and the operands as vectors."""
    type_callable(function)(lambda context: typer)

    @lower_builtin(function, Vector, types.VarArg(types.Any))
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


class _Blocks(types.SimpleIteratorType):
    """Yields the columns eight at a time."""


@register_model(_Blocks)
class _Cursor(models.StructModel):
    def __init__(self, manager: Any, blocks: _Blocks) -> None:
        super().__init__(manager, blocks, [("next", types.EphemeralPointer(types.int64)), ("width", types.int64)])


@type_callable(columns)
def _typed_columns(context: Any) -> Any:
    def typer(state: Reference) -> Any:
        width, blocks = state.field("width"), state.field("in_blocks")
        if width and width.kind == "constant" and width.detail in _WIDTHS:
            return types.UniTuple(_Columns(width.detail), 1)
        return width and (_Blocks("Blocks", _Columns(BLOCK)) if blocks and blocks.detail else types.range_state64_type)

    return typer


@lower_builtin(columns, Reference)
def _columns(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    state, result = signature.args[0], signature.return_type
    if isinstance(result, types.UniTuple):
        return context.make_tuple(builder, result, [_numbers(result[0].width)])
    width = context.get_getattr(state, "width")(context, builder, state, arguments[0], "width")
    if isinstance(result, _Blocks):
        return cgutils.make_anonymous_struct(builder, [cgutils.alloca_once_value(builder, _INT(0)), width])
    return cgutils.make_anonymous_struct(builder, [_INT(0), width, _INT(1)])


@lower_builtin("iternext", _Blocks)
@iternext_impl(RefType.UNTRACKED)
def _next_block(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    cursor = context.make_helper(builder, signature.args[0], arguments[0])
    first = builder.load(cursor.next)
    builder.store(builder.add(first, _INT(BLOCK)), cursor.next)
    result.set_valid(builder.icmp_signed("<", first, cursor.width))
    result.yield_(builder.fadd(_spread(context, builder, types.int64, Vector(BLOCK), first), _numbers(BLOCK)))


def _numbers(count: int) -> Any:
    return ir.VectorType(_DOUBLE, count)([*range(count)])


def _place(array: Any, index: Any) -> Any:
    """The types of the index and of the entries, for `array[a]` or `array[row, a]`."""
    *rows, last = index if isinstance(index, types.Tuple) and len(index) else [index]
    if isinstance(last, _Columns) and array == types.Array(types.float64, len(rows) + 1, "C"):
        return types.Tuple([types.int64, last]) if rows else last, Vector(last.width)
    return None


def _address(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    kind = signature.args[0]
    array = context.make_array(kind)(context, builder, arguments[0])
    shape = cgutils.unpack_tuple(builder, array.shape)
    row, chosen = cgutils.unpack_tuple(builder, arguments[1], 2) if kind.ndim == 2 else (_INT(0), arguments[1])
    column = builder.fptosi(builder.extract_element(chosen, _LANE(0)), _INT)
    if context.enable_boundscheck:
        cgutils.do_boundscheck(context, builder, row, shape[0], 0)
        cgutils.do_boundscheck(context, builder, builder.add(column, _INT(chosen.type.count - 1)), shape[-1])
    first = builder.gep(array.data, [builder.add(builder.mul(row, shape[-1]), column)], inbounds=True)
    return builder.bitcast(first, chosen.type.as_pointer())


def _load(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    return builder.load(_address(context, builder, signature, arguments), align=8)


def _store(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
    builder.store(arguments[2], _address(context, builder, signature, arguments), align=8)


type_callable(operator.getitem)(lambda context: lambda array, index: (p := _place(array, index)) and p[1](array, p[0]))
type_callable(operator.setitem)(lambda _: lambda array, index, x: (p := _place(array, index)) and types.none(array, *p))
for _last in map(_Columns, _WIDTHS):
    for _index in (_last, types.Tuple([types.int64, _last])):
        lower_builtin(operator.getitem, types.Array, _index)(_load)
        lower_builtin(operator.setitem, types.Array, _index, Vector)(_store)

COMPILED_WITH[columns] = (_columns, _next_block, _spread, _define, _compare, _magnitude, _select, _load, _store)
