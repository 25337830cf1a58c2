"""How Numba sees a packed `State`: a pointer to its slots, with fields to load and methods to inline.

Unlike a jitclass it is never reference-counted, can inherit from several classes, and can be cached.
"""

import operator
from functools import cache
from inspect import getattr_static
from types import FunctionType
from typing import Any

import numba
from llvmlite import ir
from numba import types
from numba.core import errors
from numba.core.imputils import lower_getattr_generic, lower_setattr_generic
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr, infer_global
from numba.extending import NativeValue, lower_builtin, models, register_model, unbox
from numba.np.arrayobj import populate_array

from gainbench.errors import suggestion
from gainbench.jit.decorators import INLINED
from gainbench.jit.fingerprint import fingerprint
from gainbench.jit.state import Field, Layout

SLOT = ir.IntType(64)
_HALF_SLOT = ir.IntType(32)
_NUMBERS = {"float": types.float64, "int": types.int64, "index": types.int64, "bool": types.boolean}
_LAYOUTS: dict[str, Layout] = {}


class Reference(types.Type):
    """Its name holds the fingerprint of the class, so a cached caller is never stale."""

    @property
    def layout(self) -> Layout:
        return _LAYOUTS[self.name]

    def field(self, name: str) -> Field | None:
        return next((field for field in self.layout.fields if field.name == name), None)


@cache
def reference_type(layout: Layout) -> Reference:
    owner = layout.owner
    members = [(name, getattr_static(owner, name)) for name in dir(owner)]
    methods = [member for member in members if isinstance(member[1], FunctionType)]
    fields = [(*f[:3], reference_type(f.detail).name if f.kind == "state" else f.detail) for f in layout.fields]
    name = f"State_{fingerprint(methods, fields)}"
    _LAYOUTS.setdefault(name, layout)
    return Reference(name)


def type_of(field: Field) -> Any:
    if field.kind == "array":
        return types.Array(numba.from_dtype(field.detail[0]), field.detail[1], "C")
    if field.kind == "state":
        return reference_type(field.detail)
    return numba.typeof(field.detail) if field.kind == "constant" else _NUMBERS[field.kind]


@cache
def _method(function: FunctionType) -> Any:
    return types.Dispatcher(_dispatcher(function))


@cache
def _dispatcher(function: FunctionType) -> Any:
    return numba.njit(**INLINED)(function)


@cache
def _lower_calls_to(name: str) -> None:
    @lower_builtin((Reference, name), Reference, types.VarArg(types.Any))
    def call(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        method = _method(getattr(signature.args[0].layout.owner, name))
        return context.get_function(method, signature)(builder, arguments)


@infer_getattr
class _Attributes(AttributeTemplate):
    key = Reference

    def generic_resolve(self, reference: Reference, name: str) -> Any:
        if field := reference.field(name):
            return type_of(field)
        owner = reference.layout.owner
        if not isinstance(function := getattr_static(owner, name, None), FunctionType):
            known = [field.name for field in reference.layout.fields] + [n for n in dir(owner) if n[0] != "_"]
            raise errors.TypingError(
                f"self.{name} is neither a method nor an annotated field with a value.{suggestion(name, known)}"
            )
        _lower_calls_to(name)

        class Call(AbstractTemplate):
            key = (Reference, name)

            def generic(self, arguments: Any, keywords: Any) -> Any:
                return _method(function).get_call_type(self.context, (reference, *arguments), keywords).as_method()

        return types.BoundFunction(Call, reference)


@register_model(Reference)
class _Pointer(models.PrimitiveModel):
    def __init__(self, manager: Any, reference: Reference) -> None:
        super().__init__(manager, reference, SLOT.as_pointer())


@unbox(Reference)
def _unbox(reference: Reference, packed: Any, c: Any) -> Any:
    address = c.pyapi.object_getattr_string(packed, "address")
    pointer = c.builder.bitcast(c.pyapi.long_as_voidptr(address), SLOT.as_pointer())
    c.pyapi.decref(address)
    return NativeValue(pointer)


def _slot(builder: Any, pointer: Any, slot: int, held: Any) -> Any:
    return builder.bitcast(builder.gep(pointer, [SLOT(slot)], inbounds=True), held.as_pointer())


@lower_getattr_generic(Reference)
def _load(context: Any, builder: Any, reference: Reference, pointer: Any, name: str) -> Any:
    field = reference.field(name)
    assert field is not None
    if field.kind == "constant":
        return context.get_constant(type_of(field), field.detail)
    if field.kind == "state":
        return _slot(builder, pointer, field.slot, SLOT)
    if field.kind == "array":
        return _load_array(context, builder, pointer, field)
    if field.kind == "index":
        return builder.zext(builder.load(_slot(builder, pointer, field.slot, _HALF_SLOT)), SLOT)
    if field.kind == "bool":
        return builder.icmp_signed("!=", builder.load(_slot(builder, pointer, field.slot, SLOT)), SLOT(0))
    return builder.load(_slot(builder, pointer, field.slot, context.get_value_type(type_of(field))))


def _load_array(context: Any, builder: Any, pointer: Any, field: Field) -> Any:
    dtype, ndim, row = field.detail
    array = context.make_array(type_of(field))(context, builder)
    shape = [builder.load(_slot(builder, pointer, field.slot + 1 + axis, SLOT)) for axis in range(ndim)]
    if row is not None:
        shape[-1] = SLOT(row)
    strides = [SLOT(dtype.itemsize)]
    for length in reversed(shape[1:]):
        strides.insert(0, builder.mul(strides[0], length))
    data = builder.load(_slot(builder, pointer, field.slot, array.data.type))
    # Without a meminfo there is no reference count to keep; `Packed` owns the array.
    populate_array(array, data=data, shape=shape, strides=strides, itemsize=dtype.itemsize, meminfo=None)
    return array._getvalue()


@lower_setattr_generic(Reference)
def _store(context: Any, builder: Any, signature: Any, arguments: Any, name: str) -> None:
    pointer, value = arguments
    field = signature.args[0].field(name)
    if field.kind not in _NUMBERS:
        raise errors.NumbaValueError(f"self.{name} cannot be replaced in compiled code; assign to its entries")
    value = context.cast(builder, value, signature.args[1], type_of(field))
    if field.kind == "index":
        value = builder.trunc(value, _HALF_SLOT)
    elif field.kind == "bool":
        value = builder.zext(value, SLOT)
    builder.store(value, _slot(builder, pointer, field.slot, value.type))


@infer_global(operator.getitem)
class _Row(AbstractTemplate):
    def generic(self, arguments: Any, keywords: Any) -> Any:
        return arguments[0](arguments[0], types.int64) if isinstance(arguments[0], Reference) else None


@lower_builtin(operator.getitem, Reference, types.int64)
def _row(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
    pointer, row = arguments
    return builder.gep(pointer, [builder.mul(row, SLOT(signature.args[0].layout.slots))], inbounds=True)
